"""Noticing that commits are gone.

SQLite takes damage in its write-ahead log for the end of that log. So a server numbers its commits,
both in the store and, once each is safe, in a file beside it. The file is never ahead of a sound
store.
"""

import os
import struct
import zlib
from contextlib import suppress
from pathlib import Path

# The number, and a checksum that tells a torn write from a number.
_RECORD = struct.Struct("<QI")


def count_file(store: Path) -> Path:
    return store.with_name(f"{store.name}-count")


def _packed(count: int) -> bytes:
    return _RECORD.pack(count, zlib.crc32(b"%d" % count))


def acknowledged(store: Path) -> int:
    """0 where it is not known, as after a clean stop."""
    with suppress(FileNotFoundError, struct.error):
        record = count_file(store).read_bytes()
        count: int = _RECORD.unpack(record)[0]
        return count if record == _packed(count) else 0
    return 0


class CountWriter:
    def __init__(self, store: Path) -> None:
        self._path = count_file(store)
        self._file = os.fdopen(os.open(self._path, os.O_RDWR | os.O_CREAT, 0o644), "r+b", 0)

    def write(self, count: int) -> None:
        # The commit stands whether or not this does.
        with suppress(OSError):
            self._file.seek(0)
            self._file.write(_packed(count))

    def close(self, *, wal_left: bool) -> None:
        self._file.close()
        if not wal_left:
            self._path.unlink(missing_ok=True)
