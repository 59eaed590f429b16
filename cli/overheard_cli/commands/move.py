"""`overheard move`: copy a data folder into PostgreSQL."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.stores import refuse_urls


def move(
    data: Annotated[Path, typer.Argument(metavar="DIR", help="A data folder that is not in use.")],
    database: Annotated[str, opt.DATABASE_OPTION],
    as_json: opt.AsJson = False,
) -> None:
    """Copy a data folder into a PostgreSQL database, for several servers to share."""
    from overheard_client.text.plurals import counted
    from overheard_server.store import moving
    from overheard_server.store.postgres import Database

    refuse_urls(data)
    target = Database(database)
    moved = moving.move(data, target)
    if as_json:
        print(json.dumps(asdict(moved)))
        return
    worlds = counted(len(moved.worlds), "world")
    what = f"a study and its {worlds}" if moved.study else worlds
    print(f"Moved {what} to {target}, and checked all {sum(moved.rows.values()):,} rows.")
    if not moved.key_moved:
        print("The database has its own operator's key, which the cast and `admin` now need.")
    print(f"{data} is as it was. Do not serve it again: the two copies would part ways.")
