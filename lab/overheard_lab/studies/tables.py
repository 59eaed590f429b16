"""A study's participants, responses and quest ratings, as rows. The codebook has each column."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple, get_args

from overheard_lab.studies.codebook import STUDY_COLUMNS
from overheard_lab.studies.play_measures import PlayMeasures, Row
from overheard_scenarios.studies.model import Answer, Plan, Question
from overheard_server.history.replay import Replay, replays_at
from overheard_server.history.stage_records import StageRecord
from overheard_server.store.source import Source, read_transaction, source
from overheard_server.studies.answers import shown
from overheard_server.studies.record_store import StoredStudy, read_study
from overheard_server.studies.records import SURVEY, Participant, Stage

_OF_LIES = ("lies_told", "lies_heard", "false_claims_heard", "reason_true")


def has_lies(plan: Plan) -> bool:
    return any(town.rules.lies for town in plan.towns.values())


@dataclass(frozen=True)
class StudyTables:
    """Rows are in order of arrival, exactly as exported. `choices` is by participant."""

    plan: Plan
    synthetic: bool
    participants: list[Row]
    responses: list[Row]
    quest_ratings: list[Row]
    groups: list[Row] = field(default_factory=list)
    choices: dict[str, list[StageRecord]] = field(default_factory=dict)


class _Asked(NamedTuple):
    """A question that somebody was shown, on a page or a rating that they sent."""

    quest: str
    question: Question
    value: Answer | None


def read_tables(folder: Source | str, *, replay: bool = True) -> StudyTables | None:
    """None if the folder has no study. Without `replay`, what only the logs can tell is null."""
    with read_transaction(source(folder) if isinstance(folder, str) else folder) as connection:
        stored = read_study(connection)
        if stored is None:
            return None
        builder = TableBuilder(stored)
        for each in replays_at(connection) if replay else ():
            measures = builder.watch(each)
            for _ in each:
                pass
            builder.gather(each, measures)
        return builder.tables()


class TableBuilder:
    """`watch` each world before it is replayed, and `gather` afterwards. It keeps no world."""

    def __init__(self, stored: StoredStudy) -> None:
        self._stored, self._study = stored, stored.plan.study
        shown = stored.plan.shown
        self._language = shown.language
        self._wording = {question.id: question for question in (*shown.rating, *shown.questions)}
        self._members: defaultdict[str, list[Participant]] = defaultdict(list)
        for who in stored.participants.values():
            if who.world and who.ending != "withdrawn":
                self._members[who.world].append(who)
        self._played: dict[str, Row] = {}
        self._choices: dict[str, list[StageRecord]] = {}
        self._quests: dict[tuple[str, str], Row] = {}

    def watch(self, replay: Replay) -> PlayMeasures:
        return PlayMeasures(replay, self._members[replay.world.id])

    def gather(self, replay: Replay, measures: PlayMeasures) -> None:
        for who in self._members[replay.world.id]:
            self._played[who.id] = measures.of_participant(who)
            self._choices[who.id] = measures.choices_of(who)
            for quest in self._stored.prompts[who.id]:
                self._quests[who.id, quest] = measures.of_quest(quest)

    def tables(self) -> StudyTables:
        stored = self._stored
        rows: dict[str, list[Row]] = {"participants": [], "responses": [], "quest_ratings": []}
        unmeasured = {} if has_lies(stored.plan) else dict.fromkeys(_OF_LIES)
        for who in stored.participants.values():
            for table, row in self._rows(who):
                row.update(unmeasured, synthetic=stored.synthetic)
                rows[table].append({column: row.get(column) for column in STUDY_COLUMNS[table]})
        return StudyTables(
            stored.plan, stored.synthetic, **rows, groups=self._groups(), choices=self._choices
        )

    def _groups(self) -> list[Row]:
        people = self._stored.participants.values()
        withdrawn = Counter(who.world for who in people if who.ending == "withdrawn")
        return [
            {
                "world": group.world,
                "condition": group.condition,
                "stand_ins": group.stand_ins,
                "over": group.ended is not None,
                "synthetic": self._stored.synthetic,
                "block": group.number // len(self._study.conditions) + 1,
                "withdrawn": withdrawn[group.world],
                "language": self._language,
            }
            for group in self._stored.groups.values()
        ]

    def _rows(self, who: Participant) -> Iterator[tuple[str, Row]]:
        if who.ending == "withdrawn":
            yield "participants", {"id": who.id, "status": who.status}
            return
        asked = list(self._asked(who))
        yield "participants", self._participant(who, asked)
        for quest, question, given in asked:
            # To tick nothing is an answer, without which every share would be too high.
            value = [] if given is None and question.several else given
            if value is None:
                continue
            row: Row = {"participant": who.id, "world": who.world, "question": question.id}
            row.update(value=value, label=_label(question, value), sent=True)
            row.update(score=score(question, value), language=self._language)
            row["shown"] = _as_shown(question, self._wording[question.id], value)
            if quest == SURVEY:
                yield "responses", row
            else:
                row.update(self._quests.get((who.id, quest), {}), quest=quest)
                yield "quest_ratings", row

    def _participant(self, who: Participant, asked: list[_Asked]) -> Row:
        checks = [each for each in asked if each.question.expect is not None]
        at = who.reached
        stages = [stage for stage in get_args(Stage) if stage in at]
        return {
            "id": who.id,
            "condition": self._stored.groups[who.world].condition if who.world else None,
            "faction": who.faction,
            "world": who.world,
            "status": who.status,
            "agent": who.agent,
            "ended_at": who.ended_at,
            "stages": stages,
            **{f"seconds_in_{a}": round(at[b] - at[a], 3) for a, b in pairwise(stages)},
            **self._played.get(who.id, {}),
            "refusals": sum(who.refusals.values()),
            "refusals_by_code": dict(sorted(who.refusals.items())),
            "quests_rated": len({each.quest for each in asked} - {SURVEY}),
            "attention_checks": len(checks),
            "attention_checks_failed": sum(not self._is_passed(check) for check in checks),
            "language": self._language,
        }

    def _is_passed(self, check: _Asked) -> bool:
        """Only a word that is to be typed has a right answer in each language."""
        question, value = check.question, check.value
        typed = question.type == "text" and _passes(self._wording[question.id], value)
        return typed or _passes(question, value)

    def _asked(self, who: Participant) -> Iterator[_Asked]:
        study, answers = self._study, self._stored.answers[who.id]
        given = answers.get(SURVEY, {})
        sent = {question.id for page in study.survey[: who.page] for question in page.questions}
        for question in shown(study.questions, given):
            if question.id in sent:
                yield _Asked(SURVEY, question, given.get(question.id))
        for quest, prompt in self._stored.prompts[who.id].items():
            given = answers.get(quest, {})
            for question in shown(study.rating, given) if prompt.rated else ():
                yield _Asked(quest, question, given.get(question.id))


def score(question: Question, value: Answer | None) -> float | None:
    """The number that the report averages."""
    if question.type == "likert" and isinstance(value, int):
        return question.scores[value - 1]
    return value if isinstance(value, int | float) else None


def _label(question: Question, value: Answer | None) -> str | None:
    if question.type == "likert" and isinstance(value, int):
        return question.labels[value - 1]
    return None


def _as_shown(question: Question, wording: Question, value: Answer) -> str | list[str] | None:
    """What they picked, in the words that they saw."""
    if question.type != "choice":
        return _label(wording, value)
    words = dict(zip(question.choices, wording.choices, strict=True))
    return [words[each] for each in value] if isinstance(value, list) else words[str(value)]


def _passes(question: Question, value: Answer | None) -> bool:
    """A check that was left blank is failed, and so is one with more ticked than was asked for."""
    expected = question.expect
    if question.type == "text":
        return str(value or "").strip().casefold() == str(expected).strip().casefold()
    return expected in (value, _label(question, value)) or value == [expected]
