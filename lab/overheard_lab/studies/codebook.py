"""What each column of a study's export holds, and what each question asked."""

from collections.abc import Iterator, Mapping
from textwrap import fill
from typing import Any

from overheard_lab.studies.codebook_worlds import TERM, WORLD, WORLD_COLUMNS
from overheard_scenarios.studies.model import Plan, Question, Study
from overheard_scenarios.studies.summary import language_of
from overheard_server.history.claims import LABELS_MEASURE

_SYNTHETIC = "True in a rehearsal, where bots take the place of people."
_ANSWER = {
    "question": "The question's id.",
    "value": "A Likert point from 1, a number, a text, a choice, or the list of those ticked.",
    "label": "The words of a Likert point.",
    "sent": "Always true: what was typed on a page that was never sent is left out.",
}
_SCORE = "What the report averages: a number, or a Likert point as its scale's labels number it."
_LANGUAGE = "The language that the study ran in, as a code such as es."
_WORDING = {
    "language": _LANGUAGE,
    "shown": "The point or choices in the words that they saw. The other columns are untranslated.",
}

# The first two are the worlds' own tables, to which a study adds these.
STUDY_COLUMNS = {
    "worlds": {"condition": "The condition that it was played in.", "synthetic": _SYNTHETIC},
    "agents": {
        "kind": "cast, participant, or stand_in: a bot in an empty or abandoned seat.",
        "participant": "Who played it; null for a bot, and after a withdrawal.",
    },
    "groups": {
        "world": "The group's own world.",
        "condition": "The condition that it was assigned.",
        "stand_ins": "The agents that bots played in place of people.",
        "over": "False while somebody is still playing in it.",
        "synthetic": _SYNTHETIC,
        "block": "Worlds were assigned in blocks that have each condition once. Counted from 1.",
        "withdrawn": "How many of its players withdrew.",
        "language": _LANGUAGE,
    },
    "participants": {
        "id": "A pseudonym. Somebody who withdrew has only this, status and synthetic.",
        "condition": "That of their world; null if they never had one.",
        "faction": "Their character's.",
        "world": "Their group's world.",
        "status": "completed, declined, released, dropped, withdrawn, or the stage they are at.",
        "synthetic": _SYNTHETIC,
        "agent": "Their character, in agents.",
        "ended_at": "The stage at which they declined, were released or dropped out.",
        "stages": "The stages that they reached, in order.",
        **{
            f"seconds_in_{stage}": f"Real time in {words}; null unless they have moved on from it."
            for stage, words in {
                "consent": "the consent page",
                "instructions": "the instructions",
                "waiting": "the waiting room",
                "play": "play",
                "survey": "the survey",
                "debriefing": "the debriefing",
            }.items()
        },
        "seconds_played": "By the world's clock, which stops while the server is down or paused.",
        "seconds_to_first_quest": "From the start of play to the cast's first offer, if any.",
        "idle_seconds": "The sum of stretches of over 30 s with no accepted action or minigame.",
        "actions": "Their actions that the game accepted.",
        "refusals": "Their actions that the game refused, other than for speed or a pause.",
        "refusals_by_code": "The same, by the refusal's code.",
        "quests_offered": "By the cast. Side quests and those between players are not counted.",
        "quests_accepted": "Of those offered.",
        "quests_completed": "Of those accepted, with any that they walked away from.",
        "quests_rated": "Those whose rating was sent.",
        "attention_checks": "Those shown on pages and ratings that they sent.",
        "attention_checks_failed": "Of those, the ones answered wrongly or left blank.",
        "excluded": "Why a file given with --exclude leaves out their answers; otherwise null.",
        "lies_told": (
            "Their tellings that are labelled lie. This and the next two are null if no condition "
            f"has lies. {LABELS_MEASURE}"
        ),
        "lies_heard": "Tellings to them that are labelled lie. One repeated in good faith is not.",
        "false_claims_heard": "Tellings to them that were false, whatever their label.",
        "quests_walked_away": "Of quests_completed, those ended unpaid by a branch.",
        "quest_stages_opened": "In quests_accepted. A quest with a single goal has one.",
        "quest_stages_met": "Of those opened.",
        "choices_offered": "Of the stages opened, those with several branches.",
        "choices_made": "Of those, the ones in which they took a branch.",
        "side_quests": "Townsfolk's quests that they accepted, which are not rated.",
        "language": _LANGUAGE,
    },
    "responses": {
        "participant": "Who answered.",
        **_ANSWER,
        "world": "Their group's world.",
        "synthetic": _SYNTHETIC,
        "score": _SCORE,
        **_WORDING,
    },
    "quest_ratings": {
        "participant": "Who rated it.",
        "world": "Their group's world.",
        "quest": "The quest, in quests.",
        **_ANSWER,
        "synthetic": _SYNTHETIC,
        "title": "The quest's title.",
        "kind": "The quest's kind.",
        "generator": "The generator that made it.",
        "outcome": "completed, walked_away, overtaken, abandoned, withdrawn or expired.",
        "reason": "The event that the giver cited, in facts or inventions; null if there was none.",
        "reason_sentence": "What really happened in that event; null if it was made up.",
        "giver_knew": "What the giver knew of it at the offer.",
        "tellings": "How many it took to first reach the giver; 0 if the giver saw it.",
        "own_deed": "This player did what the reason records, whether the giver knew that or not.",
        "own_target": "It was done to this player, as its victim or its beneficiary.",
        "own_telling": "This player told the giver of it, or of a part of it, before the offer.",
        "score": _SCORE,
        "reason_true": "Whether the giver's version of it was true; null if no condition has lies.",
        "stages": "How many of its stages opened; 1 for a single goal. They are in stages.",
        "choices": "How many of those were choices.",
        "branches": "Each branch that was taken in them, as kind.branch.",
        "own_choice": "Its reason came of this player's choice in an earlier quest.",
        **_WORDING,
    },
    "identities": {
        "participant": "The pseudonym in the other tables; null for somebody who withdrew.",
        "outside_id": "PROLIFIC_PID in lower case, or link: and a one-time link's number.",
        "study_id": "Prolific's STUDY_ID.",
        "session_id": "Prolific's SESSION_ID.",
        "status": "As in participants.",
        "code": "Their completion code, once they have one.",
        "entered": "When they first opened the link, in UTC.",
        "last_stage_began": "When they reached their latest stage, in UTC.",
        "synthetic": _SYNTHETIC,
        "completed": "Whether they finished the survey, even if they then withdrew.",
    },
    "codebook": {
        "table": "The table that has this column, or the answers to this question.",
        "column": "The column's name; null in a question's row.",
        "question": "The question's id; null in a column's row.",
        "text": "What the column holds, or the question as the study's file words it.",
        "section": "The survey's page.",
        "type": "likert, choice, number or text.",
        "labels": "A scale's labels from point 1 upwards, or the choices.",
        "several": "Whether more than one choice could be ticked.",
        "least": "A number's lowest.",
        "most": "A number's highest.",
        "required": "Whether it had to be answered, if it was shown.",
        "when": "The earlier answer that it was shown after.",
        "expect": "An attention check's right answer.",
        "compare": "Whether the report compares conditions on it.",
        "codes": "The categories for coding a free answer.",
        "not_above": "The earlier question whose answer this one could not exceed.",
        "language": _LANGUAGE,
        "shown_text": "The question in the words that participants saw.",
        "shown_labels": "The same for labels, in their order.",
        "shown_section": "The same for section.",
    },
}


def _meaning(table: str, column: str) -> str:
    known = {"world": WORLD, **WORLD_COLUMNS.get(table, {}), **STUDY_COLUMNS.get(table, {})}
    return known.get(column, TERM)


def _questions(study: Study) -> Iterator[tuple[str, str | None, Question]]:
    for section in study.survey:
        yield from (("responses", section.name, question) for question in section.questions)
    yield from (("quest_ratings", None, question) for question in study.rating)


def rows(plan: Plan, columns: Mapping[str, list[str]]) -> Iterator[dict[str, Any]]:
    """One for each question, and then one for each of these tables' columns."""
    pairs = zip(_questions(plan.study), _questions(plan.shown), strict=True)
    for (table, section, question), (_, heading, shown) in pairs:
        row: dict[str, Any] = {"table": table, "question": question.id, "section": section}
        row.update(language=plan.shown.language, shown_section=heading)
        row.update(shown_text=shown.text, shown_labels=shown.labels)
        yield {**question.model_dump(mode="json"), **row, "labels": question.labels}
    for table, names in columns.items():
        yield from ({"table": table, "column": n, "text": _meaning(table, n)} for n in names)


def readable(plan: Plan, columns: Mapping[str, list[str]], *, synthetic: bool) -> str:
    """The same as plain text."""
    study = plan.study
    lines = [f"Codebook: {study.name}"]
    if synthetic:
        lines.append("SYNTHETIC: these data are from a rehearsal by bots, not from people.")
    named = (f"{name} (control)" if name == study.control else name for name in study.conditions)
    lines.append(f"Conditions: {', '.join(named)}")
    lines.append(f"Language: {language_of(plan)}")
    if main := study.primary:
        lines.append(f"Primary: {main.question}, in {main.condition} against {main.against}")
    heading = None
    for table, section, question in _questions(study):
        previous, heading = heading, f"Questions in {table}: {section or 'after each quest'}"
        if heading != previous:
            lines += ["", heading, "=" * len(heading)]
        lines += ["", question.id, *(_wrapped(line, 4) for line in _particulars(question))]
        lines += (_wrapped(line, 4) for line in _wording(question, plan.shown))
    for key in ("consent", "instructions", "debriefing"):
        if passage := getattr(plan.shown, key):
            lines += ["", heading := f"The {key}, as shown", "=" * len(heading)]
            lines += (f"\n{_wrapped(paragraph, 4)}" for paragraph in passage.split("\n\n"))
    for table in sorted(columns, key=lambda table: table in WORLD_COLUMNS):
        lines += ["", heading := f"Columns of {table}", "=" * len(heading)]
        width = max(map(len, columns[table])) + 2
        for name in columns[table]:
            lines.append(f"{name:{width}}{_wrapped(_meaning(table, name), width).lstrip()}")
    return "\n".join(lines) + "\n"


def _wrapped(text: str, indent: int) -> str:
    return fill(text, 100, initial_indent=" " * indent, subsequent_indent=" " * indent)


def _particulars(question: Question) -> Iterator[str]:
    yield f'"{question.text}"'
    traits = {
        "several may be ticked": question.several,
        f"at least {_plain(question.least)}": question.least is not None,
        f"at most {_plain(question.most)}": question.most is not None,
        f"not above {question.not_above}": question.not_above is not None,
        "required" if question.required else "optional": True,
        "compared between conditions": question.compare,
    }
    yield ", ".join([question.type, *(trait for trait, has in traits.items() if has)])
    for point, label in enumerate(question.labels, 1):
        yield f"{point} = {label}" if question.type == "likert" else f"- {label}"
    if question.type == "likert" and question.scores != list(range(1, len(question.labels) + 1)):
        yield f"Scored from {question.scores[0]} to {question.scores[-1]}, in `score`."
    if when := question.when:
        tests = [" or ".join(map(_plain, when.answers))] if when.answers else []
        tests += [f"at least {_plain(when.at_least)}"] if when.at_least is not None else []
        yield f"Shown only if {when.question} was {' and '.join(tests) or 'answered'}."
    if question.expect is not None:
        yield f"An attention check: the right answer is {_plain(question.expect)}."
    if question.codes:
        yield f"Coded as: {' | '.join(question.codes)}"


def _wording(question: Question, study: Study) -> Iterator[str]:
    shown = study.question(question.id)
    if (shown.text, shown.labels) != (question.text, question.labels):
        yield f'Shown as: "{shown.text}"'
    if shown.labels != question.labels:
        yield f"With: {' | '.join(shown.labels)}"
    if question.type == "text" and shown.expect != question.expect:
        yield f"In which the right answer is {_plain(shown.expect)}."


def _plain(value: object) -> str:
    return f"{value:.12g}" if isinstance(value, float) else f'"{value}"'
