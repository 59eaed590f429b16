"""Every controller with every heuristic on every game, and the tables that come of it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import sqrt
from pathlib import Path
from statistics import fmean, variance
from typing import Any

from overheard_lab.games.vgdl import measures, plays, ranking, run_log
from overheard_lab.games.vgdl.plays import Budget, Outcome, Play, Source
from overheard_lab.games.vgdl.reference import Reference, Truth
from overheard_lab.progress import Progress
from overheard_lab.workers import Workers
from overheard_minigames import GameError

MOST_RUNS = 200_000
# By game, heuristic and controller.
Cells = dict[tuple[str, str, str], list[Outcome]]


@dataclass(frozen=True)
class Tournament:
    games: Sequence[Source]
    controllers: Sequence[str]
    heuristics: Sequence[str]
    budget: Budget
    runs: int
    seed: int = 0

    def plays(self) -> list[Play]:
        """Each cell's first run comes before any second, so that a short wait gives a result."""
        axes = range(self.runs), self.games, self.heuristics, self.controllers
        count = self.runs * len(self.games) * len(self.heuristics) * len(self.controllers)
        if count > MOST_RUNS:
            raise GameError(f"That makes {count:,} runs, and the limit is {MOST_RUNS:,}.")
        return [Play(game, c, h, self.budget, self.seed, n) for n, game, h, c in product(*axes)]


def play_tournament(
    tournament: Tournament, path: Path, workers: Workers, progress: Progress
) -> Cells:
    """Plays the runs that the journal at `path` lacks."""
    every = tournament.plays()
    plays.check(tournament.games, tournament.controllers, tournament.heuristics)
    with run_log.opened(path) as kept:
        done = kept.read({play.key for play in every})
        waiting = [play for play in every if play.key not in done]
        progress(len(done), len(every))
        for index, outcome in plays.run_all(waiting, workers):
            kept.add(waiting[index], outcome)
            done[waiting[index].key] = outcome
            progress(len(done), len(every))
    cells: Cells = defaultdict(list)
    for play in every:
        cells[play.game.name, play.heuristic, play.controller].append(done[play.key])
    return dict(cells)


def results(tournament: Tournament, cells: Cells, reference: Reference) -> dict[str, Any]:
    """As JSON values. `navigable_cells`, `keh_truth` and `means` have a reference file's form."""
    names = [game.name for game in tournament.games]
    pooled: dict[str, list[Outcome]] = defaultdict(list)
    for (name, _, _), runs in cells.items():
        pooled[name] += runs
    navigable = {
        name: reference.navigable_cells.get(name)
        or max(1, len({cell for run in pooled[name] for cell in run.visited}))
        for name in names
    }
    truth = {
        name: reference.keh_truth.get(name) or measures.pooled_truth(pooled[name]) for name in names
    }
    ranker = _Ranker(tournament, cells, navigable, truth)
    means = {heuristic: ranker.means(heuristic) for heuristic in tournament.heuristics}
    return {
        "games": names,
        "runs": tournament.runs,
        **tournament.budget._asdict(),
        "cap": tournament.games[0].cap,
        "seed": tournament.seed,
        "tables": {h: ranker.table(h, means[h], reference) for h in tournament.heuristics},
        "derived": {
            "navigable_cells": [name for name in names if name not in reference.navigable_cells],
            "keh_truth": [name for name in names if not reference.keh_truth.get(name)],
        },
        "navigable_cells": navigable,
        "keh_truth": truth,
        "means": means,
    }


@dataclass
class _Ranker:
    tournament: Tournament
    cells: Cells
    navigable: dict[str, int]
    truth: dict[str, Truth]

    def means(self, heuristic: str, runs: slice = slice(None)) -> ranking.Games:
        return {
            game: measures.of_game(
                ranking.goal_of(heuristic),
                {c: self.cells[game, heuristic, c][runs] for c in self.tournament.controllers},
                self.navigable[game],
                self.truth[game],
            )
            for game in self.navigable
        }

    def table(self, heuristic: str, means: ranking.Games, reference: Reference) -> dict[str, Any]:
        goal = ranking.goal_of(heuristic)
        alone = [
            ranking.totals(goal, self.means(heuristic, slice(run, run + 1)))
            for run in range(self.tournament.runs)
        ]
        theirs = self._theirs(reference, heuristic)
        return {
            "goal": goal,
            "standings": ranking.standings(goal, means),
            "points": {game: ranking.points(goal, own) for game, own in means.items()},
            "points_by_run": {c: [run[c] for run in alone] for c in self.tournament.controllers},
            "overall": {
                measure: {c: self._overall(heuristic, c, measure) for c in alone[0]}
                for measure in ("win_rate", "explored")
            },
            "reference": ranking.standings(goal, theirs) if theirs else None,
            "reference_means": theirs,
        }

    def _theirs(self, reference: Reference, heuristic: str) -> ranking.Games | None:
        """The reference's means for just these games and controllers, if it has them all."""
        games = reference.means.get(heuristic, {})
        try:
            return {
                g: {c: games[g][c] for c in self.tournament.controllers} for g in self.navigable
            }
        except KeyError:
            return None

    def _overall(self, heuristic: str, controller: str, measure: str) -> dict[str, float | None]:
        """A percentage over these games, and its standard error from their runs' spread."""
        games = [
            [
                100 * (measures.of_run(run, navigable)[measure] or 0)
                for run in self.cells[game, heuristic, controller]
            ]
            for game, navigable in self.navigable.items()
        ]
        runs = self.tournament.runs
        error = sqrt(sum(map(variance, games)) / runs) / len(games) if runs > 1 else None
        return {"mean": fmean(map(fmean, games)), "standard_error": error}
