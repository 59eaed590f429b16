"""`study new`, and what `check` says of a study."""

from collections.abc import Iterator
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from overheard_cli import common
from overheard_cli.authoring import write_new
from overheard_cli.plain import show

if TYPE_CHECKING:
    from overheard_scenarios.studies.model import Plan, Study


def new(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Write a commented study of generated quests, to run or to adapt."""
    from overheard_scenarios.templates import thesis_study

    write_new(path := folder / "study.toml", thesis_study())
    show(f"Wrote {path}. Fill in its blanks, and then: overheard check {folder}")


def check_study(path: Path) -> None:
    from overheard_scenarios.studies.summary import blanks, doubts
    from overheard_server.gateway.startup import rulebook_for

    plan = common.load_plan(path)
    for town in plan.towns.values():
        rulebook_for(town)
    show(f"{plan.study.name} is sound.")
    show(*(f"  {heading:<12}{text}" for heading, text in _design(plan)))
    if remarks := [*map(str, blanks(path)), *doubts(plan)]:
        show("Before you invite anybody:", *(f"  {remark}" for remark in remarks))


def _design(plan: "Plan") -> Iterator[tuple[str, str]]:
    from overheard_lab.studies.design import planned_worlds

    study = plan.study
    for n, (key, condition) in enumerate(study.conditions.items()):
        parts = [
            plan.towns[key].name,
            f"{condition.generator} quests" if condition.generator else "",
            f"its own {' and '.join(condition.overrides)}" if condition.overrides else "",
            "the control" if key == study.control else "",
        ]
        yield "" if n else "Conditions", f"{key}: {', '.join(filter(None, parts))}"
    least = study.least_group_size or study.group_size
    short = f" (at least {least})" if least < study.group_size else ""
    worlds = planned_worlds(study)
    filled = f"{_count(study.places, 'place')} fill about {_count(worlds, 'world')} a condition"
    yield "Groups", f"of {study.group_size}{short}; {filled}"
    survey = f"{len(study.questions)} on {_count(len(study.survey), 'page')}"
    asked = [*study.rating, *study.questions]
    checks = _count(sum(question.expect is not None for question in asked), "attention check")
    yield "Questions", f"{len(study.rating)} after each quest, then {survey}, with {checks}"
    yield from _comparisons(study)
    yield from _power(study, worlds)
    yield from _length(study)


def _comparisons(study: "Study") -> Iterator[tuple[str, str]]:
    from overheard_lab.studies.design import outcomes, pairs

    if named := study.primary:
        yield "Primary", f"{named.question}, in {named.condition} against {named.against}"
        if others := len(outcomes(study)) * len(pairs(study)) - 1:
            ids = ", ".join(question.id for _, question in outcomes(study))
            yield "Exploratory", f"{others:,} more, on {ids}"
    else:
        marked = (question.id for _, question in outcomes(study) if question.compare)
        yield "Compared", ", ".join(marked) or "nothing"


def _power(study: "Study", worlds: int) -> Iterator[tuple[str, str]]:
    from overheard_lab.studies.design import planned_effect, primary
    from overheard_lab.studies.power import ICC, RETENTION, power, worlds_needed

    if family := len(primary(study)):
        effect = planned_effect(study)
        design = effect, study.group_size, ICC, family
        chance = power(worlds, *design, retention=RETENTION)
        needed = worlds_needed(*design, retention=RETENTION)
        found = f"{chance:.0%} to find an effect of d = {effect:g}"
        yield "Power", f"{found}, if {RETENTION:.0%} of seats give an answer"
        if family > 1:
            yield "", f"correcting for {_count(family, 'comparison')}; a [primary] table names one"
        if worlds < needed:
            places = _count(needed * study.group_size * len(study.conditions), "place")
            yield "", f"that is too little: 80% needs {places}"


def _length(study: "Study") -> Iterator[tuple[str, str]]:
    from overheard_scenarios.studies.summary import reading_minutes, survey_minutes

    reading, (least, most) = ceil(reading_minutes(study)), map(ceil, survey_minutes(study))
    fixed = reading + study.play_minutes
    total = _span(ceil(fixed + least), ceil(fixed + most + study.wait_minutes))
    yield (
        "Length",
        f"about {total} minutes{', or less with quick quests' * bool(study.play_quests)}",
    )
    parts = f"reading {reading}, waiting up to {study.wait_minutes:g}, play {study.play_minutes:g}"
    yield "", f"{parts}, survey {_span(least, most)}"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _span(least: int, most: int) -> str:
    return str(least) if least == most else f"{least} to {most}"
