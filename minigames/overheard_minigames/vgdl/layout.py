"""A level file read into the sprites that it places."""

from dataclasses import dataclass

from overheard_minigames.game import GameError
from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.description import Description, check_usable
from overheard_minigames.vgdl.syntax import lines_of

_SCREEN = 800
_MOST_PLACED = 8 * v.MOST_CELLS


@dataclass
class Layout:
    """`placed` has each sprite's type and cell, in creation order. Cells count row by row.

    `notes` say what the file has that was left out, as GVGAI leaves it out.
    """

    origin: str
    columns: int
    rows: int
    block: int
    placed: list[tuple[str, int]]
    notes: list[str]


def lay_out(game: Description, text: str, origin: str) -> Layout:
    notes: list[str] = []
    rows = _cut(_rows(text, origin), origin, notes)
    columns = max(len(row) for row in rows.values())
    if columns * len(rows) > v.MOST_CELLS:
        raise GameError(f"{origin}: {columns} by {len(rows)} is over {v.MOST_CELLS:,} cells")
    placed: list[tuple[str, int]] = []
    avatars = 0
    for y, (number, row) in enumerate(rows.items()):
        for x, character in enumerate(row):
            if character in game.unusable:
                check_usable(game, character, f"{origin}, line {number}")
            for name in game.mapping.get(character, ()):
                avatars += (is_avatar := game.types[name].behaves in v.AVATAR_ACTIONS)
                if not is_avatar or avatars == 1:
                    placed.append((name, y * columns + x))
                elif avatars == 2:
                    notes.append(f"{origin}, line {number}: avatars after the first are left out")
        if len(placed) > _MOST_PLACED:
            raise GameError(f"{origin}, line {number}: over {_MOST_PLACED:,} sprites")
    if not avatars:
        raise GameError(
            "; ".join([f"{origin}: has no avatar; place one, usually with an A", *notes[:1]])
        )
    block = game.square_size or max(2, _SCREEN // max(columns, len(rows)))
    return Layout(origin, columns, len(rows), block, placed, notes)


def _rows(text: str, origin: str) -> dict[int, str]:
    """By line number, without the blank lines that an editor leaves."""
    lines = dict(enumerate(lines_of(text, origin), 1))
    width = max(len(line.rstrip()) for line in lines.values())
    # A full row of spaces is open ground.
    rows = {n: line for n, line in lines.items() if line.strip() or 0 < width <= len(line)}
    if not rows:
        raise GameError(f"{origin}: is empty")
    for number in range(min(rows), max(rows) + 1):
        if number not in rows:
            raise GameError(f"{origin}, line {number}: is blank; delete it, or fill it with floor")
    return rows


def _cut(rows: dict[int, str], origin: str, notes: list[str]) -> dict[int, str]:
    """To the width of the first, and without the spaces that end them."""
    width = len(rows[min(rows)])
    for number, row in rows.items():
        if beyond := row[width:].strip():
            notes.append(
                f"{origin}, line {number}: {beyond[:20]!r} is left out, since it lies beyond the "
                "end of the first row"
            )
    return {number: row[:width].rstrip() for number, row in rows.items()}
