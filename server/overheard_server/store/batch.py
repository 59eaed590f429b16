"""What one commit writes."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from operator import itemgetter
from typing import Any

from sqlalchemy import Connection, CursorResult, Delete, Table, bindparam

from overheard_scenarios.model import Scenario
from overheard_server.store import codec, tables

Row = dict[str, Any]

# Few enough that the driver can keep a prepared statement for each number of rows.
_ROWS_A_STATEMENT = 64
_ADD_STEPS = f"INSERT INTO log ({', '.join(tables.log.c.keys())}) VALUES {{}}"
_DROP_STEPS = "DELETE FROM log WHERE world = ? AND step <= ?"
_PUT_PAGES = (
    "INSERT INTO pages (world, name, data, checksum) VALUES {} "
    "ON CONFLICT (world, name) DO UPDATE SET data = excluded.data, checksum = excluded.checksum"
)
_SET_CLOCK = "UPDATE worlds SET clock = ?, step = coalesce(?, step) WHERE world = ? AND epoch = ?"
_KEEP_ART = "INSERT INTO art (name, data) VALUES (?, ?) ON CONFLICT DO NOTHING"
_logged = itemgetter(*tables.log.c.keys()[:-1])


class Superseded(Exception):
    """Another server has taken the world over."""


@dataclass(slots=True)
class Batch:
    # Each world that is written to, with its owner's epoch and its clock.
    clocks: dict[str, tuple[int, float]] = field(default_factory=dict)
    added: defaultdict[Table, list[Row]] = field(default_factory=lambda: defaultdict(list))
    # Rows by primary key, of which the last one given is kept. None deletes.
    replaced: defaultdict[Table, dict[tuple[Any, ...], Row | None]] = field(
        default_factory=lambda: defaultdict(dict)
    )
    # These come last, so they also take rows that this batch adds.
    erasures: list[Delete] = field(default_factory=list)
    art: dict[str, bytes] = field(default_factory=dict)
    # By world and name, each with its checksum. And each world's last step that they hold.
    pages: dict[tuple[str, str], tuple[bytes, int]] = field(default_factory=dict)
    packed_steps: dict[str, int] = field(default_factory=dict)
    on_stored: list[Callable[[], None]] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.clocks or self.replaced or self.erasures or self.art)

    def add(self, table: Table, **row: Any) -> None:
        self.added[table].append(row)

    def put(self, table: Table, **row: Any) -> None:
        self.replaced[table][tuple(row[column.name] for column in table.primary_key)] = row

    def delete(self, table: Table, *key: Any) -> None:
        self.replaced[table][key] = None

    def keep_art(self, scenario: Scenario) -> None:
        """With a new world or study, whose stored scenario only names its pictures."""
        self.art.update(scenario.art.files if scenario.art else {})

    def stored(self) -> None:
        """Call it after the commit, on the worlds' own thread."""
        for callback in self.on_stored:
            callback()

    def write(self, connection: Connection) -> None:
        # In one order, so that two servers which found worlds at once cannot deadlock.
        for name, data in sorted(self.art.items()):
            _execute(
                connection, _KEEP_ART, (name, codec.pack(data, 0 if name.endswith(".png") else 1))
            )
        if founded := self.added.get(tables.worlds):
            connection.execute(tables.worlds.insert(), founded)
        steps = {row["world"]: row["step"] for row in self.added.get(tables.log, ())}
        for world, (epoch, clock) in self.clocks.items():
            owner = (clock, steps.get(world), world, epoch)
            if _execute(connection, _SET_CLOCK, owner).rowcount != 1:
                raise Superseded(f"another server has taken over the world {world!r}")
        for table, rows in self.added.items():
            if table is tables.log:
                _write_log(connection, rows)
            elif table is not tables.worlds:
                connection.execute(table.insert(), rows)
        for table, latest in self.replaced.items():
            names = [column.name for column in table.primary_key]
            delete = table.delete().where(*(table.c[name] == bindparam(name) for name in names))
            connection.execute(delete, [dict(zip(names, key, strict=True)) for key in latest])
            if rows := [row for row in latest.values() if row]:
                connection.execute(table.insert(), rows)
        _write_pages(connection, [(*key, *page) for key, page in self.pages.items()])
        for packed in self.packed_steps.items():
            _execute(connection, _DROP_STEPS, packed)
        for erasure in self.erasures:
            connection.execute(erasure)


def _write_log(connection: Connection, rows: list[Row]) -> None:
    sums = (codec.checksum(row["step"], row["time"], row["changes"]) for row in rows)
    _insert(
        connection, _ADD_STEPS, [(*_logged(row), it) for row, it in zip(rows, sums, strict=True)]
    )


def _write_pages(connection: Connection, rows: list[tuple[Any, ...]]) -> None:
    """In statements of few lengths, since SQLite keeps a copy of what each was last given."""
    while rows:
        count = 1 << len(rows).bit_length() - 1
        _insert(connection, _PUT_PAGES, rows[:count])
        rows = rows[count:]


def _insert(connection: Connection, sql: str, rows: list[tuple[Any, ...]]) -> None:
    """Many rows to a statement, since after each this thread waits its turn for the interpreter."""
    for start in range(0, len(rows), _ROWS_A_STATEMENT):
        some = rows[start : start + _ROWS_A_STATEMENT]
        marks = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
        _execute(connection, sql.format(marks), list(chain.from_iterable(some)))


def _execute(connection: Connection, sql: str, values: Sequence[Any]) -> CursorResult[Any]:
    """Skips SQLAlchemy's compiler, above all for the two statements that are in every commit."""
    if connection.dialect.paramstyle != "qmark":
        sql = sql.replace("?", "%s")
    return connection.exec_driver_sql(sql, tuple(values))
