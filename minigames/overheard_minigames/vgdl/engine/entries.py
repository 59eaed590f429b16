"""The functions that Python calls. Between calls, a state is the bytes of a world, up to its size.

They work on a `bench`, a whole world that states of a level share, and so they keep the GIL.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from overheard_minigames.vgdl.engine.machine import copy_bytes, entry, size_of, source_stamp
from overheard_minigames.vgdl.engine.records import NONE
from overheard_minigames.vgdl.engine.sprites import force
from overheard_minigames.vgdl.engine.tick import advance
from overheard_minigames.vgdl.vocabulary import PLAYING

Array = NDArray[Any]
Summary = tuple[Array, int, int, int, int, int]


def _entries(stamp: int) -> Any:
    def play(levels: Array, bench: Array, saved: Array, luck: int, actions: bytes) -> Summary:
        """The new bytes, luck, tick, score and result, and whether sprites were over the limit."""
        level, world, _ = levels[0], bench[0], stamp
        copy_bytes(world, saved, len(saved))
        world.luck = luck
        for action in actions:
            if world.result != PLAYING:
                break
            advance(level, world, np.int64(action))  # type: ignore[arg-type]
        saved = np.empty(size_of(world), np.uint8)
        copy_bytes(saved, world, len(saved))
        return saved, world.luck, world.tick, world.score, world.result, world.overflowed

    def populate(levels: Array, bench: Array, placed: Array, forced: bool) -> int:
        """Make the sprites that are not scenery, from rows of type, x and y. Returns the size."""
        level, world, _ = levels[0], bench[0], stamp
        for row in placed:
            if not forced and level.kinds[row[0]].rivals & world.present:
                continue
            place = force(level, world, row[0], row[1], row[2])
            if place != NONE and level.avatars >> row[0] & 1:
                world.avatar, world.avatar_type = place, row[0]
                world.avatar_x, world.avatar_y = row[1], row[2]
        return size_of(world)

    return entry(play), entry(populate)


play, populate = _entries(source_stamp())
