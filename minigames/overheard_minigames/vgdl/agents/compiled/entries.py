"""The one function that Python calls. It touches only its own agent's arrays, and frees the GIL."""

from pathlib import Path
from typing import Any

from overheard_minigames.vgdl.agents.compiled import search
from overheard_minigames.vgdl.agents.compiled.dice import fresh_luck
from overheard_minigames.vgdl.agents.compiled.heuristics import judge
from overheard_minigames.vgdl.agents.compiled.watching import watch
from overheard_minigames.vgdl.engine.entries import Array
from overheard_minigames.vgdl.engine.machine import copy_bytes, entry, source_stamp
from overheard_minigames.vgdl.engine.records import NONE

WATCH, SEARCH, CHOOSE, PROPOSE, LEARN, JUDGE, DRAW = range(7)


def _entry(stamp: int) -> Any:
    def think(
        job: int,
        levels: Array,
        minds: Array,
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
        level, mind, real, world, _ = levels[0], minds[0], worlds[0], worlds[1], stamp
        copy_bytes(world, saved, len(saved))
        if job == WATCH:
            search.begin(level, mind, nodes, real, watch(level, mind, spots, real, world))
            mind.chosen = NONE
            return float(mind.knowledge.spots[0] + mind.knowledge.spots[1])
        if job == SEARCH:
            pause = mind.calls + number
            while mind.calls < pause:
                if not search.propose(mind, nodes):
                    return 0.0
                search.simulate(level, mind, spots, real, world)
                search.learn(mind, nodes)
            return 1.0
        if job == CHOOSE:
            return float(search.choose(mind, nodes))
        if job == PROPOSE:
            return 1.0 if search.propose(mind, nodes) else 0.0
        if job == LEARN:
            search.learn(mind, nodes)
            return 0.0
        if job == JUDGE:
            mind.calls += 1
            return judge(level, mind, spots, real, world, number, score)
        return float(fresh_luck(mind))

    return entry(think, nogil=True)


think = _entry(source_stamp(Path(__file__).parent))
