"""Snapshots as the bytes that are stored, and the log's checksums."""

import zlib
from collections.abc import Callable, Iterable
from functools import cache
from io import BytesIO
from typing import Any, TypeVar, cast

import orjson
from pydantic import TypeAdapter

from overheard_server.world.snapshot import Chapter, PlainChapter

T = TypeVar("T")

_adapter = cast("Callable[[type[T]], TypeAdapter[T]]", cache(TypeAdapter))
_BLOBS = ("facts", "ends", "copies", "journals")


def checksum(step: int, time: float, changes: str) -> int:
    """Of a log row. SQLite checks the shape of its pages, and not what they hold."""
    return zlib.crc32(f"{step} {time:.3f} {changes}".encode())


def count_sound(rows: Iterable[Any]) -> int:
    """How many rows of step, time, encoded changes and checksum have the right `checksum`."""
    crc = zlib.crc32
    return sum(crc(body, crc(b"%d %.3f " % (step, time))) == it for step, time, body, it in rows)


def encode_chapter(chapter: Chapter) -> bytes:
    """A line of JSON, in which each of the byte strings that follow it stands as its length."""
    blobs = [getattr(chapter, name) for name in _BLOBS]
    return b"".join([orjson.dumps(chapter, default=len), b"\n", *blobs])


def unpack_chapter(packed: bytes) -> Chapter | PlainChapter:
    line, newline, rest = zlib.decompress(packed).partition(b"\n")
    if not newline:
        return _adapter(PlainChapter).validate_json(line)
    fields, blobs = orjson.loads(line), BytesIO(rest)
    fields |= {name: blobs.read(fields[name]) for name in _BLOBS}
    return _adapter(Chapter).validate_python(fields)


def pack(encoded: bytes, level: int = 1) -> bytes:
    """zlib's checksum shows up a damaged snapshot, even at level 0, which does not compress."""
    return zlib.compress(encoded, level)


def unpack(kind: type[T], packed: bytes) -> T:
    return _adapter(kind).validate_json(zlib.decompress(packed))
