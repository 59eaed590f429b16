"""Getting the keys of those who withdrew out of a store's files, and out of its backups."""

import logging
import sqlite3
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection, select
from sqlalchemy.exc import DBAPIError

from overheard_server.errors import SetupError
from overheard_server.store import database, tables
from overheard_server.store.batch import Row
from overheard_server.store.study_tables import barred, keys

log = logging.getLogger("overheard.server")


@dataclass(frozen=True)
class Withdrawals:
    """`bars` are the rows of `barred`, which a restored study needs to pay those who withdrew."""

    ids: set[str] = field(default_factory=set)
    bars: list[Row] = field(default_factory=list)


def withdrawals(connection: Connection) -> Withdrawals:
    ids = database.withdrawn_elsewhere(connection)
    if not database.has(connection, keys):
        return Withdrawals(ids)
    ids.update(connection.scalars(select(keys.c.participant).where(keys.c.key.is_(None))))
    return Withdrawals(ids, [row._asdict() for row in connection.execute(select(barred))])


def rewrite_keys(connection: Connection, without: Collection[str] = ()) -> None:
    """Write the table of keys afresh, since a changed row leaves its old bytes behind."""
    postgres = connection.dialect.name == "postgresql"
    if postgres:
        # Commits would queue behind a wait for the lock.
        connection.exec_driver_sql(f"LOCK {keys.name} NOWAIT")
    rows = [(id, None if id in without else key) for id, key in connection.execute(select(keys))]
    if postgres:
        # Unlike VACUUM, this drops the old file whatever snapshots other sessions hold. They would
        # then see an empty table, but for FREEZE.
        connection.exec_driver_sql(f"TRUNCATE {keys.name}")
        with connection.connection.cursor().copy(f"COPY {keys.name} FROM STDIN (FREEZE)") as copy:
            for row in rows:
                copy.write_row(row)
    elif rows:
        # With secure_delete, this zeroes every page of the table.
        connection.execute(keys.delete())
        connection.exec_driver_sql(f"INSERT INTO {keys.name} VALUES (?, ?)", rows)


def destroy_keys(path: Path, withdrawn: Withdrawals) -> None:
    """In a store that the caller holds alone."""
    with database.reading(path, alone=True) as connection:
        old_format = database.stored_revision(connection, path) != tables.REVISION
    if old_format:
        database.migrate(path)
    engine = database.open_engine(path, "rw", *database.WRITING)
    try:
        with engine.begin() as connection:
            living = connection.scalars(select(keys.c.participant).where(keys.c.key.is_not(None)))
            if withdrawn.ids.intersection(living.all()):
                rewrite_keys(connection, withdrawn.ids)
                if withdrawn.bars:
                    connection.execute(barred.insert().prefix_with("OR IGNORE"), withdrawn.bars)
    finally:
        engine.dispose()


def erase_from_backups(folders: Iterable[str], withdrawn: Withdrawals) -> None:
    """Those that are still where they were made. One that is being served is a backup no more."""
    for folder in map(Path, folders if withdrawn.ids else ()):
        try:
            if (folder / database.DATABASE).exists():
                with FileLock(folder / database.LOCK, 0):
                    destroy_keys(folder / database.DATABASE, withdrawn)
        except Timeout:
            continue
        except (OSError, SetupError, DBAPIError, sqlite3.Error) as error:
            log.warning(
                "The backup in %s still holds somebody who withdrew (%s). Let this user write to "
                "it, or delete it.",
                folder,
                getattr(error, "orig", error),
            )
