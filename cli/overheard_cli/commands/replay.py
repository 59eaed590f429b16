"""`overheard replay`: watch a stored world in the operator's page."""

import asyncio
import secrets

from overheard_cli import options as opt
from overheard_cli.errors import Mistake
from overheard_cli.serving import open_browser
from overheard_cli.signals import run_until_stopped
from overheard_cli.stores import store_at


def replay(
    data: opt.Stored,
    port: opt.Port = opt.DEFAULT_PORT + 1,
    browser: opt.Browser = True,
    world: opt.World = None,
) -> None:
    """Watch a stored world again, from above or through one agent's eyes."""
    from overheard_server.gateway.http import bind
    from overheard_server.history.replay import replays
    from overheard_server.operator.query_routes import link, query_handlers
    from overheard_server.web_server import listen_read_only

    store = store_at(data)
    with replays(store, world, alone=True) as worlds:
        first = next(worlds, None)
    if first is None:
        raise Mistake(f"There is no stored world in {store}.")
    # A key for this run alone: the folder's own would also open a live server.
    key = secrets.token_hex(24)

    async def run() -> None:
        with bind("127.0.0.1", port) as socket:
            async with (
                query_handlers(store, first.world.id, live=False) as queries,
                listen_read_only(socket, key, queries, store),
            ):
                url = link(f"http://127.0.0.1:{socket.getsockname()[1]}/", key)
                print(f"{first.world.scenario.name} is replayed at {url}", flush=True)
                print("Nothing that is stored changes. Ctrl-C stops.", flush=True)
                if browser:
                    open_browser(url)
                await asyncio.Event().wait()

    run_until_stopped(run())
