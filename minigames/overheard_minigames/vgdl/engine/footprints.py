"""The cells that a family covers, as bits, so that a sprite far from all of it need not look.

Sprites that overlap share a cell. The map wraps around a large level, which only costs a look.
"""

from overheard_minigames.vgdl.engine.parts import part
from overheard_minigames.vgdl.engine.records import NONE, Level, Sprite, World
from overheard_minigames.vgdl.engine.scenery import whole_cells
from overheard_minigames.vgdl.engine.sprites import first_of, next_of


@part
def _footprint(level: Level, sprite: Sprite) -> tuple[int, int, int]:
    """Its columns as bits, and its upper and lower rows."""
    left, top = whole_cells(level, sprite.x), whole_cells(level, sprite.y)
    right = left + (left * level.block != sprite.x)
    bottom = top + (top * level.block != sprite.y)
    return 1 << (left & 63) | 1 << (right & 63), top & 63, bottom & 63


@part
def map_footprints(level: Level, world: World, family: int) -> None:
    once, twice = world.covered, world.covered_twice
    for row in range(64):
        once[row] = twice[row] = 0
    place = first_of(world, family)
    while place != NONE:
        columns, top, bottom = _footprint(level, world.sprites[place])
        upper, lower = once[top] & columns, once[bottom] & columns
        twice[top] |= upper
        twice[bottom] |= lower
        once[top] |= columns
        once[bottom] |= columns
        world.effort += 1
        place = next_of(world, family, world.sprites[place])


@part
def is_clear(level: Level, world: World, sprite: Sprite, family: int) -> bool:
    """Whether none of the mapped family, but for itself, shares a cell with it."""
    columns, top, bottom = _footprint(level, sprite)
    others = world.covered_twice if family >> sprite.type & 1 else world.covered
    return not (others[top] | others[bottom]) & columns
