"""The functions that Python calls. Between calls, a state is the bytes of a world, up to its size.

They work on a `bench`, a whole world that states of a level share, and so they keep the GIL.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, cast

import numpy as np
from numba import types

from overheard_minigames.vgdl.engine.forward import compiled_tick, forward
from overheard_minigames.vgdl.engine.numba_support import copy_bytes, entry, source_stamp
from overheard_minigames.vgdl.engine.parts import size_of
from overheard_minigames.vgdl.engine.populating import populator
from overheard_minigames.vgdl.engine.raw_values import BYTES, bytes_of, contents, level_at, world_at
from overheard_minigames.vgdl.engine.records import LEVEL, WORLD, Summary
from overheard_minigames.vgdl.vocabulary import PLAYING


def _entries(stamp: int) -> Any:
    def play(
        tick: int, tables: int, bench: int, saved: bytes, luck: int, actions: bytes
    ) -> Summary:
        """`tick`, `tables` and `bench` are the addresses of that function, a level and a world."""
        level, world, _ = level_at(tables), world_at(bench), stamp
        start, size = contents(saved)
        copy_bytes(world, start, size)
        world.luck = luck
        codes, count = contents(actions)
        for number in range(count):
            if world.result != PLAYING or world.overflowed:
                break
            forward(tick, level, world, codes[number])
        saved = bytes_of(world, size_of(world))
        return saved, world.luck, world.tick, world.score, world.result, world.overflowed

    return entry(play), entry(populator(stamp))


_play, populate = _entries(source_stamp())


@cache
def player() -> Callable[[int, int, bytes, int, bytes], Summary]:
    """`play` itself, without Numba's search for the version that fits its arguments."""
    compiled = _play.compile((types.int64, types.int64, types.int64, BYTES, types.int64, BYTES))
    return partial(cast(Callable[..., Summary], compiled), compiled_tick().address)


def warm_up() -> None:
    player()
    populate(np.zeros(1, LEVEL), np.zeros(1, WORLD), np.zeros((0, 3), np.int64), False)
