"""Opening the SQLite file. It is only read until it is known to be sound and ours."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from zlib import error as ZlibError

from sqlalchemy import (
    Connection,
    Engine,
    QueuePool,
    Select,
    StaticPool,
    Table,
    create_engine,
    event,
    inspect,
    select,
)
from sqlalchemy.exc import DBAPIError

from overheard_server.errors import SetupError
from overheard_server.store import backup_lists, commit_count, tables
from overheard_server.store.tables import REVISION

DATABASE = "overheard.db"
LOCK = "server.lock"
CHECKED_BYTES = 50_000_000
# For every connection that writes. Without fullfsync, macOS leaves a commit in the drive's cache.
WRITING = ("journal_mode=WAL", "secure_delete=ON", "fullfsync=ON")
# Alembic keeps the migration under way in a global.
_UPGRADING = threading.Lock()
# Failures that say nothing about what the file holds.
_NOT_DAMAGE = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
)


def wal_file(path: Path) -> Path:
    """The write-ahead log (WAL), which after a crash holds the latest commits."""
    return path.with_name(f"{path.name}-wal")


def open_engine(path: Path, mode: str, *pragmas: str, pooled: bool = False) -> Engine:
    """It has one connection or, if `pooled`, one for each thread that wants one."""

    def connect() -> sqlite3.Connection:
        uri = f"{path.resolve().as_uri()}?mode={mode}"
        connection = sqlite3.connect(uri, uri=True, check_same_thread=False, isolation_level=None)
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")
        return connection

    engine = create_engine(
        "sqlite://", creator=connect, poolclass=QueuePool if pooled else StaticPool
    )
    # The driver would begin no transaction for reads or DDL, and both need one.
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine


@contextmanager
def disposing(engine: Engine) -> Iterator[Engine]:
    try:
        yield engine
    finally:
        engine.dispose()


def damaged(path: object, cause: object) -> SetupError:
    first_line = str(cause).strip().split("\n")[0][:120]
    other = "--data folder" if isinstance(path, Path) else "database"
    return SetupError(
        f"{path} is damaged ({first_line}). It was left untouched: restore a backup, "
        f"or use another {other}."
    )


def reading_engine(path: Path, alone: bool = False) -> Engine:
    """Even a reader makes files beside the store, unless it is told that nobody writes."""
    read_only = not os.access(path.parent, os.W_OK)
    if not wal_file(path).exists():
        return open_engine(path, "ro&immutable=1" if alone or read_only else "ro")
    if read_only and not path.with_name(f"{path.name}-shm").exists():
        # No server is running, so the WAL's index can be kept in memory.
        return open_engine(path, "ro&vfs=unix-none", "locking_mode=EXCLUSIVE")
    return open_engine(path, "ro")


def stored_commits(connection: Connection) -> int:
    counted = tables.commit_count
    return (has(connection, counted) and connection.scalar(select(counted.c.count))) or 0


def checkpoint(engine: Engine, mode: str) -> bool:
    """Move the WAL's commits into the store. False if a reader is in the way."""
    with closing(engine.raw_connection()) as raw:
        cursor = raw.cursor()
        cursor.execute(f"PRAGMA wal_checkpoint({mode})")
        return not cursor.fetchall()[0][0]


@contextmanager
def reading(path: Path, *, alone: bool = False) -> Iterator[Connection]:
    """One consistent, read-only look at a store.

    A server may be writing to it meanwhile, unless the caller holds the folder `alone`.
    """
    if not path.is_file():
        inner = min(path.parent.glob(f"*/{DATABASE}"), default=None)
        hint = f" Name one of its folders, such as {inner.parent}." if inner else ""
        raise SetupError(f"There is no stored world in {path.parent}.{hint}")
    # SQLite would take an emptied file for a new one, and delete the WAL beside it.
    if path.stat().st_size < 512:
        raise damaged(path, "it is empty or cut short")
    acknowledged = commit_count.acknowledged(path)
    try:
        with disposing(reading_engine(path, alone)) as engine, engine.begin() as connection:
            withdrawn = backup_lists.listed(path.parent, backup_lists.WITHDRAWN)
            connection.info[backup_lists.WITHDRAWN] = withdrawn
            if acknowledged and (lost := acknowledged - stored_commits(connection)) > 0:
                raise SetupError(
                    f"{path} lacks the last {lost} of its commits: {wal_file(path).name} is "
                    "damaged or gone. It was left untouched. Restore a backup, or to go on without "
                    f"those commits, delete {commit_count.count_file(path)}."
                )
            yield connection
    except DBAPIError as error:
        if getattr(error.orig, "sqlite_errorcode", 0) & 0xFF in _NOT_DAMAGE:
            raise SetupError(
                f"Cannot open {path} ({error.orig}). Check its folder's permissions and free space."
            ) from None
        raise damaged(path, error.orig) from None


@contextmanager
def decoding(path: object) -> Iterator[None]:
    """Rows that do not decode, or do not fit together, are damage too."""
    try:
        yield
    except (ValueError, LookupError, TypeError, ZlibError) as error:
        plain = type(error) is ValueError
        raise damaged(path, error if plain else f"{type(error).__name__}: {error}") from None


def stored_revision(connection: Connection, path: object) -> str:
    revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if not isinstance(revision, str) or not revision.isdigit() or revision < "0001":
        raise damaged(path, "it has no format version")
    if revision > REVISION:
        raise SetupError(
            f"{path} was written by a newer Overheard (format {revision!a}; this one reads up to "
            f"{REVISION!a}). It was left untouched: upgrade Overheard to open it."
        )
    return revision


def has(connection: Connection, table: Table) -> bool:
    """An older format is read as it stands, and lacks the tables that came later."""
    return inspect(connection).has_table(table.name)


def select_stored(connection: Connection, table: Table) -> Select[Any]:
    """Without the columns that came later than the store's format."""
    # Looking the columns up is slow on PostgreSQL, and a server's store always has them all.
    if stored_revision(connection, "The store") == REVISION:
        return select(table)
    stored = {column["name"] for column in inspect(connection).get_columns(table.name)}
    return select(*(column for column in table.c if column.name in stored))


def check_pages(connection: Connection, path: Path) -> None:
    verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()
    if verdict != "ok":
        raise damaged(path, str(verdict).replace("\n", " "))


@contextmanager
def checking_pages(path: Path) -> Iterator[None]:
    """Checks on another core while the caller, who holds the folder alone, reads.

    A large file would hold up the start, so it is left to the checksums of what is read.
    """

    def check() -> None:
        if path.stat().st_size > CHECKED_BYTES:
            return
        with reading(path, alone=True) as connection:
            check_pages(connection, path)

    with ThreadPoolExecutor(1) as thread:
        checked = thread.submit(check)
        try:
            yield
        finally:
            # Broken pages would be the cause of whatever else went wrong.
            checked.result()


def upgrade(connection: Connection, revision: str = "head") -> None:
    # Alembic is slow to import, and most starts do not need it.
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", "overheard_server.store:migrations")
    config.attributes["connection"] = connection
    with _UPGRADING:
        command.upgrade(config, revision)


def migrate(path: Path) -> None:
    """Bring a file, new or old, to today's tables in one transaction."""
    with disposing(open_engine(path, "rwc", *WRITING)) as engine, engine.begin() as connection:
        upgrade(connection)


def create(path: Path) -> None:
    """The file gets its name only when it is whole, so a half-made store is never found."""
    if wal_file(path).exists() and wal_file(path).stat().st_size:
        raise damaged(path, f"it is gone, though {wal_file(path).name} is there")
    unfinished = path.with_suffix(".new")
    for leftover in path.parent.glob(f"{unfinished.name}*"):
        leftover.unlink()
    unfinished.touch(0o600)
    migrate(unfinished)
    unfinished.replace(path)
