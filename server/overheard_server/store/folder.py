"""A data folder, held by one server at a time."""

import secrets
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import Connection, Row
from sqlalchemy.exc import DBAPIError

from overheard_server.errors import SetupError
from overheard_server.store import (
    backup_lists,
    database,
    encryption,
    key_erasure,
    loading,
    study_tables,
    tables,
    upgrading,
)
from overheard_server.store.batch import Batch
from overheard_server.store.commit_count import CountWriter
from overheard_server.store.loading import StoredWorld

T = TypeVar("T")

OPERATOR_KEY = "operator.key"
_COUNT = "INSERT OR REPLACE INTO commit_count VALUES (1, ?)"


class InUse(SetupError):
    pass


def lock(folder: Path) -> AbstractContextManager[object]:
    try:
        return FileLock(folder / database.LOCK, 0, thread_local=False).acquire()
    except Timeout:
        raise InUse(f"Another Overheard server is using {folder}.") from None


class Store:
    """Opening it reads every world into `worlds`, and writes nothing to a store that fails that.

    A simulation can be run again, so it passes `durable=False` and does not wait for the disk.
    """

    def __init__(self, folder: Path, *, durable: bool = True) -> None:
        self.path = folder / database.DATABASE
        self._pragmas = (*database.WRITING, f"synchronous={'FULL' if durable else 'OFF'}")
        self._engine = database.open_engine(self.path, "rw", *self._pragmas)
        self._readers = database.open_engine(self.path, "ro", pooled=True)
        self._writing = threading.Lock()
        self._erased: set[str] = set()
        with ExitStack() as held:
            try:
                folder.mkdir(parents=True, exist_ok=True)
                held.enter_context(lock(folder))
                self.worlds, behind = self._open()
                key = folder / OPERATOR_KEY
                self.operator_key = stored_key(key) or keep_key(key, secrets.token_hex(24))
                self._counter = CountWriter(self.path) if durable else None
                held.callback(self._disconnect)
                self._engine.connect().close()
                if behind:
                    self._catch_up(behind)
            except (OSError, DBAPIError) as error:
                raise unwritable(folder, error) from None
            self._held = held.pop_all()
        for stored in self.worlds:
            stored.world.archive.read = loading.page_reader(self.read, stored.world.id)

    def _open(self) -> tuple[list[StoredWorld], list[Row[Any]]]:
        """The worlds or, if any must be upgraded first, the rows of those."""
        path = self.path
        if not path.exists():
            database.create(path)
        with database.reading(path, alone=True) as connection:
            revision = database.stored_revision(connection, path)
            with database.checking_pages(path), database.decoding(path):
                rows = loading.running_rows(connection)
                behind = [row for row in rows if upgrading.is_behind(connection, row)]
                for row in rows if behind else ():
                    loading.check_history(connection, row)
                worlds = [] if behind else [loading.load_world(connection, row) for row in rows]
                self.has_study = loading.holds_study(connection)
                self._commits = database.stored_commits(connection)
                withdrawn = key_erasure.listed_withdrawals(connection)
        # Every format is read as it stands, since the research commands never write.
        if revision != tables.REVISION:
            database.migrate(path)
        if withdrawn.ids:
            key_erasure.destroy_keys(path, withdrawn)
        return worlds, behind

    def _catch_up(self, behind: list[Row[Any]]) -> None:
        with database.decoding(self.path):
            for row in behind:
                upgrading.catch_up(self, row)
            with self._readers.begin() as connection:
                rows = loading.running_rows(connection)
                self.worlds = [loading.load_world(connection, row) for row in rows]

    def read(self, reader: Callable[[Connection], T]) -> T:
        """From any thread."""
        with self._readers.begin() as connection:
            return reader(connection)

    def claim(self, stored: StoredWorld, catalogue: str) -> None:
        """Become the world's owner, so that no earlier one can write to it again."""
        stored.epoch += 1
        this = tables.worlds.update().where(tables.worlds.c.world == stored.world.id)
        with self._engine.begin() as connection:
            connection.execute(this.values(epoch=stored.epoch, catalogue=catalogue))

    def commit(self, batch: Batch) -> None:
        self.has_study |= study_tables.study in batch.replaced
        with self._writing, self._engine.begin() as connection:
            if self.has_study:
                batch = encryption.seal_batch(connection, batch)
            batch.write(connection)
            changed_keys = batch.replaced.get(study_tables.keys, {}).values()
            if any(row and row["key"] is None for row in changed_keys):
                key_erasure.rewrite_keys(connection)
            if self._counter:
                connection.exec_driver_sql(_COUNT, (self._commits + 1,))
        if self._counter:
            self._commits += 1
            self._counter.write(self._commits)

    def scrub(self) -> bool:
        """Clear destroyed keys from the WAL and the backups. False if a reader is in the way.

        Call it beside the commits' thread. It never waits for a reader.
        """
        folder = self.path.parent
        with database.reading(self.path) as connection:
            withdrawn = key_erasure.withdrawals(connection)
        if not withdrawn.ids <= self._erased:
            backup_lists.add(folder, backup_lists.WITHDRAWN, withdrawn.lines())
            if key_erasure.erase_from_backups(backup_lists.copies(folder), withdrawn):
                self._erased = withdrawn.ids
        engine = database.open_engine(self.path, "rw", *self._pragmas, "busy_timeout=0")
        with database.disposing(engine):
            # This does the copying, and commits go on meanwhile.
            database.checkpoint(engine, "PASSIVE")
            with self._writing:
                return database.checkpoint(engine, "TRUNCATE") and withdrawn.ids <= self._erased

    def close(self) -> None:
        self._held.close()

    def _disconnect(self) -> None:
        # The last connection to close must be one that can move the WAL into the store.
        self._readers.dispose()
        self._engine.dispose()
        if self._counter:
            self._counter.close(wal_left=database.wal_file(self.path).exists())


def unwritable(folder: Path, error: Exception) -> SetupError:
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    if isinstance(error, FileExistsError):
        cause = "it is a file"
    return SetupError(f"Cannot write to the folder {folder} ({cause}). Choose another.")


def keep_key(path: Path, key: str) -> str:
    path.touch(0o600)
    path.write_text(f"{key}\n")
    return key


def stored_key(path: Path) -> str:
    key = path.read_text("utf-8-sig", "replace").strip() if path.exists() else ""
    # It travels in an HTTP header.
    if not (key.isascii() and key.isprintable()):
        raise SetupError(f"{path} must hold one line of ASCII. Delete it to get a new key.")
    return key
