"""Records as bytes, and the log's checksums."""

import zlib
from collections.abc import Callable
from functools import cache
from typing import TypeVar, cast

from pydantic import TypeAdapter

T = TypeVar("T")

_adapter = cast("Callable[[type[T]], TypeAdapter[T]]", cache(TypeAdapter))


def checksum(step: int, time: float, changes: str) -> int:
    """Of a log row. SQLite checks the shape of its pages, and not what they hold."""
    return zlib.crc32(f"{step} {time:.3f} {changes}".encode())


def pack(encoded: bytes, level: int = 1) -> bytes:
    """zlib's checksum shows up damage, even at level 0, which does not compress."""
    return zlib.compress(encoded, level)


def decode(kind: type[T], encoded: bytes) -> T:
    return _adapter(kind).validate_json(encoded)


def unpack(kind: type[T], packed: bytes) -> T:
    return decode(kind, zlib.decompress(packed))
