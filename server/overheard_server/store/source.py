"""Reading a store, whether it is a data folder or a shared database."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection

from overheard_server.store import database
from overheard_server.store.postgres import Database

Source = Path | Database


def source(text: str) -> Source:
    """Anything like a URL is taken for one, so that a mistyped one is not echoed as a folder."""
    return Database(text) if re.match(r"(?i)\s*([\w+]{2,}://|postgres\w*:)", text) else Path(text)


@contextmanager
def read_transaction(store: Source, *, alone: bool = False) -> Iterator[Connection]:
    """One read transaction: all that is read through it fits together.

    With `alone`, a brief look at a folder that nobody is serving leaves no files in it.
    """
    place = store if isinstance(store, Database) else store / database.DATABASE
    look = place.reading() if isinstance(place, Database) else database.reading(place, alone=alone)
    with look as connection, database.decoding(place):
        database.stored_revision(connection, place)
        yield connection
