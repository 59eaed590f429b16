"""Which questions are shown, and what counts as an answer."""

import unicodedata
from collections.abc import Mapping, Sequence

from overheard_scenarios.studies.model import ANSWER_LENGTH, Answer, Question, Study
from overheard_server.studies.refusals import StudyRefusal

_LARGEST = 1e12


def shown(questions: Sequence[Question], given: Mapping[str, Answer]) -> list[Question]:
    """A question that hangs on a hidden one is hidden too."""
    visible: dict[str, Question] = {}
    for question in questions:
        when = question.when
        value = given.get(when.question) if when and when.question in visible else None
        values: Sequence[object] = value if isinstance(value, list) else [value]
        if when and when.answers:
            values = [each for each in values if each in when.answers]
        if when and when.at_least is not None:
            values = [n for n in values if isinstance(n, int | float) and n >= when.at_least]
        if when is None or (value is not None and values):
            visible[question.id] = question
    return list(visible.values())


def check_limit(
    question: Question, asked: Sequence[Question], given: Mapping[str, Answer], wording: Study
) -> None:
    """Raises Refused if its answer is above that of its `not_above`, when both are shown."""
    visible = {each.id: each for each in asked}
    if question.id not in visible or (other := visible.get(question.not_above or "")) is None:
        return
    value, limit = given.get(question.id), given.get(other.id)
    # Its own `least` is always allowed, or there might be no answer that lets them go on.
    if value == question.least:
        return
    if isinstance(value, int | float) and isinstance(limit, int | float) and value > limit:
        raise StudyRefusal(
            "bad_request",
            "study-answer-above",
            question=wording.question(question.id).text,
            other=wording.question(other.id).text,
            limit=limit,
        )


def checked(question: Question, value: object) -> Answer | None:
    """The answer as it is kept, or None for a blank. Raises Refused."""
    if value is None or value == [] or (isinstance(value, str) and not value.strip()):
        return None
    if question.type == "text":
        return _text(value)
    if question.type == "choice":
        picked = value if question.several and isinstance(value, list) else [value]
        if not all(each in question.choices for each in picked):
            raise StudyRefusal("bad_request", "study-answer-not-option")
        ordered = [choice for choice in question.choices if choice in picked]
        return ordered if question.several else ordered[0]
    if question.type == "likert":
        if type(value) is not int or not 1 <= value <= len(question.labels):
            raise StudyRefusal("bad_request", "study-answer-not-point")
        return value
    least = -_LARGEST if question.least is None else question.least
    most = _LARGEST if question.most is None else question.most
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
        raise StudyRefusal("bad_request", "study-answer-not-number", least=least, most=most)
    return int(value) if value == int(value) else value


def _text(value: object) -> str:
    if not isinstance(value, str) or len(value) > ANSWER_LENGTH:
        raise StudyRefusal("bad_request", "study-answer-too-long", count=ANSWER_LENGTH)
    text = unicodedata.normalize("NFC", value).replace("\r\n", "\n")
    unfit = ("Cc", "Cs")
    return "".join(" " if c not in "\n\t" and unicodedata.category(c) in unfit else c for c in text)
