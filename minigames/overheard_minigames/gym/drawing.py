"""Squares and discs on an array of pixels. Places and sizes are in cells."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

Picture = NDArray[np.uint8]
Colour = tuple[int, int, int]

CELL = 16
NIGHT, DUSK, STONE, WHITE = (24, 27, 34), (40, 45, 56), (125, 132, 143), (255, 255, 255)
RED, GREEN, BLUE, YELLOW = (222, 70, 60), (0, 168, 120), (50, 130, 220), (240, 228, 66)
PURPLE, ORANGE, SKY = (190, 110, 200), (235, 150, 20), (120, 205, 240)
COLOURS = (RED, GREEN, BLUE, YELLOW, PURPLE, ORANGE, SKY)


def blank(columns: float, rows: float) -> Picture:
    return np.full((round(rows * CELL), round(columns * CELL), 3), NIGHT, np.uint8)


@cache
def _stencil(disc: bool, size: float) -> NDArray[np.bool_]:
    y, x = np.abs(np.indices((CELL, CELL)) - (CELL - 1) / 2)
    reach: NDArray[np.float64] = np.hypot(x, y) if disc else np.maximum(x, y)
    return reach < size * CELL / 2


def stamp(
    picture: Picture, x: float, y: float, colour: Colour, *, disc: bool = False, size: float = 0.9
) -> None:
    """Draws in the cell whose top-left corner is given. What lies off the picture is left out."""
    left, top = round(x * CELL), round(y * CELL)
    patch = picture[max(top, 0) : max(top + CELL, 0), max(left, 0) : max(left + CELL, 0)]
    stencil = _stencil(disc, size)[max(-top, 0) :, max(-left, 0) :]
    patch[stencil[: patch.shape[0], : patch.shape[1]]] = colour
