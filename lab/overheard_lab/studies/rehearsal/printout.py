"""A rehearsal's findings, for the terminal."""

from collections.abc import Iterator
from typing import Any

from overheard_client.text.plurals import counted
from overheard_lab.output.text_tables import aligned, clock

_MEASURES = {
    "wait_seconds": "Wait for a group",
    "seconds_to_first_quest": "Time to a first quest",
    "quests_ended": "Quests ended",
    "quests_completed": "Quests completed",
    "ratings": "Quests rated",
    "session_seconds": "From link to code",
}


def lines(found: dict[str, Any]) -> Iterator[str]:
    assumed = found["assumptions"]
    effects = ", ".join(f"{name} {size:+g} SD" for name, size in assumed["effects"].items())
    yield f"SYNTHETIC: a rehearsal of {found['study']}, by bots, with seed {assumed['seed']}."
    yield f"Effect planted in the answers: {effects or 'none'}."
    for part in (_flow, _experience, _size):
        yield ""
        yield from part(found)


def _flow(found: dict[str, Any]) -> Iterator[str]:
    def row(name: str, worlds: object, bots: object, counts: dict[str, int]) -> list[object]:
        return [name, worlds, *(counts.get(status, 0) for status in found["statuses"]), bots]

    # Somebody who is still at the survey when all is over has abandoned it.
    heads = ["abandoned" if status == "survey" else status for status in found["statuses"]]
    conditions = found["conditions"]
    rows = [row(name, c["worlds"], c["stand_ins"], c["statuses"]) for name, c in conditions.items()]
    if found["unassigned"]:
        rows.append(row("(no group)", "", "", found["unassigned"]))
    stand_ins = sum(condition["stand_ins"] for condition in conditions.values())
    rows.append(row("All", found["worlds"], stand_ins, found["statuses"]))
    yield from aligned([["Condition", "worlds", *heads, "stand-ins"], *rows])
    if found["turned_away"]:
        yield f"Turned away, since the study's places were taken: {found['turned_away']}."


def _experience(found: dict[str, Any]) -> Iterator[str]:
    completed = found["completed"]
    rows = [
        [label, *(_figure(key, value) for value in completed[key].values())]
        for key, label in _MEASURES.items()
        if completed[key]
    ]
    if rows:
        yield from aligned([["Of those who completed", "least", "median", "most"], *rows])
    else:
        yield "Nobody completed the study. Are there enough participants to make a group in time?"
    if completed["never_offered_a_quest"]:
        yield f"Completed without being offered a quest: {completed['never_offered_a_quest']}."
    if completed["failed_a_check"]:
        yield f"Completed, but failed an attention check: {completed['failed_a_check']}."
    if found["never_shown"]:
        yield f"Questions that nobody was shown: {', '.join(found['never_shown'])}."
    else:
        yield "Every question was shown to somebody."


def _figure(key: str, value: float) -> str:
    return clock(round(value)) if "seconds" in key else f"{value:g}"


def _size(found: dict[str, Any]) -> Iterator[str]:
    if not (size := found["size"]):
        yield "Planning a size needs two conditions, an outcome, and somebody's usable survey."
        return
    yield f"To find an effect {size['power']:.0%} of the time:"
    heads = ["Effect (SD)", "worlds a condition", "worlds", "players", "people to recruit"]
    rows = [[f"{n:,}" for n in need.values()] for need in size["needs"]]
    yield from aligned([heads, *rows])
    yield (
        f"That is with groups of {size['group_size']}, a usable survey from "
        f"{size['retention']:.0%} of seats, an icc of {found['assumptions']['icc']:g}, and "
        f"{counted(size['comparisons'], 'comparison')} to correct for."
    )
    for effect in size["out_of_reach"]:
        yield f"No study of a practical size would find an effect of {effect:g}."
    if short := [need["effect"] for need in size["needs"] if need["players"] > size["places"]]:
        yield f"The study's {size['places']:,} places are too few for an effect of {max(short):g}."
