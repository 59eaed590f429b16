"""A study's design, power and length in words, for `overheard check`."""

from collections.abc import Iterator
from math import ceil

from overheard_client.text.plurals import counted
from overheard_client.words.sources import ENGLISH
from overheard_lab.studies.design import outcomes, pairs, planned_effect, planned_worlds, primary
from overheard_lab.studies.power import ICC, RETENTION, power, worlds_needed
from overheard_scenarios.model import Scenario
from overheard_scenarios.studies.model import Plan, Study
from overheard_scenarios.studies.summary import language_of, reading_minutes, survey_minutes


def summary(plan: Plan) -> Iterator[tuple[str, str]]:
    """Each line, with its heading or none."""
    study, any_lies = plan.study, any(town.rules.lies for town in plan.towns.values())
    for n, (key, condition) in enumerate(study.conditions.items()):
        own = [table for table, keys in condition.overrides.items() if not _only_lies(keys)]
        lies = "with lies" if plan.towns[key].rules.lies else "no lies"
        parts = [
            plan.towns[key].name,
            _generators(plan.towns[key]),
            lies if any_lies or len(own) < len(condition.overrides) else "",
            f"its own {' and '.join(own)}" if own else "",
            "the control" if key == study.control else "",
        ]
        yield "" if n else "Conditions", f"{key}: {', '.join(filter(None, parts))}"
    if {study.language, plan.shown.language} != {ENGLISH}:
        yield "Language", language_of(plan)
    least = study.least_group_size or study.group_size
    short = f" (at least {least})" if least < study.group_size else ""
    worlds = planned_worlds(study)
    filled = f"{counted(study.places, 'place')} fill about {counted(worlds, 'world')} a condition"
    yield "Groups", f"of {study.group_size}{short}; {filled}"
    survey = f"{len(study.questions)} on {counted(len(study.survey), 'page')}"
    asked = [*study.rating, *study.questions]
    checks = counted(sum(question.expect is not None for question in asked), "attention check")
    yield "Questions", f"{len(study.rating)} after each quest, then {survey}, with {checks}"
    yield from _comparisons(study)
    yield from _power(study, worlds)
    yield from _length(plan.shown)


def _generators(town: Scenario) -> str:
    named = (member.settings.get("generator") for member in town.cast if member.leader)
    names = " and ".join(dict.fromkeys(str(name) for name in named if name))
    return names and f"{names} quests"


def _only_lies(overrides: object) -> bool:
    return isinstance(overrides, dict) and [key.lower() for key in overrides] == ["lies"]


def _comparisons(study: Study) -> Iterator[tuple[str, str]]:
    if named := study.primary:
        yield "Primary", f"{named.question}, in {named.condition} against {named.against}"
        if others := len(outcomes(study)) * len(pairs(study)) - 1:
            ids = ", ".join(question.id for _, question in outcomes(study))
            yield "Exploratory", f"{others:,} more, on {ids}"
    else:
        marked = (question.id for _, question in outcomes(study) if question.compare)
        yield "Compared", ", ".join(marked) or "nothing"


def _power(study: Study, worlds: int) -> Iterator[tuple[str, str]]:
    if family := len(primary(study)):
        effect = planned_effect(study)
        design = effect, study.group_size, ICC, family
        chance = power(worlds, *design, retention=RETENTION)
        needed = worlds_needed(*design, retention=RETENTION)
        found = f"{chance:.0%} to find an effect of d = {effect:g}"
        yield "Power", f"{found}, if {RETENTION:.0%} of seats give an answer"
        if family > 1:
            yield "", f"correcting for {counted(family, 'comparison')}; a [primary] table names one"
        if worlds < needed:
            places = counted(needed * study.group_size * len(study.conditions), "place")
            yield "", f"that is too little: 80% needs {places}"


def _length(study: Study) -> Iterator[tuple[str, str]]:
    reading, (least, most) = ceil(reading_minutes(study)), map(ceil, survey_minutes(study))
    fixed = reading + study.play_minutes
    total = _span(ceil(fixed + least), ceil(fixed + most + study.wait_minutes))
    sooner = ", or less with quick quests" if study.play_quests else ""
    yield "Length", f"about {total} minutes{sooner}"
    parts = f"reading {reading}, waiting up to {study.wait_minutes:g}, play {study.play_minutes:g}"
    yield "", f"{parts}, survey {_span(least, most)}"


def _span(least: int, most: int) -> str:
    return str(least) if least == most else f"{least} to {most}"
