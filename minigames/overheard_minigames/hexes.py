"""Puzzle Bobble's geometry. A ball's diameter is 1, and y grows downward."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

Cell = tuple[int, int]  # Column, row.
Point = tuple[float, float]

ANGLES = 100
WIDEST_ANGLE = 1.3
ANGLE_STEP = 2 * WIDEST_ANGLE / (ANGLES - 1)
ROW = math.sqrt(3) / 2
# Centres this close touch. It is under a diameter so that a shot can pass a gap one ball wide.
TOUCH = 0.85


def centre(cell: Cell) -> Point:
    column, row = cell
    return column + 0.5 + 0.5 * (row % 2), 0.5 + row * ROW


def cannon(width: int, height: int) -> Point:
    return width / 2, 0.5 + (height + 1) * ROW


def neighbours(cell: Cell) -> Iterator[Cell]:
    """All six, on the board or not."""
    column, row = cell
    left = column - 1 + row % 2
    yield from ((column - 1, row), (column + 1, row))
    yield from ((left, row - 1), (left + 1, row - 1), (left, row + 1), (left + 1, row + 1))


@lru_cache(maxsize=2000)
def flight(width: int, height: int, angle: int) -> tuple[Point, ...]:
    """The cannon, each bounce and the ceiling, on an empty board."""
    slope = math.tan(-WIDEST_ANGLE + angle * ANGLE_STEP)
    path = [cannon(width, height)]
    while True:
        x, y = path[-1]
        wall = width - 0.5 if slope > 0 else 0.5
        rise = (wall - x) / slope
        if y - rise <= 0.5:
            return (*path, (x + slope * (y - 0.5), 0.5))
        path.append((wall, y - rise))
        slope = -slope


def contacts(path: tuple[Point, ...], cells: list[Cell]) -> Iterator[tuple[int, Point, Cell]]:
    """The leg of the path, the shot's place and the cell, for each cell touched, in order."""
    centres = [(centre(cell), cell) for cell in cells]
    for leg, ((x, y), (to_x, to_y)) in enumerate(pairwise(path)):
        length = math.hypot(to_x - x, to_y - y)
        dx, dy = (to_x - x) / length, (to_y - y) / length
        touched = []
        for (ball_x, ball_y), cell in centres:
            aside = (ball_x - x) * dy - (ball_y - y) * dx
            if abs(aside) < TOUCH:
                along = (ball_x - x) * dx + (ball_y - y) * dy - math.sqrt(TOUCH**2 - aside**2)
                if 0 <= along <= length:
                    touched.append((along, cell))
        for along, cell in sorted(touched):
            yield leg, (x + along * dx, y + along * dy), cell


def nearest_cell(point: Point, width: int) -> Cell:
    x, y = point
    above = max(0, math.floor((y - 0.5) / ROW))
    cells = [
        (min(max(math.floor(x - 0.5 * (row % 2)), 0), width - 1 - row % 2), row)
        for row in (above, above + 1)
    ]
    return min(cells, key=lambda cell: math.dist(centre(cell), point))


def cells(width: int, rows: int) -> list[Cell]:
    return [(column, row) for row in range(rows) for column in range(width - row % 2)]
