"""Checking which data folder or database a command was given."""

import re
from typing import TYPE_CHECKING

import typer

from overheard_cli.errors import Mistake

if TYPE_CHECKING:
    from overheard_server.store.source import Source


def store_at(data: str) -> "Source":
    from overheard_server.store.source import source

    return source(data)


def refuse_urls(*names: object) -> None:
    """A database's URL in the wrong place would be printed, or become a folder's name."""
    if any(re.match(r"(?i)\s*postgres[\w+]*:", str(name)) for name in names):
        raise Mistake("A database's URL goes after --database, in `serve`, `study run` or `move`.")


def refuse_two_stores(context: typer.Context, database: str | None) -> None:
    """A --data that names the default folder counts too, or the database would silently win."""
    source = context.get_parameter_source("data")
    if database is not None and source and source.name == "COMMANDLINE":
        raise Mistake("Give --data or else --database (or OVERHEARD_DATABASE), not both.")
