"""Playing a stored world's log back, a step at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Row

from overheard_server.store import database, loading
from overheard_server.store.loading import LoggedStep
from overheard_server.world.apply import Touched, apply


class Replay:
    """`world` is as of the step that iteration has just yielded."""

    def __init__(self, connection: Connection, row: Row[Any]) -> None:
        self._connection = connection
        self.seed, self.version = row.seed, row.version
        self.world = loading.blank_world(connection, row)

    def __iter__(self) -> Iterator[tuple[LoggedStep, Touched]]:
        for logged in loading.logged_steps(self._connection, self.world.id, self.world.step):
            yield logged, apply(self.world, logged.time, logged.changes)


@contextmanager
def replays(folder: Path) -> Iterator[Iterator[Replay]]:
    """Each world in a data folder, as of one moment, even while a server writes to it."""
    path = folder / database.DATABASE
    with database.reading(path) as connection, database.decoding(path):
        database.stored_revision(connection, path)
        yield (Replay(connection, row) for row in loading.world_rows(connection))
