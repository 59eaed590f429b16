"""A world's history as rows of the table `pages`. docs/reference/storage.md lists their names."""

import zlib
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Any

import orjson
from sqlalchemy import Connection, Row, Select, func, select

from overheard_server.store import tables
from overheard_server.store.database import stored_revision
from overheard_server.store.encryption import read_keyring
from overheard_server.world.archive import Stored
from overheard_server.world.personal import REFERENCE

STATE = "state"
_FIRST_FORMAT = "0006"
# An id is looked for in only one of so many parts of the directory.
_PARTS = 128
# Ids are searched for inside their rows. The rest would shrink too little for the time taken.
_COMPRESSED = ("facts:", "log:")
_NAMES_A_QUERY = 500
_PAGES = tables.pages.c


def packed(name: str, data: bytes) -> tuple[bytes, int]:
    """With its checksum, since SQLite checks the shape of its pages and not what they hold."""
    stored = zlib.compress(data, 1) if name.startswith(_COMPRESSED) else data
    return stored, _checksum(name, stored)


def _checksum(name: str, stored: bytes) -> int:
    return zlib.crc32(stored, zlib.crc32(name.encode()))


def _checked(row: Row[Any]) -> bytes:
    if not isinstance(row.data, bytes) or _checksum(row.name, row.data) != row.checksum:
        raise ValueError(f"the page {row.name} of the history is corrupt")
    return row.data


def _unpacked(row: Row[Any]) -> bytes:
    return zlib.decompress(_checked(row)) if row.name.startswith(_COMPRESSED) else _checked(row)


def _part(id: str) -> str:
    return f"ids:{zlib.crc32(id.encode(errors='replace')) % _PARTS:03}:"


def directory_pages(step: int, entries: Mapping[str, object]) -> dict[str, bytes]:
    """They are only ever added. A tree of random ids would be rewritten all over each time."""
    parts: defaultdict[str, dict[str, object]] = defaultdict(dict)
    for id, entry in entries.items():
        parts[_part(id)][id] = entry
    return {f"{part}{step:012}": orjson.dumps(some) for part, some in parts.items()}


def log_page(last_step: int) -> str:
    return f"log:{last_step:012}"


def _of(world: str, *where: Any) -> Select[Any]:
    return select(_PAGES.name, _PAGES.data, _PAGES.checksum).where(_PAGES.world == world, *where)


def _has_pages(connection: Connection) -> bool:
    """An older format is read as it stands: as a log with no snapshot."""
    return stored_revision(connection, "The store") >= _FIRST_FORMAT


def read_state(connection: Connection, world: str) -> bytes | None:
    return read(connection, world, [STATE])[STATE] if _has_pages(connection) else None


def read(connection: Connection, world: str, names: Collection[str]) -> Stored:
    found: dict[str, bytes | None] = dict.fromkeys(names)
    plain = [name for name in names if not name.startswith("id:")]
    for start in range(0, len(plain), _NAMES_A_QUERY):
        some = _of(world, _PAGES.name.in_(plain[start : start + _NAMES_A_QUERY]))
        found |= {row.name: _unpacked(row) for row in connection.execute(some).all()}
    return found | {
        name: _look_up(connection, world, name.removeprefix("id:"))
        for name in names
        if name.startswith("id:")
    }


def _look_up(connection: Connection, world: str, id: str) -> bytes | None:
    """The database does the searching, newest first, without holding up the interpreter."""
    part, key = _part(id), b'"%b":' % id.encode(errors="replace")
    is_sqlite = connection.dialect.name == "sqlite"
    place = (func.instr if is_sqlite else func.pg_catalog.position)(_PAGES.data, key)
    rows = _of(world, _PAGES.name.between(part, f"{part}~"), place > 0)
    row = connection.execute(rows.order_by(_PAGES.name.desc()).limit(1)).first()
    entry = orjson.loads(_checked(row)).get(id) if row else None
    if isinstance(entry, dict) and entry["quest"]:
        kind = entry["quest"]["offer"]["kind"]
        if kind.startswith(REFERENCE):
            entry["kind"] = quest_texts(connection, world, [kind[1:]]).get(kind[1:])
    return None if entry is None else orjson.dumps(entry)


def quest_texts(
    connection: Connection, world: str, ids: Collection[str] | None = None
) -> dict[str, str]:
    """These, or all. Any that have been erased are left out."""
    texts, keyring, wanted = tables.texts, read_keyring(connection, world), sorted(ids or ())
    everything = select(texts).where(texts.c.world == world, texts.c.use == "quest")
    starts = range(0, len(wanted), _NAMES_A_QUERY)
    parts = [everything.where(texts.c.id.in_(wanted[it : it + _NAMES_A_QUERY])) for it in starts]
    return {
        text["id"]: text["text"]
        for query in ([everything] if ids is None else parts)
        for text in keyring.unseal(texts, connection.execute(query))
    }


def log_pages(connection: Connection, world: str, after: int) -> Iterator[bytes]:
    """Those that have any step after that one, in order."""
    if _has_pages(connection):
        later = _of(world, _PAGES.name > log_page(after), _PAGES.name < "log:~")
        rows = connection.execute(later.order_by(_PAGES.name).execution_options(yield_per=2))
        yield from map(_unpacked, rows)


def last_packed_step(connection: Connection, world: str) -> int:
    if not _has_pages(connection):
        return 0
    names = select(_PAGES.name).where(_PAGES.world == world, _PAGES.name.between("log:", "log:~"))
    last = connection.scalar(names.order_by(_PAGES.name.desc()).limit(1))
    return int(last.removeprefix("log:")) if last else 0


def checked_names(connection: Connection, world: str) -> set[str]:
    """Of all the world's pages. It reads every one, and raises ValueError if one is corrupt."""
    if not _has_pages(connection):
        return set()
    rows = connection.execute(_of(world).execution_options(yield_per=100))
    return {row.name for row in rows if _checked(row)}
