"""The functions that Python calls. Between calls, a state is the bytes of a world, up to its size.

They work on a `bench`, a whole world that states of a level share, and so they keep the GIL.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, cast

from numba import types
from numpy.typing import NDArray

from overheard_minigames.vgdl.engine.forward import compiled_tick, forward
from overheard_minigames.vgdl.engine.numba_support import copy_bytes, entry, size_of, source_stamp
from overheard_minigames.vgdl.engine.raw_values import BYTES, bytes_of, contents, level_at, world_at
from overheard_minigames.vgdl.engine.records import NONE
from overheard_minigames.vgdl.engine.sprites import force
from overheard_minigames.vgdl.vocabulary import PLAYING

Array = NDArray[Any]
Summary = tuple[bytes, int, int, int, int, int]


def _entries(stamp: int) -> Any:
    def play(
        tick: int, tables: int, bench: int, saved: bytes, luck: int, actions: bytes
    ) -> Summary:
        """The new bytes, luck, tick, score and result, and the limit that was passed, if any.

        `tick`, `tables` and `bench` are the addresses of that function, a level and a world.
        """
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


_play, populate = _entries(source_stamp())


@cache
def player() -> Callable[[int, int, bytes, int, bytes], Summary]:
    """`play` itself, without Numba's search for the version that fits its arguments."""
    compiled = _play.compile((types.int64, types.int64, types.int64, BYTES, types.int64, BYTES))
    return partial(cast(Callable[..., Summary], compiled), compiled_tick().address)
