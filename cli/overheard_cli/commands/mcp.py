"""`overheard mcp`: let an MCP client play a character."""

import os
from importlib.util import find_spec
from typing import Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.errors import Mistake
from overheard_cli.printing import harmless
from overheard_cli.signals import run_until_stopped


def mcp(
    name: Annotated[str, typer.Option(help="The character. A new name makes one.")],
    url: opt.Url = opt.DEFAULT_URL,
    faction: Annotated[str | None, typer.Option(help="The faction for a new character.")] = None,
    world: opt.World = None,
) -> None:
    """Serve MCP on standard input and output. The password is in OVERHEARD_PASSWORD."""
    if not find_spec("mcp"):
        raise Mistake('This needs an extra. In Overheard\'s folder, run: pip install ".[agents]"')
    if not (password := os.environ.get("OVERHEARD_PASSWORD")):
        raise Mistake("Set OVERHEARD_PASSWORD to the character's password, or to a new one's.")
    from overheard_cli.mcp_server import server_for
    from overheard_client import Refused, connect

    async def run() -> None:
        async with connect(url) as client:
            try:
                me = await client.join(name, password, faction=faction, world=world)
            except Refused as refusal:
                raise Mistake(harmless(refusal.message)) from None
            await server_for(me).run_stdio_async()

    run_until_stopped(run())
