"""Warnings about a valid study, and estimates of how long it takes."""

import re
from collections.abc import Iterable, Iterator
from math import ceil
from pathlib import Path

from babel import Locale

from overheard_scenarios.problems import Problem
from overheard_scenarios.studies.loading import read_text
from overheard_scenarios.studies.model import Plan, Question, Study
from overheard_scenarios.text_files import read_file
from overheard_scenarios.toml_syntax import STRING_OR_COMMENT
from overheard_scenarios.translations.files import FILE_BYTES, translation_files

# Rules of thumb, not measurements.
WORDS_PER_MINUTE = 200
CLOSED_SECONDS, FREE_SECONDS = 10, 45

_BLANK = re.compile(r"\[\[\s*+BLANK\b:?([^\[\]]*+)", re.IGNORECASE)
_FLUENT_COMMENT = re.compile(r"^#.*", re.MULTILINE)
_BY_MODEL = re.compile(r"^#+ *model-translated", re.IGNORECASE | re.MULTILINE)


def blanks(path: Path) -> Iterator[Problem]:
    """Each [[BLANK: ...]] that a participant would see."""
    text, line, counted = read_text(path), 1, 0
    strings = (it for it in STRING_OR_COMMENT.finditer(text) if not it[0].startswith("#"))
    for string in strings:
        for blank in _BLANK.finditer(text, string.start(), string.end()):
            line, counted = line + text.count("\n", counted, blank.start()), blank.start()
            yield Problem(str(path), line, "still blank", " ".join(blank[1].split())[:200])


def shown_blanks(path: Path, plan: Plan) -> Iterator[Problem]:
    """Those of its translation, if it runs from one."""
    if plan.shown.language.partition("-")[0] == plan.study.language.partition("-")[0]:
        yield from blanks(path)
    for file in translation_files([path], plan.shown.language):
        text = _FLUENT_COMMENT.sub("", read_file(file, FILE_BYTES, "the file is too large"))
        for blank in _BLANK.finditer(text):
            line = text.count("\n", 0, blank.start()) + 1
            yield Problem(str(file), line, "still blank", " ".join(blank[1].split())[:200])


def unchecked_translations(path: Path, language: str) -> Iterator[str]:
    """A translation says so of itself, until whoever has checked it deletes the line."""
    for file in translation_files([path], language):
        if _BY_MODEL.search(read_file(file, FILE_BYTES, "the file is too large")):
            yield (
                f"{file} is model-translated. A person who knows the language must check its "
                "consent form, questions and scales before use, and then delete the line that "
                "says so."
            )


def doubts(plan: Plan) -> Iterator[str]:
    """What is allowed, but is seldom meant."""
    study, keys = plan.study, list(plan.towns)
    for n, key in enumerate(keys):
        if twin := next((k for k in keys[:n] if plan.towns[k] == plan.towns[key]), None):
            yield f"The conditions {twin} and {key} are the same."
    marked = any(question.compare for question in (*study.rating, *study.questions))
    if len(keys) > 1 and not (study.primary or marked):
        yield "There is no [primary] table, so the study has no primary outcome."
    yield from _points_and_labels(study)
    if study.drop_out_minutes > study.play_minutes:
        yield "Nobody can drop out, since `drop_out_minutes` is above `play_minutes`."
    if study.entry != "links" and not study.completion_url:
        yield "For Prolific, set `completion_url`, or participants will have no code for it."
    if study.entry != "links" and not study.incomplete_url:
        yield "For Prolific, set `incomplete_url`, or those who leave early must ask for their pay."


def _points_and_labels(study: Study) -> Iterator[str]:
    """A bare number counts a scale's points from 1, so on a scale from 0 the 7 is labelled "6"."""
    questions = {question.id: question for question in (*study.rating, *study.questions)}
    for question in questions.values():
        named = [("expect", question, question.expect)]
        if when := question.when:
            named += [("when", questions[when.question], n) for n in (*when.answers, when.at_least)]
        for key, scale, point in named:
            if scale.type == "likert" and isinstance(point, float) and point >= 1:
                label, score = scale.labels[ceil(point) - 1], scale.scores[ceil(point) - 1]
                if score != ceil(point):
                    yield f'The `{key}` of {question.id} means the point labelled "{label}".'


def language_of(plan: Plan) -> str:
    """As in "Spanish (es), translated from English (en)"."""
    shown, written = (
        f"{Locale('en').languages.get(code.partition('-')[0], code)} ({code})"
        for code in (plan.shown.language, plan.study.language)
    )
    return shown if shown == written else f"{shown}, translated from {written}"


def reading_minutes(study: Study) -> float:
    texts = (study.consent, study.instructions, study.debriefing)
    return sum(len(text.split()) for text in texts) / WORDS_PER_MINUTE


def survey_minutes(study: Study) -> tuple[float, float]:
    """With only what everybody must answer, and with every question."""

    def minutes(questions: Iterable[Question]) -> float:
        return sum(FREE_SECONDS if q.type == "text" else CLOSED_SECONDS for q in questions) / 60

    required = [q for q in study.questions if q.required and not q.when]
    return minutes(required), minutes(study.questions)
