"""What is worth saying of a study that has no mistakes."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from overheard_scenarios.problems import Problem
from overheard_scenarios.studies.loading import read_text
from overheard_scenarios.studies.model import Plan, Question, Study
from overheard_scenarios.syntax import PROSE

# Rules of thumb, not measurements.
WORDS_PER_MINUTE = 200
CLOSED_SECONDS, FREE_SECONDS = 10, 45

_BLANK = re.compile(r"\[\[\s*+BLANK\b:?([^\[\]]*+)", re.IGNORECASE)


def blanks(path: Path) -> Iterator[Problem]:
    """Each [[BLANK: ...]] that a participant would see."""
    text, line, counted = read_text(path), 1, 0
    for string in (each for each in PROSE.finditer(text) if not each[0].startswith("#")):
        for blank in _BLANK.finditer(text, string.start(), string.end()):
            line, counted = line + text.count("\n", counted, blank.start()), blank.start()
            yield Problem(str(path), line, "still blank", " ".join(blank[1].split())[:200])


def doubts(plan: Plan) -> Iterator[str]:
    """What is allowed, but is seldom meant."""
    study, keys = plan.study, list(plan.towns)
    for n, key in enumerate(keys):
        if twin := next((k for k in keys[:n] if plan.towns[k] == plan.towns[key]), None):
            yield f"The conditions {twin} and {key} are the same."
    if len(keys) > 1 and not any(q.compare for q in (*study.rating, *study.questions)):
        yield "No question has `compare = true`, so the study has no primary outcome."
    if study.drop_out_minutes > study.play_minutes:
        yield "Nobody can drop out, since `drop_out_minutes` is above `play_minutes`."
    if study.entry != "links" and not study.completion_url:
        yield "For Prolific, set `completion_url`, or participants will have no way back to it."


def reading_minutes(study: Study) -> float:
    texts = (study.consent, study.instructions, study.debriefing)
    return sum(len(text.split()) for text in texts) / WORDS_PER_MINUTE


def survey_minutes(study: Study) -> tuple[float, float]:
    """With only what everybody must answer, and with every question."""

    def minutes(questions: Iterable[Question]) -> float:
        return sum(FREE_SECONDS if q.type == "text" else CLOSED_SECONDS for q in questions) / 60

    return minutes(q for q in study.questions if q.required and not q.when), minutes(
        study.questions
    )
