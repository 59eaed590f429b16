"""PostgreSQL's text cannot hold NUL, and a player's can. The driver escapes it, both ways."""

from typing import Any

from psycopg import Connection
from psycopg.abc import Buffer
from psycopg.adapt import Dumper, Loader

# A noncharacter, so next to no text is changed.
_MARK = "\uffff"


class _Escaping(Dumper):
    def dump(self, text: str) -> bytes:
        return text.replace(_MARK, f"{_MARK}1").replace("\0", f"{_MARK}0").encode()


class _Unescaping(Loader):
    def load(self, data: Buffer) -> str:
        return str(data, "utf-8").replace(f"{_MARK}0", "\0").replace(f"{_MARK}1", _MARK)


def escape_text(connection: Connection[Any]) -> None:
    connection.adapters.register_dumper(str, _Escaping)
    connection.adapters.register_loader("text", _Unescaping)
