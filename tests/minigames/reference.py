"""The search and the player model in plain Python, against which the kernels are checked."""

from collections.abc import Hashable
from itertools import pairwise
from random import Random
from statistics import NormalDist

from overheard_minigames import hexes, tetris
from overheard_minigames.bobble import Bobble
from overheard_minigames.player_model import BOUNCE_ERROR, STRAIGHT_ERROR, Player
from overheard_minigames.tetris import Tetris

Either = Tetris | Bobble

_BLOCKS = str.maketrans(dict.fromkeys(tetris.PIECES, "#"))


def after(game: Either, move: str) -> Either:
    child = game.copy()
    child.step(move)
    return child


def identity(game: Either) -> Hashable:
    """What the future depends on. Which piece left a block is no part of it."""
    board = "".join(game.board)
    return board.translate(_BLOCKS) if isinstance(game, Tetris) else board, game.queue


def lee(game: Tetris) -> float:
    """Lee's evaluation of a board, without the term for rows cleared."""
    columns = ["".join(column).lstrip(".") for column in zip(*game.board, strict=True)]
    heights = [len(column) for column in columns]
    return (
        tetris.HEIGHT * sum(heights)
        + tetris.HOLES * sum(column.count(".") for column in columns)
        + tetris.BUMPINESS * sum(abs(one - other) for one, other in pairwise(heights))
    )


class Reference:
    """Like the tree, it works out each position once."""

    def __init__(self) -> None:
        self._rated: dict[Hashable, dict[str, tuple[Hashable, float]]] = {}

    def max_score(self, game: Either) -> float:
        return game.score + self._value(game, None)

    def rate(self, game: Either, depth: int | None) -> dict[str, tuple[Hashable, float]]:
        """Each move's outcome and Q."""
        if depth is not None and depth >= len(game.queue):
            depth = None
        key = (identity(game), depth)
        if key not in self._rated:
            self._rated[key] = {move: self._q(game, move, depth) for move in game.legal_moves()}
        return self._rated[key]

    def _value(self, game: Either, depth: int | None) -> float:
        if depth == 0 or not game.queue:
            return 0
        return max(q for _, q in self.rate(game, depth).values())

    def _q(self, game: Either, move: str, depth: int | None) -> tuple[Hashable, float]:
        child = after(game, move)
        gain: float = child.score - game.score
        outcome = (identity(child), gain)
        if depth is not None and isinstance(child, Tetris) and child.last:
            gain = tetris.LINES * len(child.last["cleared"]) + (lee(child) if depth == 1 else 0)
            if not child.queue:
                gain = tetris.OVERFLOW * child.width * child.height
        return outcome, gain + self._value(child, None if depth is None else depth - 1)

    def choose(self, game: Either, player: Player, random: Random) -> str:
        rated = self.rate(game, player.depth)
        straight = {rated[move][0] for move in rated if not bounces(game, move)}
        errors = {
            outcome: random.gauss(0, player.strategy_error)
            * (1 if outcome in straight else player.bounce_factor)
            for outcome in dict.fromkeys(outcome for outcome, _ in rated.values())
        }
        felt = {move: q + errors[outcome] for move, (outcome, q) in rated.items()}
        believed = player.awareness * player.dexterity_error
        smooth = {
            move: sum(chance * felt[made] for made, chance in slips(game, move, believed).items())
            for move in felt
        }
        best = max(smooth.values()) - 1e-9 * max(1, *map(abs, felt.values()))
        intended = random.choice([move for move in smooth if smooth[move] >= best])
        chances = slips(game, intended, player.dexterity_error)
        return random.choices(list(chances), list(chances.values()))[0]


def bounces(game: Either, move: str) -> bool:
    return isinstance(game, Bobble) and len(game.shot(int(move.split()[-1]))[0]) > 1


def slips(game: Either, move: str, error: float) -> dict[str, float]:
    """The chance of each move being made when `move` is intended."""
    if not error:
        return {move: 1.0}
    if isinstance(game, Bobble):
        error *= (BOUNCE_ERROR / STRAIGHT_ERROR if bounces(game, move) else 1) / hexes.ANGLE_STEP
    kept = move.rpartition(" ")[0]
    lane = [other for other in game.legal_moves() if other.rpartition(" ")[0] == kept]
    hand = NormalDist(lane.index(move), error)
    edges = [0, *(hand.cdf(place + 0.5) for place in range(len(lane) - 1)), 1]
    return {other: high - low for other, (low, high) in zip(lane, pairwise(edges), strict=True)}
