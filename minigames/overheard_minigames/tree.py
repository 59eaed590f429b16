"""A puzzle's game tree, shared by all the plays of all its players."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from overheard_minigames.game import Game, GameError, IllegalMove, TooLarge
from overheard_minigames.player_model import Player
from overheard_minigames.puzzle import Puzzle
from overheard_minigames.search.beam import LONGEST_GAME, beam_search, endless
from overheard_minigames.search.compiled import space_of
from overheard_minigames.search.kernels import BOUNCES, Array
from overheard_minigames.search.move_choice import Position, pick
from overheard_minigames.search.values import Search
from overheard_minigames.settings import shown

__all__ = ["Position", "Ranges", "Solution", "TooLarge", "Tree"]

Seed = int | np.random.SeedSequence | np.random.Generator | None

MOST_PLAYS = 10_000_000
WIDEST_BEAM = 20_000
_PLAYS_AT_ONCE = 2048


class Solution(NamedTuple):
    max_score: float
    moves: list[str]


class Ranges(NamedTuple):
    """The largest errors worth sweeping, from 0."""

    strategy: float
    dexterity: float


class Tree:
    """It grows as it is asked, so give each thread its own."""

    def __init__(self, start: Puzzle | Game) -> None:
        game = start.start() if isinstance(start, Puzzle) else start
        self._score = game.score
        self._space = space_of(game)
        self._search = Search(self._space)

    def searchable(self) -> bool:
        """Whether a quick estimate puts full search within reach."""
        return self._search.size(None) <= self._space.limit

    def solve(self) -> Solution:
        """The highest score and a way to it. Raises TooLarge."""
        self._search.check(None)
        states, earned, moves = self._space.root, 0.0, []
        while legal := self._space.moves(states[0]):
            expansion, q = self._search.rate(states, None)
            outcomes = expansion.outcomes[0, : len(legal)]
            # Of the best moves, the safest, since a person may want to repeat it.
            move = _safest(q[outcomes] == q.max(), expansion.marks[0, : len(legal)])
            moves.append(legal[move])
            earned += expansion.points[outcomes[move]]
            states = expansion.children[[outcomes[move]]]
        return self._solution(earned, moves)

    def best_found(self, width: int | None = None) -> Solution:
        """The best of a beam search that keeps `width` positions, and of some greedy plays."""
        if width is not None and not 1 <= width <= WIDEST_BEAM:
            raise GameError(f"A beam's width must be from 1 to {WIDEST_BEAM:,}, not {width}.")
        # A long queue gets a narrower beam, so that the wait stays at seconds.
        length = self._space.left(self._space.root) or 0
        width = width or self._space.beam * 25 // max(25, length)
        earned, moves = beam_search(self._space, width)
        # A beam's guesses can mislead all of it at once, where greedy plays scatter.
        greedy, plays = Player(depth=2), 1 + width // 4
        scores = self.scores(greedy, plays, 0)
        if scores.max() > self._score + earned:
            earned = scores.max() - self._score
            moves = self.plays(greedy, plays, 0)[scores.argmax()]
        return self._steadied(earned, moves)

    def _steadied(self, total: float, line: list[str]) -> Solution:
        """A line that earns as much, by the safest move to each of its positions."""
        states, earned, spent = self._space.root, 0.0, False
        moves: list[str] = []
        while legal := self._space.moves(states[0]):
            expansion = self._space.expand(states, None)
            outcomes, marks = expansion.outcomes[0, : len(legal)], expansion.marks[0, : len(legal)]
            # Once every point is earned, the remaining shots can go anywhere.
            spent = spent or (earned >= total and bool((marks & BOUNCES).any()))
            if spent:
                good = expansion.points[outcomes] == expansion.points.max()
            else:
                good = outcomes == outcomes[legal.index(line[len(moves)])]
            move = _safest(good, marks)
            moves.append(legal[move])
            earned += expansion.points[outcomes[move]]
            states = expansion.children[[outcomes[move]]]
        return self._solution(earned, moves)

    def _solution(self, earned: float, moves: list[str]) -> Solution:
        score = float(self._score + earned)
        return Solution(int(score) if score.is_integer() else score, moves)

    def ranges(self, depth: int | None = None) -> Ranges:
        """For the axes of a heat map of players who look `depth` moves ahead."""
        best = np.abs(self.position((), depth).values).max(initial=0.0)
        largest_strategy_error = self._space.largest_strategy_error(
            self._search.horizon(self._space.root, depth), best
        )
        return Ranges(float(f"{largest_strategy_error:.2g}"), self._space.largest_dexterity_error)

    def position(self, moves: Iterable[str] = (), depth: int | None = None) -> Position:
        """The choice that a player of this depth faces after `moves`."""
        self._search.check(depth)
        states = self._space.root
        for number, move in enumerate(moves, 1):
            legal = self._space.moves(states[0])
            if move not in legal:
                raise IllegalMove(f"Move {number}, {shown(move)}, is not legal there.")
            expansion = self._space.expand(states, None)
            states = expansion.children[[expansion.outcomes[0, legal.index(move)]]]
        legal = tuple(self._space.moves(states[0]))
        expansion, q = self._search.rate(states, depth)
        outcomes, marks = expansion.outcomes[0, : len(legal)], expansion.marks[0, : len(legal)]
        return Position(legal, outcomes, q.copy(), marks, self._space.units)

    def choose(self, player: Player, seed: Seed = None) -> str:
        """The first move of one play."""
        legal = self._space.moves(self._space.root[0])
        if not legal:
            raise GameError("The game is over, so there is no move to choose.")
        self._search.check(player.depth)
        rated = self._search.rate(self._space.root, player.depth)
        nodes = np.zeros(1, np.int64)
        return legal[int(pick(player, self._space.units, rated, nodes, _random(seed))[0])]

    def scores(self, player: Player, plays: int, seed: Seed = None) -> Array:
        """The final score of each play."""
        steps = self._play(player, plays, seed)
        scores = np.full(plays, float(self._score))
        for numbers, _, _, points in steps:
            scores[numbers] += points
        return scores

    def plays(self, player: Player, count: int, seed: Seed = None) -> list[list[str]]:
        """The moves executed in the plays that `scores` scores, given the same seed."""
        steps = self._play(player, count, seed)
        played: list[list[str]] = [[] for _ in range(count)]
        for numbers, states, moves, _ in steps:
            for number, state, move in zip(numbers, states, moves, strict=True):
                played[number].append(self._space.moves(state)[move])
        return played

    def _play(self, player: Player, plays: int, seed: Seed) -> Iterator[tuple[Array, ...]]:
        if not 0 <= plays <= MOST_PLAYS:
            raise GameError(f"The number of plays must be from 0 to {MOST_PLAYS:,}, not {plays}.")
        self._search.check(player.depth, plays)
        random, starts = _random(seed), range(0, plays, _PLAYS_AT_ONCE)
        batches = (np.arange(start, min(start + _PLAYS_AT_ONCE, plays)) for start in starts)
        return (step for batch in batches for step in self._steps(player, batch, random))

    def _steps(
        self, player: Player, plays: Array, random: np.random.Generator
    ) -> Iterator[tuple[Array, ...]]:
        """Moves plays forward together, yielding those still going, their states, moves, points."""
        states, nodes = self._space.root, np.zeros(len(plays), np.int64)
        for _ in range(LONGEST_GAME + 1):
            if self._space.left(states) == 0:
                return
            expansion, _ = rated = self._search.rate(states, player.depth)
            going = expansion.first[nodes + 1] > expansion.first[nodes]
            plays, nodes = plays[going], nodes[going]
            if not len(plays):
                return
            moves = pick(player, self._space.units, rated, nodes, random)
            edges = expansion.first[nodes] + expansion.outcomes[nodes, moves]
            yield plays, states[nodes], moves, expansion.points[edges]
            _, where, nodes = np.unique(
                expansion.keys[edges], return_index=True, return_inverse=True
            )
            states = expansion.children[edges[where]]
        raise endless()


def _safest(good: Array, marks: Array) -> int:
    """Of the good moves, a straight one if there is any, with the most others around it."""
    straight = good & (marks & BOUNCES == 0)
    around = np.convolve(good, np.hanning(9))[4:-4]
    return int(np.argmax((straight if straight.any() else good) * around))


def _random(seed: Seed) -> np.random.Generator:
    return np.random.default_rng(seed % 2**128 if isinstance(seed, int) else seed)
