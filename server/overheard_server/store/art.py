"""Scenarios' pictures. Each is kept once under its hash, however many worlds show it."""

import zlib

from sqlalchemy import select

from overheard_server.store import database, tables
from overheard_server.store.source import Source, read_transaction


def read_picture(store: Source, name: str) -> bytes | None:
    with read_transaction(store) as connection:
        if not database.has(connection, tables.art):
            return None
        packed = connection.scalar(select(tables.art.c.data).where(tables.art.c.name == name))
        return None if packed is None else zlib.decompress(packed)
