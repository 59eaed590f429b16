"""From a game's runs to the means that are ranked, named as in a reference file."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from overheard_lab.games.vgdl.plays import Outcome
from overheard_lab.games.vgdl.ranking import GOALS, mean
from overheard_lab.games.vgdl.reference import Kind, Truth

Estimates = dict[tuple[str, Kind], tuple[float, float]]


def of_run(run: Outcome, navigable: int) -> dict[str, float | None]:
    return {
        "win_rate": run.won,
        "score": run.score,
        "win_tick": run.ticks if run.won else None,
        "loss_tick": None if run.won else run.ticks,
        "explored": len(run.visited) / navigable,
        **run.tallies,
    }


def of_game(
    goal: str, runs: Mapping[str, Sequence[Outcome]], navigable: int, truth: Truth
) -> dict[str, dict[str, float | None]]:
    """For each controller, the means that the goal ranks."""
    if goal == "KEH":
        return _errors({name: estimates(own) for name, own in runs.items()}, truth)
    means = {}
    for controller, own in runs.items():
        # Cells are averaged before they are divided, so that equal counts tie exactly.
        measured = [of_run(run, 1) for run in own]
        means[controller] = {m: mean(run[m] for run in measured) for m in GOALS[goal].criteria}
        if explored := means[controller].get("explored"):
            means[controller]["explored"] = explored / navigable
    return means


def estimates(runs: Iterable[Outcome]) -> Estimates:
    """Each is the mean over the runs that have it."""
    pooled = defaultdict(list)
    for run in runs:
        for type, kind, outcome, score in run.estimates:
            pooled[type, kind].append((outcome, score))
    return {
        interaction: (fmean(pair[0] for pair in pairs), fmean(pair[1] for pair in pairs))
        for interaction, pairs in sorted(pooled.items())
    }


def pooled_truth(runs: Iterable[Outcome]) -> Truth:
    truth: Truth = {}
    for (type, kind), estimate in estimates(runs).items():
        truth.setdefault(type, {})[kind] = estimate
    return truth


def _errors(guesses: Mapping[str, Estimates], truth: Truth) -> dict[str, dict[str, float | None]]:
    """What only rivals found counts as an estimate of 0. What the truth lacks has no error."""
    found = {pair for own in guesses.values() for pair in own if pair[1] in truth.get(pair[0], {})}

    def error(own: Estimates, pair: tuple[str, Kind]) -> float:
        both = zip(own.get(pair, (0, 0)), truth[pair[0]][pair[1]], strict=True)
        return fmean((guess - true) ** 2 for guess, true in both)

    return {
        controller: {
            "sq_error_missed_as_zero": mean(error(own, pair) for pair in found),
            "interactions": len(own),
            "sq_error": mean(error(own, pair) for pair in found & own.keys()),
        }
        for controller, own in guesses.items()
    }
