"""A game's positions as rows of an array, expanded many at a time."""

import json
from collections.abc import Sequence
from hashlib import blake2b
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from overheard_minigames.game import Game
from overheard_minigames.search.kernels import STARTS_LANE, Array


class Expansion(NamedTuple):
    """The distinct outcomes of some positions. Those of position i begin at `first[i]`."""

    first: Array
    children: Array
    keys: Array  # The children's 64-bit fingerprints.
    points: Array
    gains: Array  # What the outcome adds to Q, beside the value of its child.
    outcomes: Array  # By position and move, counted from `first`; -1 after the last move.
    marks: Array  # By position and move.

    @classmethod
    def allocate(cls, positions: int, moves: int, words: int) -> "Expansion":
        edges = positions * moves
        return cls(
            np.empty(positions + 1, np.int64),
            np.empty((edges, words), np.int64),
            np.empty(edges, np.int64),
            np.empty(edges),
            np.empty(edges),
            np.full((positions, moves), -1, np.int32),
            np.zeros((positions, moves), np.uint8),
        )

    def best(self, values: Array) -> Array:
        """For each position, the largest of its outcomes' values; 0 where the game is over."""
        best = np.zeros(len(self.first) - 1)
        going = np.flatnonzero(self.first[1:] > self.first[:-1])
        best[going] = np.maximum.reduceat(values, self.first[going])
        return best

    def trimmed(self) -> "Expansion":
        edges = self.first[-1]
        return Expansion(self.first, *(part[:edges] for part in self[1:5]), *self[5:])  # type: ignore


class Space:
    """Any game, through its interface alone. Subclasses replace it with kernels."""

    limit = 20_000  # Positions in one search.
    batch = 64
    beam = 30
    units = (1.0, 1.0)  # Moves for each unit of dexterity error, straight and bounced.

    def __init__(self, game: Game) -> None:
        self.root: Array = np.empty(1, object)
        self.root[0] = game.copy()
        self.largest_dexterity_error = 2.0 if hasattr(game, "lanes") else 0.0

    def left(self, states: Array) -> int | None:
        """The most moves that remain, where that is known."""
        return None

    def moves(self, state: Array) -> Sequence[str]:
        return list(state.legal_moves())  # type: ignore[attr-defined]

    def guess_remaining(self, states: Array) -> list[Array]:
        """Guesses at the points still to come, each of which steers a share of a beam."""
        return [np.zeros(len(states))]

    def largest_strategy_error(self, depth: int | None, best: float) -> float:
        """A strategy error that makes play nearly random, given the largest Q at the start."""
        return best / 2 or 1.0

    def expand(self, states: Array, depth: int | None, keep: bool = True) -> Expansion:
        """Gains are for a search of `depth`. Without `keep`, only they and `first` are needed."""
        legal = [game.legal_moves() for game in states]
        out = Expansion.allocate(len(states), max(map(len, legal)), 0)
        out = out._replace(children=np.empty(len(out.keys), object))
        edge = 0
        for node, game in enumerate(states):
            out.first[node] = edge
            known: dict[tuple[int, float], int] = {}
            for index, move in enumerate(legal[node]):
                child = game.copy()
                child.step(move)
                outcome = (_fingerprint(child) if keep else 0, child.score - game.score)
                if outcome not in known:
                    known[outcome] = len(known)
                    out.children[edge], out.keys[edge] = child, outcome[0]
                    out.points[edge] = out.gains[edge] = outcome[1]
                    edge += 1
                out.outcomes[node, index] = known[outcome]
            lanes = game.lanes() if hasattr(game, "lanes") else [1] * len(legal[node])
            starts = [start for start in accumulate([0, *lanes]) if start < len(legal[node])]
            out.marks[node, starts] = STARTS_LANE
        out.first[-1] = edge
        return out.trimmed()


def _fingerprint(game: Game) -> int:
    text = json.dumps(game.state(), sort_keys=True)
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), signed=True)
