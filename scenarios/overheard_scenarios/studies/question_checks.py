"""Checks that each question can be asked and answered, and spells answers as they are stored."""

from collections.abc import Iterator

from overheard_client.protocol.strings import name_key
from overheard_scenarios.findings import Findings
from overheard_scenarios.problems import Place, quote
from overheard_scenarios.studies.model import Question, Study, When
from overheard_scenarios.studies.texts import placed_questions
from overheard_scenarios.value_errors import describe

_ONLY_FOR = {
    "choices": ("likert", "choice"),
    "several": ("choice",),
    "least": ("number",),
    "most": ("number",),
    "not_above": ("number",),
    "compare": ("likert", "number"),
    "codes": ("text",),
}


def with_questions_checked(study: Study, findings: Findings) -> Study:
    rating = {place: it for place, it in placed_questions(study) if place[0] == "rating"}
    survey = {place: it for place, it in placed_questions(study) if place[0] == "survey"}
    places: dict[str, Place] = {}
    for place, question in (rating | survey).items():
        if findings.intact(*place, "id") and places.setdefault(question.id, place) != place:
            line = findings.line((*places[question.id], "id"))
            findings.add((*place, "id"), f"duplicate id: another question has it, on line {line}")
    checked_rating = list(_checked(rating, places, findings))
    checked = _checked(survey, places, findings)
    sections = [
        section.model_copy(update={"questions": [next(checked) for _ in section.questions]})
        for section in study.survey
    ]
    return study.model_copy(update={"rating": checked_rating, "survey": sections})


def _checked(
    questions: dict[Place, Question], places: dict[str, Place], findings: Findings
) -> Iterator[Question]:
    """One questionnaire: the rating, or all of the survey's pages."""
    earlier: dict[str, tuple[Place, Question]] = {}
    every_id_read = all(findings.intact(*place, "id") for place in questions)
    for place, question in questions.items():
        if not question.text:
            findings.add((*place, "text"), "a question needs some text")
        if findings.intact(*place, "type"):
            _check_keys(question, place, findings)
        when, expect = question.when, question.expect
        if when and when.question in earlier:
            source_place, source = earlier[when.question]
            if _readable(source_place, findings):
                when = _checked_when(when, source, (*place, "when"), findings)
        elif when and every_id_read:
            cause = _not_earlier(when.question, place, places, findings)
            findings.add((*place, "when", "question"), cause)
        limit = question.not_above
        if limit and limit in earlier and earlier[limit][1].type != "number":
            findings.add((*place, "not_above"), f"{quote(limit)} is not a number question")
        elif limit and limit not in earlier and every_id_read:
            findings.add((*place, "not_above"), _not_earlier(limit, place, places, findings))
        if expect is not None and _readable(place, findings):
            expect = _as_stored(expect, question, (*place, "expect"), findings)
        earlier.setdefault(question.id, (place, question))
        yield question.model_copy(update={"when": when, "expect": expect})


def _readable(place: Place, findings: Findings) -> bool:
    """Whether it is known which answers this question takes."""
    return all(findings.intact(*place, key) for key in ("type", "choices", "least", "most"))


def _check_keys(question: Question, place: Place, findings: Findings) -> None:
    def refuse(key: str, cause: str) -> None:
        findings.add((*place, key), cause)
        findings.mark_broken((*place, key))

    for key, types in _ONLY_FOR.items():
        given = getattr(question, key) != Question.model_fields[key].default
        if given and question.type not in types:
            kinds = " or ".join(types)
            refuse(key, f'only a {kinds} question has `{key}`, but its `type` is "{question.type}"')
    if question.type == "choice" and not question.choices:
        refuse("choices", 'a choice question needs some, as in choices = ["Yes", "No"]')
    if question.type == "likert" and len(question.choices) == 1:
        refuse("choices", "a scale needs at least two labels")
    if question.least is not None and question.most is not None and question.least > question.most:
        refuse("most", f"this is below `least` ({question.least:g})")
    if question.compare and question.expect is not None:
        refuse("compare", "an attention check is not an outcome to compare")
    for key in ("choices", "codes"):
        folded = [name_key(label) for label in getattr(question, key)]
        for n, label in enumerate(folded):
            if not label:
                findings.add((*place, key, n), "this needs some text")
            elif label in folded[:n]:
                findings.add((*place, key, n), f"{quote(label)} is in this list twice")


def _not_earlier(id: str, place: Place, places: dict[str, Place], findings: Findings) -> str:
    if id not in places:
        return findings.unknown("question", id, places)
    if places[id] == place:
        return "a question cannot depend on itself"
    if places[id][0] != place[0]:
        return f"{quote(id)} is in the {places[id][0]}; a question can only depend on its own form"
    line = findings.line((*places[id], "id"))
    return f"{quote(id)} comes later, on line {line}; a question can only depend on an earlier one"


def _checked_when(when: When, source: Question, place: Place, findings: Findings) -> When:
    if when.answers and source.type == "text":
        cause = f"{quote(source.id)} is free text; without `answers`, any answer shows this"
        findings.add((*place, "answers"), cause)
        return when
    if when.at_least is not None:
        highest = len(source.labels) if source.type == "likert" else source.most
        if source.type not in ("likert", "number"):
            cause = f"{quote(source.id)} is a {source.type} question, so its answer is no number"
            findings.add((*place, "at_least"), cause)
        elif when.answers:
            findings.add((*place, "at_least"), "give `answers` or `at_least`, but not both")
        elif highest is not None and when.at_least > highest:
            findings.add((*place, "at_least"), f"{quote(source.id)} only goes up to {highest:g}")
    answers = [
        _as_stored(answer, source, (*place, "answers", n), findings)
        for n, answer in enumerate(when.answers)
    ]
    return when.model_copy(update={"answers": answers})


def _as_stored(
    answer: float | str, question: Question, place: Place, findings: Findings
) -> float | str:
    """A choice is stored as the question spells it, and a point on a scale as its number."""
    labels, kind = question.labels, question.type
    text = answer if isinstance(answer, str) else f"{answer:.15g}"
    folded = [name_key(label) for label in labels]
    if kind == "text":
        return text
    if kind == "number":
        least = -float("inf") if question.least is None else question.least
        most = float("inf") if question.most is None else question.most
        if isinstance(answer, str):
            hint = "; it takes a number without quotes"
        elif least <= answer <= most:
            return answer
        else:
            hint = f"; its least is {least:g}" if answer < least else f"; its most is {most:g}"
    elif kind == "likert" and answer in range(1, len(labels) + 1):
        return answer
    elif name_key(text) in folded and (kind == "choice" or isinstance(answer, str)):
        n = folded.index(name_key(text))
        return labels[n] if kind == "choice" else float(n + 1)
    elif kind == "likert":
        hint = f"; it takes a number from 1 to {len(labels)}, or a label such as {quote(labels[0])}"
    else:
        hint = findings.hint(f"choice of {question.id}", text, labels)
    shown = describe(answer).removeprefix("the text ").removesuffix(".0")
    findings.add(place, f"nobody can answer {shown} to {quote(question.id)}{hint}")
    return answer
