"""`connect`."""

from typing import Annotated

import typer

from overheard_cli import common
from overheard_cli.common import DEFAULT_URL


def connect(
    url: Annotated[
        str, typer.Argument(metavar="[URL]", help="The server's address.")
    ] = DEFAULT_URL,
    name: Annotated[str | None, typer.Option(help="Your character. A new name makes one.")] = None,
    faction: Annotated[str | None, typer.Option(help="The side that a new one joins.")] = None,
    world: common.World = None,
) -> None:
    """Play in the terminal. The password is asked for, or taken from OVERHEARD_PASSWORD."""
    from overheard_cli.terminal.session import play

    common.run_until_stopped(play(url, name, faction, world))
