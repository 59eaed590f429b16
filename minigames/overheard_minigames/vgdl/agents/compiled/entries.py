"""The one function that Python calls. It touches only its own agent's arrays, and frees the GIL."""

from pathlib import Path
from typing import Any

from overheard_minigames.vgdl.agents.compiled import search
from overheard_minigames.vgdl.agents.compiled.heuristics import judge
from overheard_minigames.vgdl.agents.compiled.random_numbers import fresh_luck
from overheard_minigames.vgdl.agents.compiled.watching import watch
from overheard_minigames.vgdl.engine.numba_support import copy_bytes, entry, source_stamp
from overheard_minigames.vgdl.engine.records import NONE, Array

WATCH, SEARCH, CHOOSE, PROPOSE, LEARN, JUDGE, DRAW = range(7)


def _entry(stamp: int) -> Any:
    def think(
        job: int,
        levels: Array,
        planners: Array,
        worlds: Array,
        nodes: Array,
        spots: Array,
        saved: Array,
        number: int,
        score: int,
    ) -> float:
        """`saved` is a state for WATCH and JUDGE.

        `number` is the calls after which SEARCH pauses, or for JUDGE the avatar's earlier type.
        """
        level, planner, real, world, _ = levels[0], planners[0], worlds[0], worlds[1], stamp
        copy_bytes(world, saved, len(saved))
        if job == WATCH:
            search.begin(level, planner, nodes, real, watch(level, planner, spots, real, world))
            planner.chosen = NONE
            return float(planner.knowledge.spots[0] + planner.knowledge.spots[1])
        if job == SEARCH:
            pause = planner.calls + number
            while planner.calls < pause:
                if not search.propose(planner, nodes):
                    return 0.0
                search.simulate(level, planner, spots, real, world)
                search.learn(planner, nodes)
            return 1.0
        if job == CHOOSE:
            return float(search.choose(planner, nodes))
        if job == PROPOSE:
            return 1.0 if search.propose(planner, nodes) else 0.0
        if job == LEARN:
            search.learn(planner, nodes)
            return 0.0
        if job == JUDGE:
            planner.calls += 1
            return judge(level, planner, spots, real, world, number, score)
        return float(fresh_luck(planner))

    return entry(think, nogil=True)


think = _entry(source_stamp(Path(__file__).parent))
