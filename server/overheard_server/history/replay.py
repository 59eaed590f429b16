"""Playing a stored world's log back, a step at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from sqlalchemy import Connection, Row

from overheard_server.errors import SetupError
from overheard_server.store import loading, log_rows
from overheard_server.store.log_rows import LoggedStep
from overheard_server.store.source import Source, read_transaction, source
from overheard_server.world.apply import StepEffects, apply


class Follower(Protocol):
    """Is shown each step twice: with the world as its actor found it, and as it left it."""

    def before(self, logged: LoggedStep) -> None: ...
    def after(self, logged: LoggedStep, effects: StepEffects) -> None: ...


class Replay:
    """`world` is as of the step that iteration has just yielded.

    `followers` see each such step first, so that several readers can share one replay.
    """

    def __init__(self, connection: Connection, row: Row[Any]) -> None:
        self._connection = connection
        self.seed, self.version = row.seed, row.version
        self._last_step = row.step
        self.world = loading.blank_world(connection, row)
        self.followers: list[Follower] = []

    def lie_notes(self) -> list[tuple[int, str, str]]:
        return loading.lie_notes(self._connection, self.world.id)

    def __iter__(self) -> Iterator[tuple[LoggedStep, StepEffects]]:
        for logged in self._remaining():
            yield logged, self._take(logged)

    def _take(self, logged: LoggedStep) -> StepEffects:
        for follower in self.followers:
            follower.before(logged)
        effects = apply(self.world, logged.time, logged.changes)
        for follower in self.followers:
            follower.after(logged, effects)
        return effects

    def _remaining(self) -> Iterator[LoggedStep]:
        world = self.world
        yield from log_rows.logged_steps(self._connection, world.id, world.step)
        log_rows.need_last_step(world.step, self._last_step)


def replays_at(connection: Connection) -> Iterator[Replay]:
    return (Replay(connection, row) for row in loading.world_rows(connection))


@contextmanager
def replays(
    folder: Source | str, only: str | None = None, *, alone: bool = False
) -> Iterator[Iterator[Replay]]:
    """Each world in a store, as of one moment, even while a server writes to it.

    With `alone`, a brief look at a folder that nobody is serving leaves no files in it.
    """
    folder = source(folder) if isinstance(folder, str) else folder
    with read_transaction(folder, alone=alone) as connection:
        rows = [row for row in loading.world_rows(connection) if only in (None, row.world)]
        if only is not None and not rows:
            raise SetupError(f"There is no world {only!r} in {folder}.")
        yield (Replay(connection, row) for row in rows)
