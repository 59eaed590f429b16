"""Getting the keys of those who withdrew out of a store's files, and out of its backups."""

import json
import sqlite3
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection, select
from sqlalchemy.exc import DBAPIError

from overheard_server.errors import SetupError
from overheard_server.logs import log
from overheard_server.store import backup_lists, database, tables
from overheard_server.store.batch import Row
from overheard_server.store.study_tables import barred, keys


@dataclass(frozen=True)
class Withdrawals:
    """`bars` are the rows of `barred`, which a restored study needs to pay those who withdrew."""

    ids: set[str] = field(default_factory=set)
    bars: list[Row] = field(default_factory=list)

    def lines(self) -> list[str]:
        """As `withdrawn.txt` has them."""
        return [*self.ids, *map(json.dumps, self.bars)]


def listed_withdrawals(connection: Connection) -> Withdrawals:
    """Those that the folder lists, though its store may be a backup from before them."""
    lines = connection.info.get(backup_lists.WITHDRAWN, ())
    bars = [line for line in lines if line.startswith("{")]
    return Withdrawals(set(lines).difference(bars), list(map(json.loads, bars)))


def withdrawals(connection: Connection) -> Withdrawals:
    ids = listed_withdrawals(connection).ids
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


def destroy_keys(path: Path, withdrawn: Withdrawals) -> bool:
    """In a store that no server is using. False if a reader keeps the old keys in its file."""
    with database.reading(path, alone=True) as connection:
        old_format = database.stored_revision(connection, path) != tables.REVISION
    if old_format:
        database.migrate(path)
    engine = database.open_engine(path, "rw", *database.WRITING, "busy_timeout=0")
    with database.disposing(engine):
        with engine.begin() as connection:
            living = connection.scalars(select(keys.c.participant).where(keys.c.key.is_not(None)))
            if withdrawn.ids.intersection(living.all()):
                rewrite_keys(connection, withdrawn.ids)
                if withdrawn.bars:
                    connection.execute(barred.insert().prefix_with("OR IGNORE"), withdrawn.bars)
        return database.checkpoint(engine, "TRUNCATE")


def erase_from_backups(folders: Iterable[str], withdrawn: Withdrawals) -> bool:
    """Those that are still where they were made. False if a reader is in the way."""
    done = True
    for folder in map(Path, folders if withdrawn.ids else ()):
        try:
            if (folder / database.DATABASE).exists():
                done &= _erase_from(folder, withdrawn)
        except (OSError, SetupError, DBAPIError, sqlite3.Error) as error:
            log.warning(
                "The backup in %s still holds somebody who withdrew (%s). Let this user write to "
                "it, or delete it.",
                folder,
                getattr(error, "orig", error),
            )
    return done


def _erase_from(folder: Path, withdrawn: Withdrawals) -> bool:
    try:
        with FileLock(folder / database.LOCK, 0):
            return destroy_keys(folder / database.DATABASE, withdrawn)
    except Timeout:
        # It is being served. Its readers go by the list at once, and its server at its next start.
        backup_lists.add(folder, backup_lists.WITHDRAWN, withdrawn.lines())
        return True
