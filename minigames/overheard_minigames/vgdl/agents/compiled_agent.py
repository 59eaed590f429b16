"""The arrays of one agent, and the way in to the compiled code that works on them."""

from hashlib import blake2b

import numpy as np

from overheard_minigames.vgdl.agents.compiled import entries, records
from overheard_minigames.vgdl.engine.forward import compiled_tick
from overheard_minigames.vgdl.engine.records import NONE, WORLD, Array
from overheard_minigames.vgdl.state import Level, State
from overheard_minigames.vgdl.vocabulary import MOST_EVENTS

# A full tree stops growing, and the search goes on in it.
MOST_NODES = 1 << 18
UNLIMITED = 1 << 62
_NO_STATE = np.zeros(0, np.uint8)


class CompiledAgent:
    def __init__(
        self, level: Level, controller: int, weights: list[float], calls: int | None, seed: int
    ) -> None:
        self._levels, self._planners = level.tables.level, np.zeros(1, records.PLANNER)
        self._worlds, self._spots = np.zeros(2, WORLD), np.zeros(4 * MOST_EVENTS, np.int64)
        budget = calls or UNLIMITED
        # A call makes at most one node, which is left behind within DEPTH ticks.
        grown = {records.OLETS: budget * records.DEPTH, records.OLMCTS: budget}.get(controller, 0)
        self._nodes = np.zeros(min(1 + grown, MOST_NODES), records.NODE)
        self.planner = planner = self._planners[0]
        planner["engine"], planner["controller"] = compiled_tick().address, controller
        planner["weights"], planner["budget"], planner["chosen"] = weights, budget, NONE
        # Hashed, so that a game and its player can share a seed.
        planner["luck"] = int.from_bytes(blake2b(str(seed).encode(), digest_size=8).digest())

    def do(self, job: int, saved: Array = _NO_STATE, number: int = 0, score: int = 0) -> float:
        arrays = self._levels, self._planners, self._worlds, self._nodes, self._spots
        return float(entries.think(job, *arrays, saved, number, score))

    def watch(self, state: State) -> None:
        # The next watch can add the events of two ticks.
        if self.do(entries.WATCH, state.saved) + 2 * MOST_EVENTS > len(self._spots):
            self._spots = np.concatenate([self._spots, np.zeros_like(self._spots)])

    def copy_with_own_luck(self, state: State) -> State:
        """A copy whose luck comes from the agent, and tells nothing of the original's."""
        copy = state.copy(same_luck=True)
        copy.luck = int(self.do(entries.DRAW))
        return copy
