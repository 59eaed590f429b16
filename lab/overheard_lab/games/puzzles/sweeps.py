"""The sweeps behind the page: errors, awareness, populations and scoring systems."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from operator import call
from random import Random
from statistics import fmean
from typing import Any

import numpy as np

from overheard_lab.games.puzzles.analysis import (
    Analysis,
    Difficulty,
    chance,
    difficulty,
    naming,
    tree_of,
)
from overheard_lab.games.puzzles.scores import Summary, Tally, summarize, tally
from overheard_lab.progress import Progress
from overheard_lab.workers import Workers
from overheard_minigames import Puzzle
from overheard_minigames.generating import GAMES, PuzzleShape
from overheard_minigames.players import Player
from overheard_minigames.populations import Kind, Populations
from overheard_minigames.scoring import Scoring
from overheard_minigames.tree import TooLarge, Tree

SIDE = 11
AWARENESS = (0, 0.25, 0.5, 0.75, 1, 1.5, 2, 3)
AWARE_OF = (0.2, 0.4, 0.8)  # Fractions of the largest dexterity error.
SYSTEMS = ("flat", "linear", "quadratic", "exponential")
AS_WRITTEN = "as written"
COMPANIONS = 15
MOST_PLAYS = 10_000
PLAYS_TO_COMPARE = 200
PLAYS_TO_JUDGE = 2_000


@dataclass(frozen=True)
class Trial:
    """One puzzle under one scoring system."""

    strategy: float
    dexterity: float
    populations: dict[str, float]
    unique_scores: int
    is_subject: bool


@dataclass(frozen=True)
class Sweeps:
    subject: Analysis
    plays: int
    strategy_errors: list[float]
    dexterity_errors: list[float]
    heat: list[list[float | None]]  # A row for each dexterity error.
    awareness: dict[float, list[Summary]]  # By dexterity error.
    populations: dict[str, Summary]
    systems: dict[str, list[Trial]]
    given: int
    generated: int
    # None where the reference players cannot play it: in another game, or a puzzle too large.
    difficulty: Difficulty | None

    def comparison(self) -> list[dict[str, Any]]:
        """Each scoring system's means over the puzzles."""
        return [
            {
                "system": name,
                "puzzles": len(trials),
                "strategy_difficulty": fmean(trial.strategy for trial in trials),
                "dexterity_difficulty": fmean(trial.dexterity for trial in trials),
                "unique_scores": fmean(trial.unique_scores for trial in trials),
                "populations": {
                    who: fmean(trial.populations[who] for trial in trials)
                    for who in self.populations
                },
            }
            for name, trials in self.systems.items()
        ]

    def as_json(self) -> dict[str, Any]:
        def brief(summary: Summary) -> dict[str, Any]:
            mean = summary.normalized_mean_score
            return {"normalized_mean_score": mean, "interval": summary.interval}

        return {
            "difficulty": self.difficulty and self.difficulty._asdict(),
            "heat_map": {
                "plays": self.plays,
                "strategy_errors": self.strategy_errors,
                "dexterity_errors": self.dexterity_errors,
                "normalized_mean_scores": self.heat,
            },
            "awareness": [
                {"dexterity_error": error, "awareness": awareness, **brief(summary)}
                for error, summaries in self.awareness.items()
                for awareness, summary in zip(AWARENESS, summaries, strict=True)
            ],
            "populations": {name: brief(summary) for name, summary in self.populations.items()},
            "scoring_systems": self.comparison(),
        }


def _row(puzzle: Puzzle, players: list[Player], plays: int, seed: int, row: int) -> list[Tally]:
    # A row's players share their luck, which makes the differences between them clearer.
    tree = tree_of(puzzle)
    return [tally(tree.scores(player, plays, chance(seed, 3, row))) for player in players]


def _mixture(
    tree: Tree, kinds: Sequence[Kind], plays: int, deepest: int | None, random: np.random.Generator
) -> Tally:
    shares = np.cumsum([0, *(kind.share for kind in kinds)])
    played: Tally = Counter()
    for kind, count in zip(kinds, np.diff(np.rint(shares / shares[-1] * plays)), strict=True):
        depth = min(kind.depth or deepest, deepest) if deepest else kind.depth
        most = tree.ranges(depth)
        errors = kind.strategy * most.strategy, kind.dexterity * most.dexterity
        played += tally(tree.scores(Player(*errors, kind.awareness, depth), int(count), random))
    return played


def _population(subject: Analysis, kinds: Sequence[Kind], plays: int, seed: int) -> Tally:
    deepest = None if subject.best.exact else subject.player.depth
    return _mixture(tree_of(subject.puzzle), kinds, plays, deepest, chance(seed, 4))


def _difficulty(subject: Analysis, seed: int) -> Difficulty | None:
    game = subject.puzzle.game
    if not (game in GAMES and subject.best.exact and subject.top > 0):
        return None
    return difficulty(game, tree_of(subject.puzzle), subject.top, PLAYS_TO_JUDGE, chance(seed, 6))


def _trial(
    puzzle: Puzzle, populations: Populations, seed: int, number: int, is_subject: bool
) -> Trial | None:
    tree, random = Tree(puzzle), chance(seed, 5, number)
    try:
        top = tree.solve().max_score
    except TooLarge:
        return None
    if top <= 0:
        return None
    played = {
        name: _mixture(tree, kinds, PLAYS_TO_COMPARE, None, random)
        for name, kinds in populations.items()
    }
    return Trial(
        *difficulty(puzzle.game, tree, top, PLAYS_TO_COMPARE, random),
        {name: fmean(scores.elements()) / top for name, scores in played.items()},
        len(set().union(*played.values())),
        is_subject,
    )


def _companions(puzzle: Puzzle, seed: int) -> list[Puzzle]:
    """Random puzzles like this one, but small enough to search quickly."""
    state, random = puzzle.start().state(), Random(seed)
    width, pieces = min(len(state["board"][0]), 10), min(max(len(state["queue"]), 3), 4)
    shape = PuzzleShape(puzzle.game, width, pieces=pieces, scoring=puzzle.table.get("scoring"))
    return [shape.draw(random) for _ in range(COMPANIONS)]


def _rescored(puzzles: list[Puzzle], extra: Mapping[str, Scoring]) -> dict[str, list[Puzzle]]:
    """The puzzles under each system. Their own is listed apart if it is none of the others."""

    def points(among: list[Puzzle]) -> list[list[int]]:
        return [puzzle.start().state()["scoring"] for puzzle in among]

    systems = {
        name: [puzzle.with_scoring(scoring) for puzzle in puzzles]
        for name, scoring in {**{name: name for name in SYSTEMS}, **extra}.items()
    }
    own = next((name for name in systems if points(systems[name]) == points(puzzles)), None)
    systems.pop(own or "", None)
    return {f"{own}, {AS_WRITTEN}" if own else AS_WRITTEN: puzzles, **systems} if puzzles else {}


def run_sweeps(
    analyses: list[Analysis],
    populations: Populations,
    scorings: Mapping[str, Scoring],
    seed: int,
    workers: Workers,
    progress: Progress,
) -> Sweeps:
    """Sweeps the first puzzle, and compares scoring systems over all those of its game."""
    subject = analyses[0]
    puzzle, player, plays = subject.puzzle, subject.player, min(subject.played.total(), MOST_PLAYS)
    most = tree_of(puzzle).ranges(player.depth)
    # A game that does not say how moves slip has one row, and no use for awareness.
    across, up = (sorted({round(end * n / (SIDE - 1), 6) for n in range(SIDE)}) for end in most)
    aware_of = [most.dexterity * share for share in AWARE_OF if most.dexterity]
    rows = [[replace(player, strategy_error=s, dexterity_error=d) for s in across] for d in up]
    rows += [[replace(player, dexterity_error=d, awareness=a) for a in AWARENESS] for d in aware_of]

    alike = [one for one in analyses if one.puzzle.game == puzzle.game and puzzle.game in GAMES]
    given = [one.puzzle for one in alike if one.best.exact and one.top > 0]
    generated = _companions(puzzle, seed) if alike and len(given) < 2 else []
    systems = _rescored(given + generated, scorings)
    compared = bool(given) and given[0] is puzzle

    jobs: list[Callable[[], Any]] = [
        *(partial(_row, puzzle, row, plays, seed, number) for number, row in enumerate(rows)),
        *(partial(_population, subject, kinds, plays, seed) for kinds in populations.values()),
        *(
            partial(_trial, rescored, populations, seed, number, number == 0 and compared)
            for among in systems.values()
            for number, rescored in enumerate(among)
        ),
        partial(_difficulty, subject, seed),
    ]
    with naming(subject.label):
        results = iter(workers.map(call, jobs, progress))
    swept = [next(results) for _ in rows]
    cells, curves = swept[: len(up)], swept[len(up) :]
    mixed = {name: next(results) for name in populations}
    trials = {name: [next(results) for _ in among] for name, among in systems.items()}

    tallies = *mixed.values(), *(played for row in swept for played in row)
    subject = replace(subject, top=max(subject.top, *map(max, tallies)))
    describe = partial(summarize, top=subject.top, log=subject.log)
    return Sweeps(
        subject=subject,
        plays=plays,
        strategy_errors=across,
        dexterity_errors=up,
        heat=[[describe(cell).normalized_mean_score for cell in row] for row in cells],
        awareness={d: [*map(describe, row)] for d, row in zip(aware_of, curves, strict=True)},
        populations={name: describe(played) for name, played in mixed.items()},
        systems={name: [*filter(None, found)] for name, found in trials.items() if any(found)},
        given=len(given),
        generated=len(generated),
        difficulty=next(results),
    )
