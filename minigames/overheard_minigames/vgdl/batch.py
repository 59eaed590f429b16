"""Many games of one level, stepped together on several threads."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import Any

import numpy as np

from overheard_minigames.vgdl.engine.batches import DONE, GAME, LOOK, carry_out
from overheard_minigames.vgdl.engine.forward import compiled_tick
from overheard_minigames.vgdl.engine.records import NONE, SPRITE_BYTES, WORLD, Array
from overheard_minigames.vgdl.state import Level, State, luck_of

_SPARE_SPRITES = 16


class Batch:
    """`games` has a GAME record for each. A grid has a plane for each of the types `shown`."""

    def __init__(self, level: Level, count: int, shown: Sequence[str], threads: int) -> None:
        self.level, self.games = level, np.zeros(count, GAME)
        self._shape = count, len(shown), level.rows, level.columns
        self._states = np.zeros(
            (count, len(level.tables.start) + _SPARE_SPRITES * SPRITE_BYTES), np.uint8
        )
        self._view = _view(level, shown)
        self._shares = [
            slice(*ends) for ends in pairwise(np.linspace(0, count, threads + 1, dtype=int))
        ]
        self._benches = [np.zeros(1, WORLD) for _ in self._shares]
        # By process, since neither a fork nor a pickle has the threads.
        self._pools: dict[int, ThreadPoolExecutor] = {}

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_pools": {}}

    def _pool(self) -> ThreadPoolExecutor:
        if (process := os.getpid()) not in self._pools:
            self._pools[process] = ThreadPoolExecutor(len(self._shares) - 1, "vgdl")
        return self._pools[process]

    def restart(self, numbers: Array, seeds: Sequence[int]) -> None:
        """These games are only looked at in the next `play`."""
        start = self.level.tables.start
        self._states[numbers, : len(start)] = start
        self.games["size"][numbers], self.games["order"][numbers] = len(start), LOOK
        self.games["luck"][numbers] = list(map(luck_of, seeds))

    def play(self) -> tuple[Array, Array]:
        """Carry out each game's `order`. Returns new arrays of grids, and of avatars' numbers."""
        grids = np.empty(self._shape, np.uint8)
        avatars = np.zeros((len(grids), 6 + self.level.tables.resource_count), np.float32)
        while True:
            self._play_shares(grids.reshape(len(grids), -1), avatars)
            if (self.games["order"] == DONE).all():
                return grids, avatars
            if limit := self.games["overflowed"].max():
                self.games["overflowed"] = 0
                raise self.level.past_limit(limit)
            self._states = np.hstack([self._states, np.zeros_like(self._states)])

    def _play_shares(self, grids: Array, avatars: Array) -> None:
        def play(share: slice, bench: Array) -> None:
            own = self.games[share], self._states[share], grids[share], avatars[share]
            carry_out(compiled_tick().address, self.level.tables.level, bench, self._view, *own)

        first, *others = zip(self._shares, self._benches, strict=True)
        waiting = [self._pool().submit(play, *each) for each in others]
        play(*first)
        for each in waiting:
            each.result()

    def state(self, number: int) -> State:
        game = self.games[number]
        saved = self._states[number, : game["size"]]
        return State(
            self.level, saved, *(int(game[n]) for n in ("luck", "tick", "score", "result"))
        )

    def close(self) -> None:
        if pool := self._pools.pop(os.getpid(), None):
            pool.shutdown()


def _view(level: Level, shown: Sequence[str]) -> tuple[Array, Array, Array, int]:
    """A flat grid of the scenery, each type's plane, each mortal piece's index, and a mask."""
    planes = np.array([shown.index(name) if name in shown else NONE for name in level.types])
    types, cells, pieces = level.tables.scenery.T
    area = level.rows * level.columns
    indexes = np.where(planes[types] == NONE, NONE, planes[types] * area + cells)
    scenery = np.zeros(len(shown) * area, np.uint8)
    scenery[indexes[indexes != NONE]] = 1
    mask = sum(1 << level.types.index(name) for name in shown)
    return scenery, planes, indexes[pieces != NONE], mask
