"""The measures of a town's lies, pooled over seeds, each with its target."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from overheard_lab.playtest.lies.counts import Counts
from overheard_lab.playtest.pooling import Figure, judged, share

Runs = Sequence[Counts]


class Measure(NamedTuple):
    title: str
    figure: Callable[[Runs, Runs], Figure]
    least: float | None = None
    most: float | None = None


def _total(runs: Runs, name: str) -> int:
    return sum(getattr(run, name) for run in runs)


def _share(part: str, whole: str) -> Callable[[Runs, Runs], Figure]:
    return lambda runs, controls: share(_total(runs, part), _total(runs, whole))


def _against_first_account(runs: Runs, controls: Runs) -> Figure:
    wrong, otherwise = _total(runs, "wrong_beliefs"), _total(runs, "wrong_by_first_account")
    counts = {"count": wrong, "against": otherwise, "n": _total(runs, "beliefs")}
    return wrong / otherwise if otherwise else None, counts


def _against_control(runs: Runs, controls: Runs) -> Figure:
    """As shares, since the two towns come to hold different numbers of beliefs."""
    wrong, held = _total(runs, "wrong_beliefs"), _total(runs, "beliefs")
    otherwise, held_otherwise = _total(controls, "wrong_beliefs"), _total(controls, "beliefs")
    value = (wrong / held) / (otherwise / held_otherwise) if held and otherwise else None
    return value, {"count": wrong, "n": held, "against": otherwise, "against_n": held_otherwise}


def _correlation(points: list[tuple[float, float]]) -> Figure:
    from scipy.stats import spearmanr

    trust, accuracy = [it[0] for it in points], [it[1] for it in points]
    varies = len(points) > 2 and len(set(trust)) > 1 and len(set(accuracy)) > 1
    return float(spearmanr(trust, accuracy).statistic) if varies else None, {"n": len(points)}


def _by_source(runs: Runs, controls: Runs) -> Figure:
    return _correlation([(fmean(it.trust), it.accuracy) for run in runs for it in run.sources])


def _by_pair(runs: Runs, controls: Runs) -> Figure:
    sources = [source for run in runs for source in run.sources]
    return _correlation([(trust, it.accuracy) for it in sources for trust in it.trust])


MEASURES = {
    "false_claims": Measure(
        "Claims about crimes that are false",
        _share("false_crime_claims", "crime_claims"),
        0.05,
        0.25,
    ),
    "lies_passed_on": Measure(
        "Lies that somebody else passes on", _share("lies_passed_on", "lies"), 0.2
    ),
    "liars_accused": Measure("Liars who are accused", _share("liars_accused", "liars"), 0.25, 0.75),
    "wrongful_arrests": Measure(
        "Arrests that are wrongful", _share("wrongful_arrests", "arrests"), 0.03, 0.2
    ),
    "wrong_beliefs": Measure(
        "Wrong beliefs, against the first account's", _against_first_account, most=0.5
    ),
    "wrong_beliefs_control": Measure(
        "Wrong beliefs, against credulous bots'", _against_control, most=0.5
    ),
    "trust": Measure("Rank correlation of trust with accuracy", _by_source, 0.5),
    "trust_by_pair": Measure("  for each bot and source apart", _by_pair),
    "truths_given_up": Measure(
        "True first accounts that are given up", _share("truths_given_up", "right_by_first_account")
    ),
    "unjust_accusations": Measure(
        "Accusations that are unjust", _share("unjust_accusations", "accusations")
    ),
    "overturned": Measure(
        "Wrongful arrests that are overturned", _share("wrongful_overturned", "wrongful_arrests")
    ),
}


def measures(runs: Runs, controls: Runs) -> dict[str, dict[str, Any]]:
    """`controls` is empty, or has a run for each of `runs`."""
    found = {}
    for key, (_, figure, least, most) in MEASURES.items():
        by_seed = [figure([run], controls[at : at + 1])[0] for at, run in enumerate(runs)]
        found[key] = {**judged(figure(runs, controls), least, most), "by_seed": by_seed}
    return found
