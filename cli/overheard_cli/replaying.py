"""`replay`."""

import asyncio
import secrets
import threading
import webbrowser
from typing import Annotated

import typer

from overheard_cli import common
from overheard_cli.analysis import Stored, store_at
from overheard_cli.common import DEFAULT_PORT, World
from overheard_cli.hosting import Port


def replay(
    data: Stored,
    port: Port = DEFAULT_PORT + 1,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
    world: World = None,
) -> None:
    """Watch a stored world again, from above or through one agent's eyes."""
    from overheard_server.gateway.http import bind, listen_read_only
    from overheard_server.history.replay import replays
    from overheard_server.operator.query_routes import link, observatory

    store = store_at(data)
    with replays(store, world, alone=True) as worlds:
        first = next(worlds, None)
    if first is None:
        raise common.Mistake(f"There is no stored world in {store}.")
    # A key for this run alone: the folder's own would also open a live server.
    key = secrets.token_hex(24)

    async def run() -> None:
        with bind("127.0.0.1", port) as socket:
            async with (
                observatory(store, first.world.id, live=False) as queries,
                listen_read_only(socket, key, queries),
            ):
                url = link(f"http://127.0.0.1:{socket.getsockname()[1]}/", key)
                print(f"{first.world.scenario.name} is replayed at {url}", flush=True)
                print("Nothing that is stored changes. Ctrl-C stops.", flush=True)
                if browser:
                    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
                await asyncio.Event().wait()

    common.run_until_stopped(run())
