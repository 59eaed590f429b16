"""What a store holds, in words. An export or a report replaces only one of the same subject."""

from collections.abc import Iterable

import orjson
from sqlalchemy import Connection

from overheard_server.store.loading import world_rows
from overheard_server.store.source import Source, read_transaction
from overheard_server.studies.record_store import read_head


def subject(study: str | None, synthetic: bool, scenarios: Iterable[str]) -> str:
    if study is not None:
        return f"{'a rehearsal of' if synthetic else 'the study'} {study}"
    return " and ".join(sorted(set(scenarios))) or "no world"


def subject_at(connection: Connection) -> str:
    if stored := read_head(connection):
        return subject(stored.plan.study.name, stored.synthetic, ())
    names = (orjson.loads(row.scenario)["name"] for row in world_rows(connection))
    return subject(None, False, names)


def stored_subject(folder: Source) -> str:
    with read_transaction(folder) as connection:
        return subject_at(connection)
