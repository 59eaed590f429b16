"""A study's records in memory, each change to which joins the worlds' next commit."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import asdict, dataclass, field

import orjson
from sqlalchemy import Connection, select

from overheard_scenarios.studies.model import Answer, Plan
from overheard_server.store import study_tables as t
from overheard_server.store.batch import Batch
from overheard_server.store.loading import holds_study
from overheard_server.studies.records import Group, Identity, Participant, Prompt

_TABLES = {Participant: t.participants, Identity: t.identities, Group: t.groups, Prompt: t.prompts}


@dataclass
class StoredStudy:
    """`answers` go by participant, then quest or SURVEY, then question."""

    plan: Plan
    key: bytes
    synthetic: bool
    participants: dict[str, Participant] = field(default_factory=dict)
    identities: dict[str, Identity] = field(default_factory=dict)
    groups: dict[str, Group] = field(default_factory=dict)
    prompts: defaultdict[str, dict[str, Prompt]] = field(default_factory=lambda: defaultdict(dict))
    answers: defaultdict[str, dict[str, dict[str, Answer]]] = field(
        default_factory=lambda: defaultdict(dict)
    )
    # Keyed hashes of the outside ids that withdrew, tied to no participant.
    barred: set[str] = field(default_factory=set)


def read_study(connection: Connection) -> StoredStudy | None:
    """In order of arrival, as of the connection's one moment."""
    if not holds_study(connection):
        return None
    head = connection.execute(select(t.study)).one()
    stored = StoredStudy(Plan.model_validate_json(head.plan), head.key, head.synthetic)
    for row in connection.execute(select(t.participants).order_by("number")):
        stored.participants[row.id] = Participant(*row)
    for row in connection.execute(select(t.identities)):
        stored.identities[row.outside_id] = Identity(*row)
    for row in connection.execute(select(t.groups).order_by("number")):
        stored.groups[row.world] = Group(*row)
    for row in connection.execute(select(t.prompts).order_by("step", "quest")):
        stored.prompts[row.participant][row.quest] = Prompt(*row)
    for row in connection.execute(select(t.answers)):
        stored.answers[row.participant].setdefault(row.quest, {})[row.question] = orjson.loads(
            row.value
        )
    stored.barred = set(connection.scalars(select(t.barred.c.hash)))
    return stored


class Register:
    def __init__(self, stored: StoredStudy, batch: Callable[[], Batch]) -> None:
        self.stored, self.batch = stored, batch

    def save(self, record: Participant | Identity | Group | Prompt) -> None:
        self.batch().put(_TABLES[type(record)], **asdict(record))

    def answers(self, participant: Participant, quest: str) -> dict[str, Answer]:
        return self.stored.answers[participant.id].get(quest, {})

    def answer(
        self, participant: Participant, quest: str, question: str, value: Answer | None
    ) -> None:
        """None takes an answer back."""
        given, id = self.stored.answers[participant.id].setdefault(quest, {}), participant.id
        if value is not None:
            given[question] = value
            text = orjson.dumps(value).decode()
            self.batch().put(t.answers, participant=id, quest=quest, question=question, value=text)
        elif given.pop(question, None) is not None:
            self.batch().delete(t.answers, id, quest, question)

    def unrated(self, participant: Participant) -> list[Prompt]:
        return [p for p in self.stored.prompts[participant.id].values() if not p.rated]

    def completed(self, participant: Participant) -> int:
        return sum(prompt.completed for prompt in self.stored.prompts[participant.id].values())
