"""Cuckoo Search on the race's board: Winnicka's algorithm 1, as docs/reference/race.md reads it."""

import math
from functools import lru_cache
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from overheard_minigames.race.rules import Cell, Race
from overheard_minigames.search.kernels import kernel

# The Levy distribution's location and scale. A location of -1 lets a step be 0 along one axis.
ZETA, ETA = -1.0, 1.0
QUANTILES = 1024


def _levy_steps() -> NDArray[np.int64]:
    """Equally likely steps of either sign. A Levy variate is zeta + eta / Z^2, for a normal Z."""
    normals = (NormalDist().inv_cdf((n + 0.5) / QUANTILES / 2) for n in range(QUANTILES))
    lengths = [math.ceil(ZETA + ETA / normal**2) for normal in normals]
    return np.array(lengths + [-length for length in lengths], np.int64)


STEPS = _levy_steps()


@lru_cache(maxsize=64)
def fitness(width: int, height: int, targets: tuple[Cell, ...]) -> NDArray[np.float64]:
    """Equation 4 for each cell, indexed [x, y]. Lower is better."""
    xs, ys = np.array(targets, np.int32).T
    across = (np.arange(width, dtype=np.int32)[:, None] - xs) ** 2
    down = (np.arange(height, dtype=np.int32)[:, None] - ys) ** 2
    distance = np.sqrt([(column + down).min(axis=1) for column in across])
    bonus = math.sqrt(width + height)
    return np.where(distance == 0, distance - bonus, distance + bonus)


def best_nest(race: Race, cuckoos: int, iterations: int, discovery: float, seed: int) -> Cell:
    """The fittest nest that any cuckoo had; of equals, the fewest steps from the player."""
    x, y = race.players[race.turn]
    nests = np.empty((cuckoos, 2), np.int64)
    odds = round(discovery * 2**16)
    fit = fitness(race.width, race.height, race.targets)
    x, y = _search(fit, STEPS, nests, x, y, iterations, odds, np.uint64(seed))
    return int(x), int(y)


@kernel
def _search(
    fit: NDArray[np.float64],
    steps: NDArray[np.int64],
    nests: NDArray[np.int64],
    player_x: int,
    player_y: int,
    iterations: int,
    odds: int,
    state: np.uint64,
) -> tuple[int, int]:
    width, height = fit.shape
    best_x, best_y, best_fit, best_away = 0, 0, math.inf, 0
    for iteration in range(iterations + 1):
        for cuckoo in range(len(nests)):
            # SplitMix64 keeps its state here, so threads cannot disturb each other's draws.
            # One draw serves for both steps (11 bits each), the host (16) and a cell (13 each).
            state += np.uint64(0x9E3779B97F4A7C15)
            mixed = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
            mixed = (mixed ^ (mixed >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
            bits = int(np.int64(mixed ^ (mixed >> np.uint64(31))))
            if iteration == 0 or (bits >> 22) & 0xFFFF < odds:
                x = ((bits >> 38) & 0x1FFF) * width >> 13
                y = ((bits >> 51) & 0x1FFF) * height >> 13
            else:
                old_x, old_y = nests[cuckoo, 0], nests[cuckoo, 1]
                x, y = old_x + steps[bits & 0x7FF], old_y + steps[(bits >> 11) & 0x7FF]
                if not (0 <= x < width and 0 <= y < height and fit[x, y] <= fit[old_x, old_y]):
                    continue
            nests[cuckoo, 0], nests[cuckoo, 1] = x, y
            if fit[x, y] <= best_fit:
                away = abs(x - player_x) + abs(y - player_y)
                if fit[x, y] < best_fit or away < best_away:
                    best_x, best_y, best_fit, best_away = x, y, fit[x, y], away
    return best_x, best_y
