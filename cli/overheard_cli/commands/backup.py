"""`overheard backup`: copy a store while it is in use."""

from pathlib import Path
from typing import Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.stores import store_at


def backup(
    data: opt.Stored,
    out: Annotated[Path, typer.Option(help="A new folder for the copy.")],
) -> None:
    """Copy a data folder or a database as of one moment. Serve the copy to restore it."""
    from overheard_server.store.backups import back_up

    back_up(store := store_at(data), out)
    print(f"Backed up {store} to {out}.")
