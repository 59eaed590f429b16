"""The pool of agents reports on one level: who won, what nobody reached, what each sprite does."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from overheard_lab.games.vgdl import plays
from overheard_lab.games.vgdl.encounters import Encounters, Meeting, Met, probe_run, shares
from overheard_lab.games.vgdl.plays import Budget, Outcome, Play, Source
from overheard_lab.games.vgdl.ranking import GOALS
from overheard_lab.games.vgdl.sprites import describe_sprites
from overheard_lab.games.vgdl.tournament import Tournament
from overheard_lab.progress import Progress, no_progress
from overheard_lab.workers import Workers
from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.agents import CONTROLLERS
from overheard_minigames.vgdl.state import Level

RANDOM_PLAYS = 100


class ProbedRun(NamedTuple):
    play: Play
    outcome: Outcome
    actions: list[str]
    met: dict[Meeting, Encounters]


def evaluate(
    source: Source,
    budget: Budget,
    runs: int,
    seed: int,
    workers: Workers,
    progress: Progress = no_progress,
) -> dict[str, Any]:
    """As JSON values."""
    pool = Tournament([source], CONTROLLERS, list(GOALS), budget, runs, seed).plays()
    plays.check([source], [], [])
    level, probed = source.load(), workers.map(_play_and_probe, pool, progress)
    chance = _random_wins(level, seed)
    trying = [run.outcome.won for run in probed if run.play.heuristic == "WMH"]
    wins = [(f"{p.controller} with {p.heuristic}", p.luck, a) for p, o, a, _ in probed if o.won]
    quickest = min(
        wins + [("random play", *win) for win in chance], key=lambda win: len(win[2]), default=None
    )
    met = _pooled(probed)
    return {
        "game": source.name,
        "level": source.origins[1],
        "seed": seed,
        "cap": source.cap,
        **budget._asdict(),
        "runs": runs,
        "played": len(probed),
        "wins": len(wins),
        "won": bool(quickest),
        "quickest_win": quickest
        and dict(zip(("player", "seed", "actions"), quickest, strict=True)),
        "difficulty": difficulty(fmean(trying), len(chance) / RANDOM_PLAYS, bool(quickest)),
        "playing_to_win": _rate(sum(trying), len(trying)),
        "random_play": _rate(len(chance), RANDOM_PLAYS),
        "agents": _agents(probed),
        **_reach_map(level, probed, met),
        **describe_sprites(level, [run.outcome for run in probed], met),
    }


def difficulty(trying: float, chance: float, won: bool) -> str:
    """From the shares won by playing to win and by random play, and whether anyone won."""
    if chance >= 0.5:
        return "trivial"
    if trying >= 0.75:
        return "easy"
    if trying >= 0.35:
        return "middling"
    return "hard" if won else "unbeaten"


def _play_and_probe(play: Play) -> ProbedRun:
    run = plays.run(play)
    actions = list(run.actions)
    met = probe_run(play.game.load(), play.luck, actions)
    return ProbedRun(play, Outcome.of(run), actions, met)


def _random_wins(level: Level, seed: int) -> list[tuple[int, list[str]]]:
    dice, wins = Random(f"random play {seed}"), []
    for _ in range(RANDOM_PLAYS):
        state, actions = level.start(luck := dice.getrandbits(31)), list[str]()
        while not state.over:
            # A few at a time, since the avatar may change and gain an action.
            actions += dice.choices(state.actions, k=10)
            state.advance_all(actions[-10:])
        if state.result == "win":
            wins.append((luck, actions[: state.tick]))
    return wins


def _rate(wins: int, runs: int) -> dict[str, Any]:
    from scipy.stats import binomtest

    interval = binomtest(wins, runs).proportion_ci(method="wilson")
    return {"wins": wins, "runs": runs, "interval": [round(float(end), 4) for end in interval]}


def _agents(probed: Sequence[ProbedRun]) -> list[dict[str, Any]]:
    grouped = defaultdict(list)
    for play, outcome, *_ in probed:
        grouped[play.controller, play.heuristic].append(outcome)
    return [
        {
            "controller": controller,
            "heuristic": heuristic,
            "runs": len(runs),
            "wins": sum(run.won for run in runs),
            "score": fmean(run.score for run in runs),
            "ticks": fmean(run.ticks for run in runs),
            "cells": fmean(len(run.visited) for run in runs),
        }
        for (controller, heuristic), runs in grouped.items()
    ]


def _pooled(probed: Sequence[ProbedRun]) -> Met:
    """Ticks in which several sprites were met count only for one that was never met alone."""
    sums: dict[Meeting, Encounters] = defaultdict(Encounters)
    for run in probed:
        for meeting, found in run.met.items():
            sums[meeting].update(found)
    met: Met = defaultdict(dict)
    for (type, kind, _), found in sorted(sums.items()):
        met[type][kind] = found
    return dict(met)


def _reach_map(level: Level, probed: Sequence[ProbedRun], met: Met) -> dict[str, Any]:
    """A cell is shut if nobody entered it and it holds a fixture that blocks the way."""
    types, columns = level.description.types, level.columns
    fixtures = {"wall"} - met.keys()
    for name, kinds in met.items():
        blocks = shares(kinds.get("collision", Encounters())).get(("blocks", ""), 0)
        seen = {word for found in kinds.values() for word, _ in shares(found)}
        lasting = types[name].behaves in v.STANDING and not seen & {"removed", "becomes", "moved"}
        if lasting and blocks >= 0.5:
            fixtures.add(name)
    cells = [(cell % columns, cell // columns) for cell in range(columns * level.rows)]
    counts = Counter(cell for run in probed for cell in run.outcome.visited)
    shut = {cells[cell] for name, cell in level.layout.placed if name in fixtures}
    marks = ["." if counts[cell] else "#" if cell in shut else "?" for cell in cells]
    return {
        "map": ["".join(marks[row : row + columns]) for row in range(0, len(cells), columns)],
        "reached": [[*cell, counts[cell]] for cell in cells if counts[cell]],
        "never_reached": [
            list(cell) for cell, mark in zip(cells, marks, strict=True) if mark == "?"
        ],
    }
