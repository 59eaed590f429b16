"""A study's report: its figures as plain data, and one HTML page made of them."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from overheard_lab.output.charts import style
from overheard_lab.output.html_page import template
from overheard_lab.studies.coding import read_codes
from overheard_lab.studies.exclusions import Exclusions
from overheard_lab.studies.report import charts, wording
from overheard_lab.studies.report.answers import LIES, PLAY, STORIES, Answers
from overheard_lab.studies.report.effects import CLEAR, MOST_COMPARISONS, effects
from overheard_lab.studies.report.flow import analysed, flow
from overheard_lab.studies.tables import StudyTables
from overheard_scenarios.studies.summary import language_of
from overheard_server.history.claims import LABELS_MEASURE


def figures(
    tables: StudyTables, coded: Sequence[Path] = (), *, keep_inattentive: bool = False
) -> dict[str, Any]:
    """All that the page shows. It holds no free answer and no participant's id."""
    study = tables.plan.study
    answers = Answers(tables, analysed(tables, keep_inattentive))
    coding = _coding(tables, answers, coded) if coded else None
    counts, found = flow(tables, keep_inattentive), effects(answers)
    attention: dict[str, Any] = {
        "checks": sum(q.expect is not None for q in (*study.rating, *study.questions)),
        "kept": keep_inattentive,
        "findings_changed": None,
        "otherwise": None,
    }
    if counts["inattentive"]["all"] and found["questions"]:
        otherwise = effects(Answers(tables, analysed(tables, not keep_inattentive)))
        pairs = zip(_main(found), _main(otherwise), strict=True)
        attention["findings_changed"] = sum(_outcome(a) != _outcome(b) for a, b in pairs)
        if found["family"] == 1 and _main(otherwise)[0]["difference"] is not None:
            [attention["otherwise"]] = _main(otherwise)
    sections = [(section.name, "survey", section.questions) for section in study.survey]
    if study.rating:
        sections.insert(0, ("After each quest", "rating", study.rating))
    made = {
        "name": study.name,
        "synthetic": tables.synthetic,
        "language": tables.plan.shown.language,
        "written_in": study.language,
        "language_in_words": language_of(tables.plan),
        "conditions": list(study.conditions),
        "control": study.control,
        "group_size": study.group_size,
        "flow": counts,
        "attention": attention,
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
        "quest_splits": [f"by_{column}" for column in answers.quest_splits()],
        "play": answers.play(),
        "branches": answers.branches(),
        "coding": coding,
    }
    return {"finding": wording.finding(made), **made}


def page(found: Mapping[str, Any]) -> str:
    names = ("clause", "estimate", "interval", "number", "p_value", "signed")
    filters = {name: getattr(wording, name) for name in names}
    with style():
        drawn = _charts(found, found["synthetic"])
    return template(__name__, "study.html", **filters).render(
        found,
        primary=wording.comparisons(found["effects"], primary=True),
        exploratory=wording.comparisons(found["effects"], primary=False),
        charts=drawn,
        measures=PLAY | STORIES | LIES,
        labels_measure=LABELS_MEASURE,
        most=MOST_COMPARISONS,
        version=version("overheard"),
    )


def headline(found: Mapping[str, Any]) -> list[str]:
    """For the terminal."""
    counts = found["flow"]
    lines = ["The data are synthetic."] if found["synthetic"] else []
    lines.append(found["finding"])
    lines.append(
        f"Analysed: {counts['analysed']['all']:,} of {counts['entered']['all']:,} who entered."
    )
    if counts["left_out"]:
        reasons = "; ".join(f"{loss['words']}, {loss['all']:,}" for loss in counts["left_out"])
        lines.append(f"Seated, and left out: {reasons}.")
    return lines


def _coding(tables: StudyTables, answers: Answers, sheets: Sequence[Path]) -> dict[str, Any]:
    """The sheets hold the answers of the excluded too, which go as a withdrawal's would."""
    left_out = {who["id"]: "" for who in tables.participants if who["id"] not in answers.people}
    people = [
        who | {"status": "withdrawn"} if who["id"] in left_out else who
        for who in tables.participants
    ]
    left = replace(Exclusions(left_out).applied(tables), participants=people)
    found = asdict(read_codes(left, sheets))
    shown = {key: found[key] for key in ("coders", "questions", "agreement")}
    return shown | {"left_out": found["withdrawn"]}


def _main(compared: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    """The primary comparisons, or without any the exploratory ones."""
    return [row for _, row in wording.comparisons(compared, primary=bool(compared["primary"]))]


def _outcome(row: Mapping[str, Any]) -> str | None:
    return row["verdict"] if row["verdict"] in CLEAR else None


def _charts(found: Mapping[str, Any], synthetic: bool) -> dict[str, Any]:
    compared = found["effects"]["questions"]

    def bars(questions: list[Any], splits: list[str], unit: str) -> list[str]:
        scales = (question for question in questions if question["type"] == "likert")
        answered = (q for q in scales if any(bar["n"] for bar in q[splits[0]].values()))
        return [charts.likert(question, splits, unit, synthetic) for question in answered]

    def forests(primary: bool) -> list[str]:
        own = [[row for row in q["comparisons"] if row["primary"] == primary] for q in compared]
        limit = charts.axis_limit([row for rows in own for row in rows])
        return [
            charts.forest(question, rows, limit, synthetic)
            for question, rows in zip(compared, own, strict=True)
            if any(row["standardised"] is not None for row in rows)
        ]

    named = compared[0]["id"] if found["effects"]["primary"] == 1 else None
    outcome = [q for section in found["sections"] for q in section["questions"] if q["id"] == named]
    by_group, by_quest = ["by_condition", "by_faction"], found["quest_splits"]
    return {
        "flow": charts.flow(found["flow"], synthetic) if found["flow"]["entered"]["all"] else None,
        "primary": forests(primary=True),
        "outcome": next(iter(bars(outcome, ["by_condition"], "people")), None),
        "exploratory": forests(primary=False),
        "sections": [bars(each["questions"], by_group, "people") for each in found["sections"]],
        "by_quest": bars(found["by_quest"], by_quest, "ratings"),
    }
