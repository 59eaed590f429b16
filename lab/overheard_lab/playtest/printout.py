"""A play-test's result, for its author to read."""

from collections.abc import Iterator
from statistics import median
from typing import Any

from overheard_lab.output.prose import few
from overheard_lab.output.text_tables import aligned, clock
from overheard_lab.playtest.hard_stages import hard_stage_lines
from overheard_lab.playtest.laws import law_lines

_CATEGORIES = {
    "rooms": "Rooms",
    "items": "Items",
    "actions": "Actions",
    "stations": "Stations",
    "aims": "Aims",
    "quests": "Quest kinds",
    "stages": "Stage kinds",
}
_MEASURES = {
    "achiever": "quests {quests}, rank {rank}, gold {gold}",
    "explorer": "rooms {rooms}, the last at {last}, rank {rank}",
    "discoverer": "kinds of thing {kinds}, interactions {interactions}, places {places}",
    "estimator": "interactions estimated {estimates}",
}
_EFFECTS = ("gold", "rank", "goods")
_MOST_CAUSES, _MOST_NAMES, _MOST_ESTIMATES = 12, 8, 12


def lines(result: dict[str, Any]) -> Iterator[str]:
    testers, minutes = result["testers"], result["minutes"]
    length = "1 minute" if minutes == 1 else f"{minutes:g} minutes"
    yield f"{result['scenario']}: {len(testers)} testers for {length}, seed {result['seed']}."
    yield ""
    yield from aligned([("", "Reached", "Median", "Last"), *_coverage(result)], "<>><")
    yield ""
    yield from list(_misses(result)) or ["The testers reached everything.", ""]
    given = [entry for entry in result["quests"] if entry["reached"] is not None]
    if unfinished := [entry["name"] for entry in given if not entry["completed"]]:
        yield f"Quest kinds offered to testers but never completed: {few(unfinished, _MOST_NAMES)}"
        yield ""
    if result["hard_stages"]:
        yield from [*hard_stage_lines(result["hard_stages"]), ""]
    yield from law_lines(result["laws"])
    yield from aligned([_tester(tester) for tester in testers], "<<<")
    yield from _estimates(result["estimates"])


def _coverage(result: dict[str, Any]) -> Iterator[tuple[str, ...]]:
    for category, title in _CATEGORIES.items():
        firsts = [(e["reached"], e["name"]) for e in result[category] if e["reached"] is not None]
        times = ("", "")
        if firsts:
            when, name = max(firsts)
            times = clock(median(when for when, _ in firsts)), f"{clock(when):>5} {name}"
        if result[category]:
            yield title, f"{len(firsts)} of {len(result[category])}", *times


def _misses(result: dict[str, Any]) -> Iterator[str]:
    for category, title in _CATEGORIES.items():
        groups: dict[tuple[bool, str], list[str]] = {}
        for entry in result[category]:
            if entry["cause"]:
                key = entry["cast_reached"] is not None, entry["cause"]
                groups.setdefault(key, []).append(entry["name"])
        if groups:
            yield f"{title} never reached"
            ordered = sorted(groups.items(), key=lambda group: group[0][0])
            for (by_cast, cause), names in ordered[:_MOST_CAUSES]:
                yield f"  {few(names, _MOST_NAMES)}{' (cast only)' if by_cast else ''}: {cause}"
            if rest := sum(len(names) for _, names in ordered[_MOST_CAUSES:]):
                yield f"  and {rest} more, which --json lists"
            yield ""


def _tester(tester: dict[str, Any]) -> tuple[str, ...]:
    measure = _MEASURES[tester["role"]].format(**tester, last=clock(tester["last_new_room"]))
    return tester["name"], tester["faction"] or "", measure


def _estimates(rows: list[dict[str, Any]]) -> Iterator[str]:
    """Each action that ever gained or lost anything, by its most telling target."""

    def weight(row: dict[str, Any]) -> tuple[bool, bool, float]:
        effect = sum(abs(row[name]) for name in _EFFECTS)
        return row["pump"], effect > 0, effect * row["samples"] + row["failed"]

    best = {row["action"]: row for row in sorted(rows, key=weight) if weight(row)[2]}
    shown = sorted(best.values(), key=weight, reverse=True)[:_MOST_ESTIMATES]
    if not shown:
        return
    yield ""
    head = ("Mean effect of", "Tries", "Gold", "Rank", "Goods", "Failed", "Refused", "Mostly as")
    yield from aligned([head, *(_estimate(row) for row in rows if row in shown)], "<>>>>>><")
    yield f"--json has all {len(rows)} interactions, and when each thing was first reached."
    for row in rows:
        if row["pump"]:
            rate = f"{row['gold_per_minute']:,.0f}"
            yield f"Money pump: {_interaction(row)} can be repeated for {rate} gold a minute."


def _interaction(row: dict[str, Any]) -> str:
    return f"{row['action']} ({row['target']})" if row["target"] else str(row["action"])


def _estimate(row: dict[str, Any]) -> tuple[str, ...]:
    effects = (f"{row[name]:+.1f}" if row[name] else "." for name in _EFFECTS)
    shares = (f"{row[name]:.0%}" if row[name] else "." for name in ("failed", "refused"))
    commonest = next(iter(row["refusals"]), "")
    return _interaction(row), str(row["samples"]), *effects, *shares, commonest
