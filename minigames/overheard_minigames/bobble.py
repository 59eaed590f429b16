"""The Puzzle Bobble puzzle: a hex board, a visible queue, 100 angles and the swap."""

from collections.abc import Collection, Iterable, Mapping
from copy import deepcopy
from typing import Any, Self

from overheard_minigames import hexes
from overheard_minigames.game import BoardGame, IllegalMove, State
from overheard_minigames.hexes import ANGLES, WIDEST_ANGLE, Cell, Point
from overheard_minigames.scoring import points_table
from overheard_minigames.settings import (
    BadKey,
    check_row,
    only_keys,
    read_queue,
    read_rows,
    shown,
    whole,
)

COLOURS = "RGBYPO"
MATCH = 3
NARROWEST, WIDEST = 4, 16
LOWEST, TALLEST = 2, 24
MOVES = (*(f"{angle}" for angle in range(ANGLES)), *(f"swap {angle}" for angle in range(ANGLES)))


def filled_cells(board: Iterable[str]) -> dict[Cell, str]:
    return {
        (column, row): colour
        for row, line in enumerate(board)
        for column, colour in enumerate(line)
        if colour != "."
    }


def _connected(starts: Iterable[Cell], among: Collection[Cell]) -> set[Cell]:
    waiting = list(starts)
    found = set(waiting)
    while waiting:
        for cell in hexes.neighbours(waiting.pop()):
            if cell in among and cell not in found:
                found.add(cell)
                waiting.append(cell)
    return found


def _loose(balls: set[Cell]) -> list[Cell]:
    return sorted(balls - _connected((cell for cell in balls if cell[1] == 0), balls))


class Bobble(BoardGame):
    """Odd rows are one shorter. `scoring` is for groups of 3, 4, ...; its last serves any more."""

    @classmethod
    def from_puzzle(cls, table: Mapping[str, Any]) -> Self:
        only_keys(table, "queue", "board", "width", "height", "scoring")
        rows = ["".join(row.split()) for row in read_rows(table)]
        if rows and not NARROWEST <= len(rows[0]) <= WIDEST:
            raise BadKey("board", f"is {len(rows[0])} wide, and must be {NARROWEST} to {WIDEST}")
        width = whole(table, "width", len(rows[0]) if rows else 8, NARROWEST, WIDEST)
        height = whole(table, "height", min(max(10, len(rows) + 4), TALLEST), LOWEST, TALLEST)
        if len(rows) > height:
            raise BadKey("board", f"has {len(rows)} rows, and the height is {height}")
        hint = f"draw a ball as one of {' '.join(COLOURS)}, a gap as . and every second row shorter"
        for number, row in enumerate(rows):
            check_row(number + 1, row, width - number % 2, "." + COLOURS, hint)
        for column, number in _loose(set(filled_cells(rows))):
            raise BadKey("board", f"ball {column + 1} of row {number + 1} hangs from nothing")
        queue = read_queue(table, COLOURS)
        largest = max(("".join(rows) + queue).count(colour) for colour in COLOURS)
        rows += ["." * (width - number % 2) for number in range(len(rows), height)]
        return cls(tuple(rows), queue, points_table(table.get("scoring", "linear"), MATCH, largest))

    def state(self) -> State:
        return {
            "game": "bobble",
            "board": list(self.board),
            "width": self.width,
            "height": self.height,
            "queue": self.queue,
            "scoring": list(self.scoring),
            "score": self.score,
            "cannon": list(hexes.cannon(self.width, self.height)),
            "angles": [-WIDEST_ANGLE, WIDEST_ANGLE],
            "last": deepcopy(self.last),
        }

    def legal_moves(self) -> list[str]:
        return list(MOVES[: ANGLES * len(self.queue)])

    def shot(self, angle: int) -> tuple[list[Point], Cell]:
        """The cannon and each bounce of a shot, and the cell where it would stick."""
        path = hexes.flight(self.width, self.height, angle)
        for leg, point, _ in hexes.contacts(path, list(filled_cells(self.board))):
            return list(path[: leg + 1]), hexes.nearest_cell(point, self.width)
        return list(path[:-1]), hexes.nearest_cell(path[-1], self.width)

    def step(self, move: str) -> None:
        """A ball that sticks below the last row ends the game, and is not placed."""
        if not self.queue:
            raise IllegalMove("The game is over.")
        if move not in self.legal_moves():
            swap = ', such as "42" or "swap 42"' if self.queue[1:] else "; one ball cannot swap"
            raise IllegalMove(f"{shown(move)} is no angle from 0 to {ANGLES - 1}{swap}.")
        swapped, angle = divmod(MOVES.index(move), ANGLES)
        colour = self.queue[swapped]
        self.queue = self.queue[:swapped] + self.queue[swapped + 1 :]
        path, cell = self.shot(angle)
        matched: list[Cell] = []
        dropped: list[Cell] = []
        if cell[1] < self.height:
            matched, dropped = self._stick(cell, colour)
        else:
            self.queue = ""
        points = self.scoring[min(len(matched) - MATCH, len(self.scoring) - 1)] if matched else 0
        self.score += points
        self.last = {
            "colour": colour,
            "path": [[round(x, 4), round(y, 4)] for x, y in (*path, hexes.centre(cell))],
            "cell": list(cell),
            "matched": [list(ball) for ball in matched],
            "dropped": [list(ball) for ball in dropped],
            "points": points,
        }

    def why_lost(self) -> str | None:
        if self.last and self.last["cell"][1] >= self.height:
            return "A shot stuck below the line, which ends the game."
        return None

    def _stick(self, cell: Cell, colour: str) -> tuple[list[Cell], list[Cell]]:
        balls = filled_cells(self.board) | {cell: colour}
        group = _connected([cell], {ball for ball in balls if balls[ball] == colour})
        matched = sorted(group) if len(group) >= MATCH else []
        dropped = _loose(set(balls) - group) if matched else []
        rows = list(self.board)
        for (column, row), mark in ({cell: colour} | dict.fromkeys(matched + dropped, ".")).items():
            rows[row] = rows[row][:column] + mark + rows[row][column + 1 :]
        self.board = tuple(rows)
        return matched, dropped
