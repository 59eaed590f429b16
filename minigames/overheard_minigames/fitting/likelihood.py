"""The chance of the recorded moves, for a player of given errors.

A player intends the move whose smoothed, noisy value is largest, and that chance has no closed
form, so the noise is sampled. For one sample each move's value is a straight line in the strategy
error, so one walk along the top of those lines gives the intention at every strategy error.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np

from overheard_minigames.fitting.records import Play
from overheard_minigames.game import Game, GameError
from overheard_minigames.search.kernels import TIE, Array, kernel
from overheard_minigames.tree import Position, Tree

# The chance of a move made at random. Without it, one stray click would rule out every player.
LAPSE = 0.001
FEWEST_SAMPLES, MOST_SAMPLES = 1024, 32_768
STRATEGY_ERRORS = 600
MOST_CHOICES = 1000
_NORMALS = 2**21
_MOVES_FROM_ROOT = 8


@dataclass
class Choice:
    """A position, and how often each of its moves was executed."""

    position: Position
    made: Counter[int] = field(default_factory=Counter)


def choices(plays: Iterable[Play], depth: int | None) -> dict[bytes, Choice]:
    """Positions that look alike to the player share a key, however they were reached."""
    by_start: defaultdict[int, list[Play]] = defaultdict(list)
    for play in plays:
        by_start[id(play.start)].append(play)
    found: dict[bytes, Choice] = {}
    for alike in by_start.values():
        tree = Tree(alike[0].start)
        ways = Counter((tuple(play.moves), play.automatic) for play in alike)
        for (moves, automatic), times in ways.items():
            for position, move in _positions(alike[0].start, tree, moves, automatic, depth):
                if len(position.moves) > MOST_CHOICES:
                    raise GameError(f"A position to fit may have at most {MOST_CHOICES:,} moves.")
                parts = position.outcomes, position.values, position.bounces
                key = b"".join(part.tobytes() for part in parts) + str(position.moves).encode()
                found.setdefault(key, Choice(position)).made[position.moves.index(move)] += times
    return found


def _positions(
    start: Game, tree: Tree, moves: tuple[str, ...], automatic: frozenset[int], depth: int | None
) -> Iterator[tuple[Position, str]]:
    """Those in which the player chose. An automatic move only leads to the next position."""
    game, root = start.copy(), 0
    for number, move in enumerate(moves):
        # A tree finds a position by replaying the way to it, so a long play moves the root up.
        if number - root == _MOVES_FROM_ROOT:
            tree, root = Tree(game), number
        game.step(move)
        if number not in automatic:
            yield tree.position(moves[root:number], depth), move


class Likelihood:
    def __init__(
        self, made: Iterable[Choice], awareness: float, seed: int, rough: bool = False
    ) -> None:
        self._choices, self._awareness, self._rough = list(made), awareness, rough
        random = np.random.default_rng(seed % 2**128)
        # Every player is tried on the same noise, so that chance favours none of them.
        self._normals = random.standard_normal(_NORMALS)
        self._offsets = random.random(len(self._choices))
        gaps = [np.diff(np.unique(choice.position.values.round(6))) for choice in self._choices]
        least = min((gap.min() for gap in gaps if len(gap)), default=1.0)
        most = max((gap.sum() for gap in gaps if len(gap)), default=1.0)
        self.strategy_errors = np.append(0, np.geomspace(least / 100, most * 100, STRATEGY_ERRORS))

    def log(self, dexterity_error: float) -> Array:
        """For each of `strategy_errors`."""
        total = np.zeros(len(self.strategy_errors))
        for chances, lapse, times in self.chances(dexterity_error):
            total += np.log(chances + lapse) @ times
        return total

    def unexplained(self, strategy: int, dexterity_error: float) -> int:
        """How many moves are likelier as lapses than as this player's doing."""
        rated = self.chances(dexterity_error)
        return int(sum((chances[strategy] < lapse) @ times for chances, lapse, times in rated))

    def chances(self, dexterity_error: float) -> Iterator[tuple[Array, float, Array]]:
        """For each choice, chances by strategy error and move made, a lapse's, and the counts."""
        for choice, offset in zip(self._choices, self._offsets, strict=True):
            position, believed = choice.position, self._awareness * dexterity_error
            slips = position.dexterity(dexterity_error)
            feared = slips if believed == dexterity_error else position.dexterity(believed)
            outcomes = len(position.values)
            smoothing = feared @ np.eye(outcomes)[position.outcomes]
            # The sampling error is shared by all visits to a position, so more visits need more.
            wanted = (FEWEST_SAMPLES + 64 * choice.made.total()) // (8 if self._rough else 1)
            samples = min(wanted, MOST_SAMPLES, _NORMALS // len(slips))
            start = int(offset * (_NORMALS - samples * outcomes))
            noise = self._normals[start : start + samples * outcomes].reshape(samples, outcomes)
            changes = np.zeros((len(self.strategy_errors) + 1, len(slips)))
            values, scale = smoothing @ position.values, max(1.0, np.abs(position.values).max())
            _intentions(values, noise @ smoothing.T, self.strategy_errors, scale, changes)
            chances = (changes[:-1] @ slips[:, list(choice.made)]).cumsum(axis=0) / samples
            yield chances * (1 - LAPSE), LAPSE / len(slips), np.array([*choice.made.values()])


@kernel
def _intentions(values: Array, slopes: Array, errors: Array, scale: float, changes: Array) -> None:
    """Adds, at [error, move], how the number of samples that intend the move changes there."""
    count, early = len(values), values.argmax()
    rivals, tied = np.empty(count, np.uint32), np.empty(count, np.uint32)
    first, spacing = math.log(errors[1]), math.log(errors[2] / errors[1])
    for sample in range(len(slopes)):
        slope = slopes[sample]
        # Whatever comes out on top is as high as the first and last winners where those cross.
        late = slope.argmax()
        cross = (values[early] - values[late]) / max(slope[late] - slope[early], 1e-12)
        cross = min(cross, errors[-1])
        bar = values[early] + cross * slope[early] - 1e-6 * (scale + cross)
        left, at, top = 0, 0, values[early] - TIE * scale
        for move in range(count):
            rivals[left] = move
            left += values[move] + cross * slope[move] >= bar or values[move] >= top
        while at < len(errors):
            error, best, steepest = errors[at], -math.inf, -math.inf
            for n in range(left):
                best = max(best, values[rivals[n]] + error * slope[rivals[n]])
            near, ties = TIE * max(scale, 2 * error), 0
            for n in range(left):
                rival = rivals[n]
                if values[rival] + error * slope[rival] >= best - near:
                    tied[ties], steepest = rival, max(steepest, slope[rival])
                    ties += 1
            # A line that is lower and no steeper can never come out on top again.
            kept, until = 0, errors[-1] * 2
            for n in range(left):
                rival = rivals[n]
                behind = best - values[rival] - error * slope[rival]
                if slope[rival] > steepest - 1e-6 or behind <= near:
                    rivals[kept] = rival
                    kept += 1
                    if slope[rival] > steepest and behind > near:
                        until = min(until, error + behind / (slope[rival] - steepest))
            # With no error, different outcomes can tie, which any error at all undoes.
            end = math.ceil((math.log(until) - first) / spacing) + 1 if at else 1
            end = min(max(end, at + 1), len(errors))
            for n in range(ties):
                changes[at, tied[n]] += 1 / ties
                changes[end, tied[n]] -= 1 / ties
            left, at = kept, end
