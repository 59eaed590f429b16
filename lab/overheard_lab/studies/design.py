"""Which comparisons a study makes, and which of them it named beforehand as its primary ones."""

from itertools import combinations
from math import ceil
from typing import NamedTuple

from overheard_lab.studies.power import MIDDLING_EFFECT
from overheard_scenarios.studies.model import Question, Study


class Comparison(NamedTuple):
    """A question's answers in `condition`, less those in `against`."""

    question: str
    condition: str
    against: str


def outcomes(study: Study) -> list[tuple[str, Question]]:
    """The questions to compare, each with its source: "rating" or "survey"."""
    asked = [("rating", q) for q in study.rating] + [("survey", q) for q in study.questions]
    named = study.primary and study.primary.question
    marked = [(source, q) for source, q in asked if q.compare or q.id == named]
    scales = [(source, q) for source, q in asked if q.type == "likert" and q.expect is None]
    return sorted(marked, key=lambda each: each[1].id != named) or scales


def pairs(study: Study) -> list[tuple[str, str]]:
    """Each condition and the one that is taken from it. Those with the control come first."""
    names = sorted(study.conditions, key=lambda name: name != study.control)
    found = [(later, earlier) for earlier, later in combinations(names, 2)]
    if study.primary is None:
        return found
    first = study.primary.condition, study.primary.against
    return [first, *(pair for pair in found if set(pair) != set(first))]


def primary(study: Study) -> list[Comparison]:
    """The one in `[primary]`. Without that table, all on the questions marked `compare`."""
    if named := study.primary:
        return [Comparison(named.question, named.condition, named.against)]
    marked = (question for _, question in outcomes(study) if question.compare)
    return [Comparison(question.id, *pair) for question in marked for pair in pairs(study)]


def family(study: Study) -> int:
    """How many comparisons the study's main result is corrected for."""
    return len(primary(study)) or len(outcomes(study)) * len(pairs(study))


def planned_effect(study: Study) -> float:
    return study.primary.effect if study.primary else MIDDLING_EFFECT


def planned_worlds(study: Study) -> int:
    """In each condition, if the study's places go to full groups."""
    return ceil(study.places / study.group_size) // len(study.conditions)
