"""A study's report: its figures as plain data, and one HTML page made of them."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from itertools import groupby
from pathlib import Path
from typing import Any

from overheard_lab.report import templates
from overheard_lab.report.charts import style
from overheard_lab.studies.coding import read_codes
from overheard_lab.studies.report import charts
from overheard_lab.studies.report.answers import PLAY, Answers
from overheard_lab.studies.report.effects import MOST_COMPARISONS, effects
from overheard_lab.studies.report.flow import analysed, flow
from overheard_lab.studies.tables import StudyTables

__all__ = ["figures", "headline", "page"]

_FOREST_ROWS = 36


def figures(
    tables: StudyTables, coded: Sequence[Path] = (), *, keep_inattentive: bool = False
) -> dict[str, Any]:
    """All that the page shows. It holds no free answer and no participant's id."""
    study = tables.plan.study
    answers = Answers(tables, analysed(tables, keep_inattentive))
    coding = _coding(tables, answers, coded) if coded else None
    counts, found = flow(tables, keep_inattentive), effects(answers)
    changed = None
    if counts["inattentive"]["all"] and found["questions"]:
        otherwise = effects(Answers(tables, analysed(tables, not keep_inattentive)))
        changed = len(_findings(found) ^ _findings(otherwise))
    sections = [(section.name, "survey", section.questions) for section in study.survey]
    if study.rating:
        sections.insert(0, ("After each quest", "rating", study.rating))
    return {
        "name": study.name,
        "synthetic": tables.synthetic,
        "conditions": list(study.conditions),
        "control": study.control,
        "group_size": study.group_size,
        "flow": counts,
        "attention": {
            "checks": sum(q.expect is not None for q in (*study.rating, *study.questions)),
            "kept": keep_inattentive,
            "findings_changed": changed,
        },
        "effects": found,
        "sections": [
            {"name": name, "questions": [answers.describe(source, q) for q in asked]}
            for name, source, questions in sections
            if (asked := [q for q in questions if q.expect is None])
        ],
        "by_quest": [
            answers.by_quest(question)
            for question in study.rating
            if question.type in ("likert", "number") and question.expect is None
        ],
        "play": answers.play(),
        "coding": coding,
    }


def page(found: Mapping[str, Any]) -> str:
    pages = templates(__name__)
    pages.filters.update(signed=charts.signed, interval=charts.interval, p=_p, number=_number)
    with style():
        drawn = _charts(found, found["synthetic"])
    return pages.get_template("study.html").render(
        found, charts=drawn, measures=PLAY, most=MOST_COMPARISONS
    )


def headline(found: Mapping[str, Any]) -> str:
    counts, compared = found["flow"], found["effects"]
    words = f"Analysed: {counts['analysed']['all']:,} of {counts['entered']['all']:,} who entered."
    if compared["questions"] and compared["out_of_reach"] == compared["family"]:
        words += " There are too few worlds to tell the conditions apart."
    elif compared["questions"]:
        words += f" Significant differences: {compared['significant']} of {compared['family']}."
    return f"The data are synthetic. {words}" if found["synthetic"] else words


def _coding(tables: StudyTables, answers: Answers, sheets: Sequence[Path]) -> dict[str, Any]:
    """The sheets hold the answers of the excluded too, which go as a withdrawal's would."""
    kept = answers.people
    left = replace(
        tables,
        participants=[
            who if who["id"] in kept else who | {"status": "withdrawn"}
            for who in tables.participants
        ],
        responses=[row for row in tables.responses if row["participant"] in kept],
        quest_ratings=[row for row in tables.quest_ratings if row["participant"] in kept],
    )
    found = asdict(read_codes(left, sheets))
    shown = {key: found[key] for key in ("coders", "questions", "agreement")}
    return shown | {"left_out": found["withdrawn"]}


def _findings(found: Mapping[str, Any]) -> set[tuple[str, ...]]:
    return {
        (question["source"], question["id"], row["condition"], row["against"], row["verdict"])
        for question in found["questions"]
        for row in question["comparisons"]
        if row["verdict"] in ("higher", "lower")
    }


def _charts(found: Mapping[str, Any], synthetic: bool) -> dict[str, Any]:
    def bars(questions: list[Any], panels: dict[str, list[str]]) -> list[str]:
        first = next(iter(panels.values()))[0]
        answered = [
            q for q in questions if q["type"] == "likert" and any(b["n"] for b in q[first].values())
        ]
        scales = groupby(answered, lambda question: question["labels"])
        return [charts.likert(list(alike), panels, synthetic) for _, alike in scales]

    compared = [
        question
        for question in found["effects"]["questions"]
        if any(row["standardised"] is not None for row in question["comparisons"])
    ]
    each = max(1, _FOREST_ROWS // len(compared[0]["comparisons"])) if compared else 1
    by_group = {"By condition": ["by_condition"], "By faction": ["by_faction"]}
    by_quest = {"By kind": ["by_kind"], "By outcome, and by reason": ["by_outcome", "by_own_deed"]}
    return {
        "flow": charts.flow(found["flow"], synthetic) if found["flow"]["entered"]["all"] else None,
        "forests": [
            charts.forest(compared[at : at + each], synthetic)
            for at in range(0, len(compared), each)
        ],
        "sections": [bars(section["questions"], by_group) for section in found["sections"]],
        "by_quest": bars(found["by_quest"], by_quest),
    }


def _p(p: float | None) -> str:
    return "" if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 1):g}"
