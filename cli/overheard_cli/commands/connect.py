"""`overheard connect`: play in the terminal."""

from typing import Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.signals import run_until_stopped


def connect(
    url: Annotated[
        str, typer.Argument(metavar="URL", help="The server's address.")
    ] = opt.DEFAULT_URL,
    name: Annotated[str | None, typer.Option(help="Your character. A new name makes one.")] = None,
    faction: Annotated[str | None, typer.Option(help="The faction for a new character.")] = None,
    world: opt.World = None,
) -> None:
    """Play in the terminal. The password is asked for, or taken from OVERHEARD_PASSWORD."""
    from overheard_cli.terminal.session import play

    run_until_stopped(play(url, name, faction, world))
