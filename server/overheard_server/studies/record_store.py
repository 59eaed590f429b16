"""A study's records in memory, each change to which joins the worlds' next commit."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path

import orjson
from sqlalchemy import Connection, Table, select

from overheard_client.protocol.refusals import Refused
from overheard_scenarios.studies.model import Answer, Plan
from overheard_server.store import study_tables as t
from overheard_server.store.batch import Batch, Row
from overheard_server.store.database import select_stored
from overheard_server.store.encryption import read_keyring
from overheard_server.store.key_erasure import listed_withdrawals
from overheard_server.store.loading import holds_study
from overheard_server.studies.records import BarredLink, Group, Identity, Participant, Prompt

_TABLES = {
    Participant: t.participants,
    Identity: t.identities,
    Group: t.groups,
    Prompt: t.prompts,
    BarredLink: t.barred,
}


@dataclass(kw_only=True)
class Records:
    """`identities` go by key, and `answers` by participant, quest or SURVEY, and question."""

    participants: dict[str, Participant] = field(default_factory=dict)
    identities: dict[str, Identity] = field(default_factory=dict)
    groups: dict[str, Group] = field(default_factory=dict)
    prompts: defaultdict[str, dict[str, Prompt]] = field(default_factory=lambda: defaultdict(dict))
    answers: defaultdict[str, dict[str, dict[str, Answer]]] = field(
        default_factory=lambda: defaultdict(dict)
    )
    barred: dict[str, BarredLink] = field(default_factory=dict)

    def find(self, text: str) -> Participant:
        """For the operator: by id, outside id, session id or completion code."""
        key = text.strip().lower()
        named = {
            i.participant for i in self.identities.values() if key in (i.outside_id, i.session_id)
        }
        found = [
            p for p in self.participants.values() if p.id in (key, *named) or p.code == key.upper()
        ]
        if len(found) == 1:
            return found[0]
        if found:
            ids = ", ".join(participant.id for participant in found[:10])
            why = f"{len(found)} participants came with that id. Give each of theirs: {ids}."
        elif any(barred.code == key.upper() for barred in self.barred.values()):
            why = "Whoever has that code has already withdrawn."
        else:
            why = f"No participant has the id or code {text[:40]!a}."
        raise Refused("unknown_reference", why)

    def forget(self, ids: set[str]) -> None:
        """From memory alone."""
        for id in ids:
            for records in (self.participants, self.prompts, self.answers):
                records.pop(id, None)
        self.identities = {o: i for o, i in self.identities.items() if i.participant not in ids}

    def take_in(self, read: "Records", but_for: Container[str] = ()) -> list[Participant]:
        """What was read replaces what is here, but for the groups of these worlds."""
        new = {id: p for id, p in read.participants.items() if (p.world or "") not in but_for}
        self.forget(set(new))
        self.participants |= new
        self.identities |= {o: i for o, i in read.identities.items() if i.participant in new}
        self.groups |= {w: group for w, group in read.groups.items() if w not in but_for}
        self.prompts |= {id: prompts for id, prompts in read.prompts.items() if id in new}
        self.answers |= {id: answers for id, answers in read.answers.items() if id in new}
        self.barred |= read.barred
        return list(new.values())


@dataclass
class StoredStudy(Records):
    plan: Plan
    key: bytes
    synthetic: bool
    # None in a shared database.
    folder: Path | None = None

    def amend(self, plan: Plan) -> None:
        """Links that were made stay made."""
        made = plan.links_made or self.plan.links_made
        self.plan = plan.model_copy(update={"links_made": made})


def read_head(connection: Connection) -> StoredStudy | None:
    """The study without its records."""
    if not holds_study(connection):
        return None
    head = connection.execute(select(t.study)).one()
    return StoredStudy(Plan.model_validate_json(head.plan), head.key, head.synthetic)


def read_study(connection: Connection) -> StoredStudy | None:
    """In order of arrival, as of the connection's one moment."""
    if stored := read_head(connection):
        stored.take_in(read_records(connection))
    return stored


def read_records(connection: Connection, world: str | None = None, answers: bool = True) -> Records:
    """Everybody's, or one group's."""
    members = select(t.participants.c.id).where(t.participants.c.world == world)
    keyring = read_keyring(connection, world)

    def rows(table: Table, *order: str) -> Iterator[Row]:
        query, c = select_stored(connection, table).order_by(*order), table.c
        if world is not None and table is not t.barred:
            query = query.where(c.world == world if "world" in c else c.participant.in_(members))
        return keyring.unseal(table, connection.execute(query))

    bars = [*listed_withdrawals(connection).bars, *rows(t.barred)]
    read = Records(barred={row["hash"]: BarredLink(**row) for row in bars})
    for row in rows(t.participants, "number"):
        read.participants[row["id"]] = Participant(**row)
    for row in rows(t.identities, "participant"):
        identity = Identity(**row)
        read.identities[identity.key] = identity
    for row in rows(t.groups, "number"):
        read.groups[row["world"]] = Group(**row)
    for row in rows(t.prompts, "step", "quest") if answers else ():
        read.prompts[row["participant"]][row["quest"]] = Prompt(**row)
    for row in rows(t.answers, "participant", "quest", "question") if answers else ():
        given = read.answers[row["participant"]].setdefault(row["quest"], {})
        given[row["question"]] = orjson.loads(row["value"])
    return read


class RecordStore:
    """Reads from `stored`, and writes to the `batch` that is next committed."""

    def __init__(self, stored: StoredStudy, batch: Callable[[], Batch]) -> None:
        self.stored, self.batch = stored, batch

    def save(self, record: Participant | Identity | Group | Prompt | BarredLink) -> None:
        self.batch().put(_TABLES[type(record)], **asdict(record))

    def bar(self, link: BarredLink) -> None:
        self.stored.barred[link.hash] = link
        self.save(link)

    def erase_identity(self, participant: Participant) -> None:
        for key, identity in list(self.stored.identities.items()):
            if identity.participant == participant.id:
                del self.stored.identities[key]
                self.batch().delete(t.identities, participant.id)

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
