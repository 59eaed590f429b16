"""Rude players try to spoil a town for the rest. See docs/reference/playtest.md."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from overheard_client import Refused
from overheard_lab.playtest.rude import delay, doors, items, memory, purses, quests, rank
from overheard_lab.playtest.rude.trial import NoAttempt, NotApplicable, Setup, Trial
from overheard_lab.progress import Progress, no_progress
from overheard_lab.simulation.crashes import Crashes
from overheard_lab.simulation.garbage_collection import rare_garbage_collection
from overheard_scenarios import Scenario

AIMS = {
    "delay": delay.AIM,
    "quests": quests.AIM,
    "doors": doors.AIM,
    "items": items.AIM,
    "memory": memory.AIM,
    "rank": rank.AIM,
    "purses": purses.AIM,
}
HELD, SUCCEEDED, NO_ATTEMPT, NOT_APPLICABLE = "held", "succeeded", "no attempt", "does not apply"


def rude_playtest(
    scenario: Scenario,
    minutes: float = 12,
    seed: int = 0,
    aims: Collection[str] = (),
    crowd: int = 450,
    progress: Progress = no_progress,
) -> dict[str, Any]:
    """Try each way to each of `aims`, or to all. `progress` is told how many of how many."""
    chosen = {key: aim for key, aim in AIMS.items() if key in aims or not aims}
    total = sum(len(aim.ways) for aim in chosen.values())
    trials: list[dict[str, Any]] = []
    with rare_garbage_collection(), TemporaryDirectory() as folder:
        setup = Setup(scenario, minutes, seed, crowd, Path(folder))
        for key, aim in chosen.items():
            polite, unplayed, why = _run(aim.polite, setup)
            limit = None if polite is None else round(aim.limit(polite))
            for way, trial in aim.ways.items():
                progress(len(trials), total)
                rude, verdict, note = (None, unplayed, why) if unplayed else _run(trial, setup)
                if rude is not None and limit is not None:
                    verdict = SUCCEEDED if rude > limit else HELD
                figures = {"unit": aim.unit, "polite": polite, "limit": limit, "rude": rude}
                trials.append({"aim": key, "way": way, **figures, "verdict": verdict, "note": note})
    passed = all(trial["verdict"] in (HELD, NOT_APPLICABLE) for trial in trials)
    run = {"scenario": scenario.name, "minutes": minutes, "seed": seed}
    return {**run, "trials": trials, "passed": passed}


def _run(trial: Trial, setup: Setup) -> tuple[int | None, str, str]:
    """Its figure, or else the verdict on a trial that has none, and a note."""
    try:
        with Crashes() as crashes:
            figure = trial(setup)
    except NotApplicable as lack:
        return None, NOT_APPLICABLE, str(lack)
    except (NoAttempt, Refused, ConnectionError, TimeoutError) as error:
        return None, NO_ATTEMPT, str(error) or "it ran out of time"
    if crashes.errors:
        return None, NO_ATTEMPT, f"a bot or a rule crashed with {crashes.errors[0]!r}"
    return round(figure.value), "", figure.note


def lines(result: dict[str, Any]) -> Iterator[str]:
    """The result, for a town's author to read."""
    trials = result["trials"]
    yield f"{result['scenario']}: rude players, seed {result['seed']}."
    width = max(len(trial["way"]) for trial in trials)
    for aim, group in groupby(trials, lambda trial: trial["aim"]):
        ways = list(group)
        first = ways[0]
        yield ""
        if first["polite"] is None:
            yield f"{AIMS[aim].title}: {first['verdict']}, as {first['note']}"
            continue
        yield f"{AIMS[aim].title} ({first['unit']})"
        yield f"  {'polite play':<{width}}  {first['polite']:>7,}  the limit is {first['limit']:,}"
        for trial in ways:
            figure = "" if trial["rude"] is None else f"{trial['rude']:,}"
            verdict = SUCCEEDED.upper() if trial["verdict"] == SUCCEEDED else trial["verdict"]
            yield f"  {trial['way']:<{width}}  {figure:>7}  {verdict}: {trial['note']}"
    counts = Counter(trial["verdict"] for trial in trials)
    yield ""
    yield "Trials: " + ", ".join(f"{verdict} {count}" for verdict, count in counts.items()) + "."
