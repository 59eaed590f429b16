"""Putting a level's or a snapshot's sprites into an empty world."""

from collections.abc import Callable
from typing import Any

from overheard_minigames.vgdl.engine.records import NONE
from overheard_minigames.vgdl.engine.sprites import force


def populator(stamp: int = 0) -> Callable[[Any, Any, Any, bool], None]:
    """It is an entry when compiled, and so closes over the source's stamp."""

    def populate(levels: Any, bench: Any, placed: Any, forced: bool) -> None:
        """Make the sprites that are not scenery, from rows of type, x and y."""
        level, world, _ = levels[0], bench[0], stamp
        for row in placed:
            if not forced and level.kinds[row[0]].rivals & world.present:
                continue
            place = force(level, world, row[0], row[1], row[2])
            if place != NONE and level.avatars >> row[0] & 1:
                world.avatar, world.avatar_type = place, row[0]
                world.avatar_x, world.avatar_y = row[1], row[2]

    return populate
