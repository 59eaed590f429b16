"""Sprites that are only a bit in a cell."""

from math import floor

from overheard_minigames.vgdl.engine.parts import has_bit, part, population, set_bit
from overheard_minigames.vgdl.engine.records import NONE, Level, Sprite, World


@part
def whole_cells(level: Level, pixels: int) -> int:
    """As `pixels // level.block`, but quicker. The half keeps rounding from ever mattering."""
    return floor((pixels + 0.5) * float(level.per_pixel))


@part
def span(level: Level, start: int, cells: int) -> tuple[int, int]:
    """The range of columns or rows, within the level, that a sprite covers."""
    whole = whole_cells(level, start)
    return max(whole, 0), min(whole + 1 + (whole * level.block != start), cells)


@part
def beneath(level: Level, x: int, y: int) -> int:
    left, right = span(level, x, level.columns)
    top, bottom = span(level, y, level.rows)
    if left >= right or top >= bottom:
        return 0
    cells, upper, lower = level.cells, top * level.columns, (bottom - 1) * level.columns
    corners = cells[upper + left] | cells[upper + right - 1]
    return int(corners | cells[lower + left] | cells[lower + right - 1])


@part
def piece_of(level: Level, type: int, cell: int) -> int:
    if not level.mortal >> type & 1:
        return NONE
    earlier = level.cells[cell] & level.mortal & ((1 << type) - 1)
    return int(level.first_piece[cell] + population(earlier))


@part
def stands(level: Level, world: World, type: int, cell: int) -> bool:
    if not level.cells[cell] >> type & 1:
        return False
    piece = piece_of(level, type, cell)
    return piece == NONE or not has_bit(world.gone, piece)


@part
def next_under(level: Level, world: World, sprite: Sprite, type: int, after: int) -> int:
    """The first cell beyond `after` in which the sprite overlaps scenery of this type."""
    left, right = span(level, sprite.x, level.columns)
    top, bottom = span(level, sprite.y, level.rows)
    for row in range(top, bottom):
        for cell in range(row * level.columns + left, row * level.columns + right):
            if cell > after and stands(level, world, type, cell):
                return cell
    return NONE


@part
def lend_record(level: Level, world: World, stand_in: Sprite, type: int, cell: int) -> None:
    """So that effects need not tell scenery from other sprites."""
    kind, row = level.kinds[type], cell // level.columns
    stand_in.x = stand_in.last_x = (cell - row * level.columns) * level.block
    stand_in.y = stand_in.last_y = row * level.block
    stand_in.type, stand_in.dx, stand_in.dy = type, kind.dx, kind.dy
    stand_in.health, stand_in.oriented, stand_in.stride = (
        kind.healthPoints,
        kind.oriented,
        kind.stride,
    )
    stand_in.piece = piece_of(level, type, cell)
    stand_in.marked = stand_in.piece != NONE and has_bit(world.doomed, stand_in.piece)


@part
def doom(world: World, stand_in: Sprite) -> None:
    if not has_bit(world.doomed, stand_in.piece):
        set_bit(world.doomed, stand_in.piece, True)
        entry = world.dying[world.dying_count]
        entry.piece, entry.type = stand_in.piece, stand_in.type
        world.dying_count += 1
