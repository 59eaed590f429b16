"""Solving puzzles, scoring one simulated player on them, and measuring their difficulty."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import lru_cache, partial
from operator import call
from typing import Any, NamedTuple

import numpy as np

from overheard_lab.games.puzzles.scores import Summary, Tally, summarize, tally
from overheard_lab.progress import Progress
from overheard_lab.workers import Workers
from overheard_minigames import Puzzle
from overheard_minigames.players import STRAIGHT_ERROR, Player, tetris_error
from overheard_minigames.tree import TooLarge, Tree

PLAYS_A_JOB = 20_000
MISJUDGEMENT = 0.25  # Of the top score.
CLUMSINESS = {"tetris": tetris_error(seconds=2), "bobble": 3 * STRAIGHT_ERROR}


@dataclass(frozen=True)
class Best:
    """A line of play. It is `exact` if a full search has shown that none scores more."""

    max_score: float
    moves: list[str]
    exact: bool


@dataclass(frozen=True)
class Analysis:
    label: str
    puzzle: Puzzle
    player: Player
    best: Best
    played: Tally
    # What scores are divided by. Where a puzzle cannot be searched, a play may beat `best`.
    top: float
    log: bool

    @property
    def flawless(self) -> bool:
        return not (self.player.strategy_error or self.player.dexterity_error or self.player.depth)

    @property
    def summary(self) -> Summary:
        return summarize(self.played, self.top, self.log, self.flawless)

    def as_json(self) -> dict[str, Any]:
        return {
            "file": self.label,
            "game": self.puzzle.game,
            "max_score": self.top,
            "exact": self.best.exact,
            "normalized_by": "max_score" if self.best.exact else "best_found",
            "log": self.log,
            **asdict(self.summary),
            "player": asdict(self.player) | {"depth": self.player.depth or "full"},
        }


@lru_cache(maxsize=1)
def tree_of(puzzle: Puzzle) -> Tree:
    """A process's jobs come a puzzle at a time, and share its tree."""
    return Tree(puzzle)


def chance(seed: int, *place: int) -> np.random.Generator:
    """Each place has a stream of its own, so it does not matter which process draws from it."""
    return np.random.default_rng(np.random.SeedSequence(seed % 2**128, spawn_key=place))


@contextmanager
def naming(label: str) -> Iterator[None]:
    try:
        yield
    except TooLarge as error:
        raise TooLarge(f"{label}: {error}") from None


def _surest_shots(tree: Tree) -> list[str]:
    """A best line in which each shot is the one that a person would most often bring off."""
    moves: list[str] = []
    while (position := tree.position(moves)).moves:
        best = position.q == position.q.max()
        sure = position.dexterity(STRAIGHT_ERROR) @ best - 0.01 * position.bounces
        moves.append(position.moves[np.argmax(np.where(best, sure, -1))])
    return moves


def _best(label: str, puzzle: Puzzle, settle: bool) -> Best:
    tree = tree_of(puzzle)
    try:
        top, moves = tree.solve()
        return Best(top, _surest_shots(tree) if puzzle.game == "bobble" else moves, exact=True)
    except TooLarge:
        if not settle:
            raise TooLarge(
                f"{label}: This puzzle is too large to search in full. "
                "Add --best-found for a good line of play that may not be the best."
            ) from None
    with naming(label):
        return Best(*tree.best_found(), exact=False)


def solve(
    puzzles: Mapping[str, Puzzle], settle: bool, workers: Workers, progress: Progress
) -> list[Best]:
    """With `settle`, a puzzle that is too large gets the best line found rather than TooLarge."""
    jobs = [partial(_best, label, puzzle, settle) for label, puzzle in puzzles.items()]
    return workers.map(call, jobs, progress)


def _play(
    label: str, puzzle: Puzzle, player: Player, plays: int, seed: int, start: int
) -> tuple[Tally, Best | None]:
    with naming(label):
        scores = tree_of(puzzle).scores(player, plays, chance(seed, 0, start))
    return tally(scores), None if start else _best(label, puzzle, settle=True)


def analyze(
    puzzles: Mapping[str, Puzzle],
    player: Player,
    plays: int,
    seed: int,
    workers: Workers,
    log: bool,
    progress: Progress,
) -> list[Analysis]:
    """A puzzle's result does not depend on the others that are analyzed with it."""
    starts = range(0, plays, PLAYS_A_JOB)
    jobs = [
        partial(_play, label, puzzle, player, min(PLAYS_A_JOB, plays - start), seed, start)
        for label, puzzle in puzzles.items()
        for start in starts
    ]
    results = iter(workers.map(call, jobs, progress))
    found = []
    for label, puzzle in puzzles.items():
        tallies, (best, *_) = zip(*(next(results) for _ in starts), strict=True)
        played: Tally = sum(tallies, Counter())
        top = max(best.max_score, *played)
        found.append(Analysis(label, puzzle, player, best, played, top, log))
    return found


class Difficulty(NamedTuple):
    """Each is the share of the top score that is lost to that kind of error alone."""

    strategy: float
    dexterity: float


def difficulty(
    game: str, tree: Tree, top: float, plays: int, random: np.random.Generator
) -> Difficulty:
    """Strategy fails in two ways, weighed equally: not looking ahead, and misjudging a move."""

    def loss(player: Player) -> float:
        return float(1 - tree.scores(player, plays, random).mean() / top)

    strategy = (loss(Player(depth=1)) + loss(Player(strategy_error=MISJUDGEMENT * top))) / 2
    return Difficulty(strategy, loss(Player(dexterity_error=CLUMSINESS[game])))
