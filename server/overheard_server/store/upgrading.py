"""Bringing a world's history into pages, where an earlier release left only its log.

It replays the log, and commits a snapshot as a running world would. So if it is killed, nothing
is lost, and the next start goes on from there.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol, TypeVar

from sqlalchemy import Connection, Row

from overheard_server.logs import log
from overheard_server.store import filing, loading, log_rows, pages
from overheard_server.store.batch import Batch
from overheard_server.world import storable
from overheard_server.world.apply import apply
from overheard_server.world.forgetting import forget_quests

T = TypeVar("T")
_PAGES_A_COMMIT = 5


class _Store(Protocol):
    def read(self, reader: Callable[[Connection], T]) -> T: ...
    def commit(self, batch: Batch) -> None: ...


def is_behind(connection: Connection, row: Row[Any]) -> bool:
    unpacked: int = row.step - pages.last_packed_step(connection, row.world)
    return unpacked >= filing.STEPS_A_PAGE


def catch_up(store: _Store, row: Row[Any]) -> None:
    world, _ = store.read(partial(loading.at_last_snapshot, row=row))
    world.archive.read = loading.page_reader(store.read, world.id)
    filer, shown = filing.Filer(world), -1
    packed = store.read(partial(pages.last_packed_step, world=world.id))
    while (most := min((row.step - packed) // filing.STEPS_A_PAGE, _PAGES_A_COMMIT)) > 0:
        if shown < (shown := 20 * packed // row.step):
            log.warning("Upgrading the history of %s: %d%%.", world.scenario.name, 5 * shown)
        batch = Batch({world.id: (row.epoch, row.clock)})
        for logged in store.read(partial(_rows, world.id, packed, most * filing.STEPS_A_PAGE)):
            if logged[0] > world.step:
                effects = apply(world, logged[2], storable.decode_changes(logged[-1]))
                forget_quests(world, effects.unlisted)
            filer.add(batch, logged)
        filer.snapshot(batch)
        store.commit(batch)
        batch.stored()
        packed = batch.packed_steps[world.id]
    log.warning("The history of %s is upgraded.", world.scenario.name)


def _rows(world: str, after: int, count: int, connection: Connection) -> list[filing.LogRow]:
    rows = list(log_rows.in_order(log_rows.unpacked_rows(connection, world, after, count), after))
    if len(rows) < count:
        raise ValueError(f"step {after + len(rows) + 1} is missing from the log")
    return rows
