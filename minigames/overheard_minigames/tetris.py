"""The Tetris puzzle: a preset board, a visible queue, and pieces that fall straight."""

from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from typing import Any, Self

from overheard_minigames.game import BoardGame, IllegalMove, State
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

Shape = tuple[str, ...]

PIECES = "IOTSZJL"
CLASSIC = (40, 100, 300, 1200)
NARROWEST, WIDEST = 4, 16
LOWEST, TALLEST = 4, 40
# Lee's weights for the columns' summed heights, cleared rows, holes and bumpiness.
HEIGHT, LINES, HOLES, BUMPINESS = -0.510066, 0.760666, -0.35663, -0.184483
# The value of an overflow, for each cell of the board: below that of any stack.
OVERFLOW = -2.0


def _rotations(*shape: str) -> tuple[Shape, ...]:
    found: list[Shape] = []
    while shape not in found:
        found.append(shape)
        shape = tuple("".join(column) for column in zip(*reversed(shape), strict=True))
    return tuple(found)


SHAPES = {
    "I": _rotations("IIII"),
    "O": _rotations("OO", "OO"),
    "T": _rotations(".T.", "TTT"),
    "S": _rotations(".SS", "SS."),
    "Z": _rotations("ZZ.", ".ZZ"),
    "J": _rotations("J..", "JJJ"),
    "L": _rotations("..L", "LLL"),
}


@cache
def placements(piece: str, width: int) -> dict[str, tuple[Shape, int]]:
    """Each move's shape and leftmost column."""
    return {
        f"{rotation} {column}": (shape, column)
        for rotation, shape in enumerate(SHAPES[piece])
        for column in range(width - len(shape[0]) + 1)
    }


class Tetris(BoardGame):
    @classmethod
    def from_puzzle(cls, table: Mapping[str, Any]) -> Self:
        only_keys(table, "queue", "board", "width", "height", "scoring")
        rows = read_rows(table)
        if rows and not NARROWEST <= len(rows[0]) <= WIDEST:
            raise BadKey("board", f"is {len(rows[0])} wide, and must be {NARROWEST} to {WIDEST}")
        width = whole(table, "width", len(rows[0]) if rows else 10, NARROWEST, WIDEST)
        height = whole(table, "height", 20, LOWEST, TALLEST)
        if len(rows) > height:
            raise BadKey("board", f"has {len(rows)} rows, and the height is {height}")
        for number, row in enumerate(rows, 1):
            check_row(number, row, width, ".#" + PIECES, "draw a block as # and a gap as .")
            if "." not in row:
                raise BadKey("board", f"row {number} is already full; leave a gap in it")
        scoring = points_table(table.get("scoring", CLASSIC), 1, 4)
        if len(scoring) != 4:
            raise BadKey("scoring", "give four numbers: the points for 1, 2, 3 and 4 rows")
        board = ("." * width,) * (height - len(rows)) + tuple(rows)
        return cls(board, read_queue(table, PIECES), scoring)

    def state(self) -> State:
        return {
            "game": "tetris",
            "board": list(self.board),
            "queue": self.queue,
            "scoring": list(self.scoring),
            "score": self.score,
            "shapes": [list(shape) for shape in SHAPES[self.queue[0]]] if self.queue else [],
            "last": deepcopy(self.last),
        }

    def legal_moves(self) -> list[str]:
        return list(placements(self.queue[0], self.width)) if self.queue else []

    def step(self, move: str) -> None:
        """A piece that sticks out above the top ends the game, and is not placed."""
        if not self.queue:
            raise IllegalMove("The game is over.")
        piece = self.queue[0]
        if not isinstance(move, str) or move not in placements(piece, self.width):
            raise IllegalMove(f'{shown(move)} is no rotation and column for {piece}, as "0 0" is.')
        cells = self._fall(*placements(piece, self.width)[move])
        self.last = {"piece": piece, "cells": cells, "cleared": [], "points": 0}
        if any(row < 0 for _, row in cells):
            self.queue = ""
            return
        rows = list(self.board)
        for column, row in cells:
            rows[row] = rows[row][:column] + piece + rows[row][column + 1 :]
        cleared = [number for number, row in enumerate(rows) if "." not in row]
        points = self.scoring[len(cleared) - 1] if cleared else 0
        self.board = ("." * self.width,) * len(cleared) + tuple(row for row in rows if "." in row)
        self.queue = self.queue[1:]
        self.score += points
        self.last |= {"cleared": cleared, "points": points}

    def why_lost(self) -> str | None:
        if self.last and any(row < 0 for _, row in self.last["cells"]):
            return "A piece stuck out above the top, which ends the game."
        return None

    def _fall(self, shape: Shape, left: int) -> list[list[int]]:
        cells = [
            (left + x, y)
            for y, line in enumerate(shape)
            for x, mark in enumerate(line)
            if mark != "."
        ]
        drop = min(self._surface(column) - 1 - y for column, y in cells)
        return [[column, y + drop] for column, y in cells]

    def _surface(self, column: int) -> int:
        """The row of a column's highest block, or the floor."""
        for number, row in enumerate(self.board):
            if row[column] != ".":
                return number
        return self.height
