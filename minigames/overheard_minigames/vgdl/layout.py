"""A level file read into the sprites that it places."""

from dataclasses import dataclass

from overheard_minigames.game import GameError
from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.description import Description
from overheard_minigames.vgdl.syntax import lines_of

_SCREEN = 800
_MOST_PLACED = 8 * v.MOST_CELLS


@dataclass
class Layout:
    """`placed` has each sprite's type and cell, in creation order. Cells count row by row."""

    origin: str
    columns: int
    rows: int
    block: int
    placed: list[tuple[str, int]]


def lay_out(game: Description, text: str, origin: str) -> Layout:
    rows = _rows(text, origin)
    columns = max(len(row) for row in rows.values())
    if columns * len(rows) > v.MOST_CELLS:
        raise GameError(f"{origin}: {columns} by {len(rows)} is over {v.MOST_CELLS:,} cells")
    placed: list[tuple[str, int]] = []
    avatars = 0
    for y, (number, row) in enumerate(rows.items()):
        for x, character in enumerate(row):
            for name in game.mapping.get(character, ()):
                placed.append((name, y * columns + x))
                avatars += game.types[name].behaves in v.AVATAR_ACTIONS
                if avatars > 1:
                    raise GameError(f"{origin}, line {number}: {character!r} is a second avatar")
        if len(placed) > _MOST_PLACED:
            raise GameError(f"{origin}, line {number}: over {_MOST_PLACED:,} sprites")
    if not avatars:
        raise GameError(f"{origin}: has no avatar; place one, usually with an A")
    block = game.square_size or max(2, _SCREEN // max(columns, len(rows)))
    return Layout(origin, columns, len(rows), block, placed)


def _rows(text: str, origin: str) -> dict[int, str]:
    """By line number, without the spaces and blank lines that an editor leaves."""
    lines = dict(enumerate(lines_of(text, origin), 1))
    width = max(len(line.rstrip()) for line in lines.values())
    # A full row of spaces is open ground.
    rows = {n: line for n, line in lines.items() if line.strip() or 0 < width <= len(line)}
    if not rows:
        raise GameError(f"{origin}: is empty")
    first = min(rows)
    for number in range(first, max(rows) + 1):
        if number not in rows:
            raise GameError(f"{origin}, line {number}: is blank; delete it, or fill it with floor")
        if beyond := rows[number][len(rows[first]) :].strip():
            raise GameError(
                f"{origin}, line {number}: {beyond[:20]!r} lies beyond the end of the first row, "
                "which sets the level's width"
            )
    return {number: row.rstrip() for number, row in rows.items()}
