"""The result of rude play, for a town's author to read."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from overheard_lab.playtest.rude import AIMS, SUCCEEDED


def lines(result: dict[str, Any]) -> Iterator[str]:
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
