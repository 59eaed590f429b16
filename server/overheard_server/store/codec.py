"""Changes and snapshots as the bytes that are stored."""

import zlib
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar, cast, get_args

import orjson
from pydantic import TypeAdapter

from overheard_server.world.changes import Change

T = TypeVar("T")

_CHANGES = {kind.__name__: kind for kind in get_args(Change)}


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def encode_changes(changes: Iterable[Change]) -> str:
    """A JSON list of [name, fields] pairs."""
    return orjson.dumps([(type(change).__name__, change) for change in changes]).decode()


def decode_changes(text: str) -> list[Change]:
    return [_adapter(_CHANGES[name]).validate_python(fields) for name, fields in orjson.loads(text)]


def checksum(step: int, time: float, changes: str) -> int:
    """Of a log row. SQLite checks the shape of its pages, and not what they hold."""
    return zlib.crc32(f"{step} {time:.3f} {changes}".encode())


def pack(encoded: bytes) -> bytes:
    """zlib's checksum also shows up a damaged snapshot."""
    return zlib.compress(encoded, 1)


def unpack(kind: type[T], packed: bytes) -> T:
    record: T = _adapter(cast(type, kind)).validate_json(zlib.decompress(packed))
    return record
