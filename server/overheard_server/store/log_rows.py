"""Reading a world's log: its older steps from pages, and the latest from the table `log`."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

import orjson
from sqlalchemy import Connection, select

from overheard_server.store import codec, pages, tables
from overheard_server.store.filing import LogRow
from overheard_server.world import storable
from overheard_server.world.changes import Change


@dataclass(slots=True, frozen=True)
class LoggedStep:
    step: int
    time: float
    wall: float
    agent: str | None
    cause: str
    changes: list[Change]


def unpacked_rows(
    connection: Connection, world: str, after: int, most: int | None = None
) -> Iterator[LogRow]:
    log = tables.log.c
    query = select(*list(log)[1:]).where(log.world == world, log.step > after)
    for row in connection.execute(query.order_by(log.step).limit(most)):
        if codec.checksum(row.step, row.time, row.changes) != row.checksum:
            raise ValueError(f"step {row.step} of the log is corrupt")
        yield row.step, row.epoch, row.time, row.wall, row.agent, row.cause, row.changes


def in_order(rows: Iterator[LogRow], after: int) -> Iterator[LogRow]:
    for expected, row in enumerate(rows, after + 1):
        if row[0] != expected:
            raise ValueError(f"step {expected} is missing from the log")
        yield row


def logged_steps(connection: Connection, world: str, after: int = 0) -> Iterator[LoggedStep]:
    packed = chain.from_iterable(map(orjson.loads, pages.log_pages(connection, world, after)))
    rows = chain((row for row in packed if row[0] > after), unpacked_rows(connection, world, after))
    for step, _, time, wall, agent, cause, changes in in_order(rows, after):
        yield LoggedStep(step, time, wall, agent, cause, storable.decode_changes(changes))


def need_last_step(reached: int, recorded: int) -> None:
    if reached != recorded:
        raise ValueError(f"the log ends at step {reached}, and should at {recorded}")
