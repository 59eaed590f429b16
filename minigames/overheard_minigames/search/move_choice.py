"""The player model over a batch of plays, and the same model as matrices for one position."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from overheard_minigames.player_model import Player
from overheard_minigames.search.kernels import BOUNCES, STARTS_LANE, Array, pick_moves
from overheard_minigames.search.space import Expansion


@lru_cache(maxsize=256)
def _reach(error: float, units: tuple[float, float], moves: int) -> Array:
    """At [bounces, moves + n], the chance of ending no more than n places before the aim."""
    edges = np.arange(-moves, moves + 1) + 0.5
    if error < 1e-100:
        return np.array([edges > 0] * 2, float)
    scales = [error * unit * math.sqrt(2) for unit in units]
    return np.array([[math.erfc(-edge / scale) / 2 for edge in edges.tolist()] for scale in scales])


def pick(
    player: Player,
    units: tuple[float, float],
    rated: tuple[Expansion, Array],
    nodes: Array,
    random: np.random.Generator,
) -> Array:
    """The number of the move that is executed in each of `nodes`."""
    expansion, q = rated
    believed = player.awareness * player.dexterity_error
    reach = _reach(believed, units, expansion.outcomes.shape[1]) if believed else np.empty((2, 0))
    errors = [player.strategy_error, player.strategy_error * player.bounce_factor]
    errors += [player.dexterity_error * unit for unit in units]
    shape = (len(nodes), np.diff(expansion.first).max())
    noise = random.standard_normal(shape) if player.strategy_error else np.zeros(shape)
    draws = (noise, random.random(len(nodes)), random.standard_normal(len(nodes)))
    picked = np.empty(len(nodes), np.int64)
    tables = (expansion.first, q, expansion.outcomes, expansion.marks)
    pick_moves(nodes, tables, np.array(errors, float), reach, draws, picked)
    return picked


@dataclass(frozen=True, eq=False)
class Position:
    """What a player weighs in one position.

    They draw one Gaussian error for each outcome, and intend a move, at random among equals,
    with the largest `dexterity(awareness * dexterity_error) @ (values + errors)[outcomes]`.
    The move executed is then drawn from that move's row of `dexterity(dexterity_error)`.
    """

    moves: tuple[str, ...]
    outcomes: Array  # For each move, the number of its outcome.
    values: Array  # For each outcome, Q.
    _marks: Array
    _units: tuple[float, float]

    @property
    def q(self) -> Array:
        """For each move."""
        return self.values[self.outcomes]

    @property
    def bounces(self) -> Array:
        """For each move, whether it meets a wall before it sticks."""
        return (self._marks & BOUNCES).astype(bool)

    def dexterity(self, error: float) -> Array:
        """P(executed | intended), a row for each intended move."""
        count = len(self.moves)
        number = np.arange(count)
        starts = (self._marks & STARTS_LANE).astype(bool)
        lanes = np.cumsum(starts)
        reach = _reach(error, self._units, count)
        kinds, gaps = (self._marks & BOUNCES)[:, None], count + number[:, None] - number
        at_least = np.where(starts, 1.0, reach[kinds, gaps])
        beyond = np.where(np.roll(starts, -1), 0.0, reach[kinds, gaps - 1])
        return np.where(lanes[:, None] == lanes, at_least - beyond, 0.0)
