"""Copying a whole store from a data folder to a shared database."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, inspect, select
from sqlalchemy.dialects.postgresql import insert

from overheard_scenarios.studies.model import Plan
from overheard_server.errors import SetupError
from overheard_server.store import (
    backup_lists,
    cluster_tables,
    database,
    encryption,
    folder,
    study_tables,
    tables,
)
from overheard_server.store.batch import Row
from overheard_server.store.key_erasure import listed_withdrawals
from overheard_server.store.loading import check_history, holds_study, world_rows
from overheard_server.store.postgres import Database, shared_key
from overheard_server.store.shared import ALIVE
from overheard_server.store.source import read_transaction

_ROWS_AT_ONCE = 1_000
_NOT_COPIED = (
    cluster_tables.servers,
    cluster_tables.leases,
    cluster_tables.operator_key,
    cluster_tables.backups,
    tables.commit_count,
)
# Of the columns that an older format lacks.
_DEFAULTS: dict[Table, Row] = {
    study_tables.participants: {"answered": {}},
    study_tables.barred: {"completed": False},
}


@dataclass(frozen=True)
class Moved:
    worlds: list[str]
    # By table.
    rows: dict[str, int]
    study: bool
    # False if the database was in use, and so keeps the key that it had.
    key_moved: bool


def move(data: Path, target: Database) -> Moved:
    """All of it or nothing. The folder is only read."""
    path = data / database.DATABASE
    if not path.is_file():
        raise SetupError(f"There is no stored world in {data}.")
    with ExitStack() as held:
        try:
            held.enter_context(folder.lock(data))
            key = folder.stored_key(data / folder.OPERATOR_KEY)
        except OSError as error:
            raise folder.unwritable(data, error) from None
        source = held.enter_context(read_transaction(data, alone=True))
        database.check_pages(source, path)
        worlds, study = [row.world for row in world_rows(source)], holds_study(source)
        for row in world_rows(source):
            check_history(source, row)
        with target.setting_up() as copy:
            # The time between two statements is this machine's, and grows with the store.
            copy.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '10min'")
            in_use = _check_target(copy, target, worlds, study)
            if key and not in_use:
                copy.execute(cluster_tables.operator_key.delete())
                copy.execute(cluster_tables.operator_key.insert().values(key=key))
            rows = copy_tables(source, copy, worlds if in_use else None)
            if study:
                _move_lists(data, source, copy)
            return Moved(worlds, rows, study, key_moved=shared_key(copy) == key)


def _move_lists(data: Path, source: Connection, copy: Connection) -> None:
    """What a study's folder keeps in text files beside its store."""
    if (data / backup_lists.LINKS_MADE).exists():
        mark_links_made(copy)
    for bar in listed_withdrawals(source).bars:
        copy.execute(insert(study_tables.barred).values(bar).on_conflict_do_nothing())
    # The folder is now one more copy that a withdrawal must reach.
    for left in {str(data.resolve()), *backup_lists.copies(data)}:
        copy.execute(cluster_tables.backups.insert().values(folder=left))


def mark_links_made(connection: Connection) -> None:
    """In the plan of a shared database's study."""
    study = study_tables.study
    text = connection.execute(select(study.c.plan).with_for_update()).scalar_one()
    plan = Plan.model_validate_json(text).model_copy(update={"links_made": True})
    connection.execute(study.update().values(plan=plan.model_dump_json()))


def _check_target(copy: Connection, target: Database, worlds: list[str], study: bool) -> bool:
    """Whether the database is in use already."""
    there = {row.world for row in world_rows(copy)}
    in_use = bool(there or copy.scalar(select(cluster_tables.servers.c.id).where(ALIVE)))
    if clash := there.intersection(worlds):
        raise SetupError(f"{target} already has a world called {min(clash)}. Nothing was moved.")
    if holds_study(copy) or (study and in_use):
        raise SetupError(
            f"{target} is in use, and a study needs a database to itself. Nothing was moved."
        )
    return in_use


def copy_tables(
    source: Connection, copy: Connection, among_others: Collection[str] | None = None
) -> dict[str, int]:
    """Each table is read back and compared. Those that an older format lacks stay empty."""
    stored = inspect(source.execution_options(stream_results=False)).get_table_names()
    old_keys = encryption.read_keyring(source)
    new_keys = encryption.completed(old_keys, source)

    def parts(table: Table, at_once: int) -> Iterator[list[Row]]:
        if table is study_tables.keys:
            yield new_keys.rows()
        elif table.name in stored:
            everything = database.select_stored(source, table).execution_options(yield_per=at_once)
            for rows in source.execute(everything).partitions(at_once):
                plain = (_DEFAULTS.get(table, {}) | row for row in old_keys.unseal(table, rows))
                yield [it for row in plain if (it := new_keys.seal(table, row))]

    counts = {}
    for table in (it for it in tables.metadata.sorted_tables if it not in _NOT_COPIED):
        at_once = {tables.art: 4, tables.pages: 200}.get(table, _ROWS_AT_ONCE)
        count = digest = 0
        # Other worlds there may show the same pictures.
        held = set(copy.scalars(select(table.c.name))) if table is tables.art else set()
        for part in parts(table, at_once):
            if not (rows := [row for row in part if not held or row["name"] not in held]):
                continue
            copy.execute(table.insert(), rows)
            values = ([row.get(column.name) for column in table.c] for row in rows)
            count, digest = count + len(rows), digest + _digest(values)
        copied = select(table).execution_options(yield_per=at_once)
        if among_others is not None and "world" in table.c:
            copied = copied.where(table.c.world.in_(among_others))
        if held:
            copied = copied.where(table.c.name.not_in(held))
        if _digest(copy.execute(copied)) != digest:
            raise SetupError(f"The copy of the table {table.name} differs, so none of it was kept.")
        counts[table.name] = count
    return counts


def _digest(rows: Iterable[Any]) -> int:
    """The same in any order."""
    hashes = (blake2b(repr([*map(_short, row)]).encode(), digest_size=16).digest() for row in rows)
    return sum(map(int.from_bytes, hashes))


def _short(value: object) -> object:
    return blake2b(value).digest() if isinstance(value, bytes) else value
