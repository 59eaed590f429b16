"""The measures of a town's lies, for its author to read."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from overheard_lab.output.text_tables import aligned
from overheard_lab.playtest.lies.measures import MEASURES
from overheard_lab.playtest.pooling import VERDICTS, heading, target


def lines(result: dict[str, Any]) -> Iterator[str]:
    yield heading(result)
    yield ""
    shown = {
        key: found
        for key, found in result["measures"].items()
        if result["controls"] or key != "wrong_beliefs_control"
    }
    rows = [("", "Found", "Target", "", "From"), *(_row(key, it) for key, it in shown.items())]
    yield from aligned(rows, "<><<<")
    reasons = sum((Counter(run["reasons"]) for run in result["runs"]), Counter[str]())
    yield ""
    given = ", ".join(f"{reason} {count:,}" for reason, count in reasons.most_common())
    yield f"Lies by reason: {given}." if given else "Nobody lied."
    yield "The targets are those set for Bentham. --json has each seed's figures."


def _row(key: str, found: dict[str, Any]) -> tuple[str, ...]:
    is_share = "count" in found and "against" not in found
    value = "none" if found["value"] is None else f"{found['value']:{'.1%' if is_share else '.2f'}}"
    aim = target(found, ("{:.0%}" if is_share else "{:g}").format)
    return MEASURES[key].title, value, aim, VERDICTS[found["met"]], _basis(key, found)


def _basis(key: str, found: dict[str, Any]) -> str:
    if "against_n" in found:
        return "{count:,} of {n:,}, and {against:,} of {against_n:,}".format(**found)
    if "against" in found:
        return "{count:,} and {against:,}, of {n:,}".format(**found)
    if "count" in found:
        return "{count:,} of {n:,}".format(**found)
    return f"{found['n']:,} {'sources' if key == 'trust' else 'pairs'}"
