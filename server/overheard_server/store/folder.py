"""A data folder, held by one server at a time."""

import secrets
import shutil
import sqlite3
from contextlib import AbstractContextManager, ExitStack, closing
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy.exc import DBAPIError

from overheard_server.errors import SetupError
from overheard_server.store import database, tables
from overheard_server.store.batch import Batch
from overheard_server.store.loading import StoredWorld, holds_study, load_worlds

OPERATOR_KEY = "operator.key"


class InUse(SetupError):
    pass


def lock(folder: Path) -> AbstractContextManager[object]:
    try:
        return FileLock(folder / "server.lock", 0, thread_local=False).acquire()
    except Timeout:
        raise InUse(f"Another Overheard server is using {folder}.") from None


class Store:
    """Opening it reads every world into `worlds`, and writes nothing to a store that fails that.

    A simulation can be run again, so it passes `durable=False` and does not wait for the disk.
    """

    def __init__(self, folder: Path, *, durable: bool = True) -> None:
        self.path = folder / database.DATABASE
        with ExitStack() as held:
            try:
                folder.mkdir(parents=True, exist_ok=True)
                held.enter_context(lock(folder))
                self.worlds = self._read()
                self.operator_key = _operator_key(folder / OPERATOR_KEY)
            except (OSError, DBAPIError) as error:
                raise unwritable(folder, error) from None
            synchronous = f"synchronous={'FULL' if durable else 'OFF'}"
            self._engine = database.open_engine(
                self.path, "rw", "journal_mode=WAL", synchronous, "secure_delete=ON"
            )
            held.callback(self._engine.dispose)
            self._held = held.pop_all()

    def _read(self) -> list[StoredWorld]:
        path = self.path
        if not path.exists():
            database.create(path)
        with database.reading(path, alone=True) as connection:
            revision = database.stored_revision(connection, path)
            with database.checking_pages(path), database.decoding(path):
                worlds = load_worlds(connection)
                self.has_study = holds_study(connection)
        # Every format is read as it stands, since the research commands never write.
        if revision != tables.REVISION:
            database.migrate(path)
        return worlds

    def claim(self, stored: StoredWorld, catalogue: str) -> None:
        """Become the world's owner, so that no earlier one can write to it again."""
        stored.epoch += 1
        this = tables.worlds.update().where(tables.worlds.c.world == stored.world.id)
        with self._engine.begin() as connection:
            connection.execute(this.values(epoch=stored.epoch, catalogue=catalogue))

    def commit(self, batch: Batch) -> None:
        with self._engine.begin() as connection:
            batch.write(connection)

    def scrub(self) -> bool:
        """Rewrite the files without what was deleted. False if a reader is in the way."""
        with closing(self._engine.raw_connection()) as raw:
            cursor = raw.cursor()
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            return not cursor.fetchall()[0][0]

    def close(self) -> None:
        self._held.close()


def unwritable(folder: Path, error: Exception) -> SetupError:
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    if isinstance(error, FileExistsError):
        cause = "it is a file"
    return SetupError(f"Cannot write to the folder {folder} ({cause}). Choose another.")


def _operator_key(path: Path) -> str:
    return stored_key(path) or keep_key(path, secrets.token_hex(24))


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


def back_up(folder: Path, target: Path) -> None:
    """Copy a data folder as of one commit, whether or not a server is using it."""
    source, copy = folder / database.DATABASE, target / database.DATABASE
    with database.reading(source) as connection:
        database.stored_revision(connection, source)
        if copy.exists() or database.journal(copy).exists():
            raise SetupError(f"{target} already holds a world. Choose an empty folder.")
        unfinished = copy.with_suffix(".new")
        engine = database.open_engine(source, "ro")
        try:
            target.mkdir(parents=True, exist_ok=True)
            unfinished.unlink(missing_ok=True)
            unfinished.touch(0o600)
            # VACUUM refuses to run inside the transaction that SQLAlchemy would begin.
            engine.raw_connection().cursor().execute("VACUUM INTO ?", (str(unfinished),))
            if (folder / OPERATOR_KEY).exists():
                shutil.copy(folder / OPERATOR_KEY, target)
            unfinished.replace(copy)
        except (OSError, sqlite3.Error) as error:
            raise SetupError(f"Cannot back {folder} up to {target} ({error}).") from None
        finally:
            engine.dispose()
