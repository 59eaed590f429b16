"""`play`, `serve` and `backup`."""

import asyncio
import gc
import shlex
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from overheard_cli import clustering, common, tuning
from overheard_cli.analysis import Stored, store_at
from overheard_cli.clustering import DEFAULT_LEASE, DatabaseUrl, LeaseSeconds, PublicUrl
from overheard_cli.common import DEFAULT_DATA, DEFAULT_PORT, Data, ScenarioName
from overheard_cli.logs import Format, LogFormat

if TYPE_CHECKING:
    from socket import socket

    from overheard_server.gateway.gateway import Gateway

Port = Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")]
Host = Annotated[str, typer.Option(help="The address to listen on.")]
Origins = Annotated[
    list[str] | None,
    typer.Option("--origin", help="A public address of the page, such as https://example.org."),
]
BehindProxy = Annotated[
    bool, typer.Option("--behind-proxy", help="Trust X-Forwarded-For for clients' addresses.")
]


@asynccontextmanager
async def _server(
    name: str | None,
    data: Path,
    host: str,
    port: int,
    origins: Sequence[str] | None,
    behind_proxy: bool,
) -> AsyncIterator[tuple["Gateway", str]]:
    from overheard_server.gateway.http import bind, listen
    from overheard_server.gateway.startup import open_gateway
    from overheard_server.operator.query_routes import observatory
    from overheard_server.store.folder import Store

    scenario = common.load(name) if name else None
    with bind(host, port) as listener:
        store = Store(data)
        # With no scenario named, a folder's own world carries on.
        scenario = scenario or (None if store.worlds else common.load(None))
        async with (
            open_gateway(store, scenario) as gateway,
            observatory(data, gateway.default, live=True) as queries,
            listen(gateway, listener, origins or (), behind_proxy, queries),
        ):
            # All that is loaded by now stays, and a sweep of it would hold up every player.
            gc.freeze()
            url = address_of(host, listener)
            world = gateway.running_world().world
            verb = "continues" if any(s.world is world for s in store.worlds) else "is open"
            print(f"{world.scenario.name} {verb} at {url}", flush=True)
            print(operator_line(url, store.operator_key, data), flush=True)
            # A signal arrives as a cancellation, and is the ordinary way to stop.
            with suppress(asyncio.CancelledError):
                yield gateway, url
    if failure := gateway.outbox.failure:
        raise common.Mistake(f"Stopped after a failure ({failure}). The world is kept in {data}.")
    # The terminal may be gone.
    with suppress(OSError):
        print(f"Stopped. The world is kept in {data}.", flush=True)


def operator_line(url: str, key: str, data: Path | None) -> str:
    """Only a terminal is shown the key: anything else may be a log. A cluster has no `data`."""
    from overheard_server.operator.query_routes import link

    if sys.stdout.isatty():
        return f"The operator's page, for you alone: {link(url, key)}"
    store = ["--database", "URL"] if data is None else ["--data", str(data)]
    command = shlex.join(["overheard", "admin", "key", *store])
    return f"The operator's page is {url}operator and its key is shown by: {command}"


def address_of(host: str, listener: "socket") -> str:
    shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    shown = f"[{shown}]" if ":" in shown else shown
    return f"http://{shown}:{listener.getsockname()[1]}/"


def play(
    scenario: ScenarioName = None,
    data: Data = DEFAULT_DATA,
    port: Port = DEFAULT_PORT,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
    host: Host = "127.0.0.1",
    origins: Origins = None,
    behind_proxy: BehindProxy = False,
    log_format: LogFormat = Format.TEXT,
) -> None:
    """Start the server and its bots, and open the game."""
    clustering.refuse_urls(scenario, data)

    async def run() -> None:
        from overheard_cli.casting import CastProcess

        async with _server(scenario, data, host, port, origins, behind_proxy) as (gateway, url):
            cast, world = CastProcess(gateway.operator_key), gateway.running_world().world
            cast.launch(world.id, world.scenario)
            async with cast.running(url):
                print("Open the first link to play. Ctrl-C stops everything.", flush=True)
                if browser:
                    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
                await gateway.outbox.failed.wait()

    tuning.for_serving()
    common.run_until_stopped(run())


def serve(
    context: typer.Context,
    scenario: ScenarioName = None,
    data: Data = DEFAULT_DATA,
    port: Port = DEFAULT_PORT,
    host: Host = "127.0.0.1",
    origins: Origins = None,
    behind_proxy: BehindProxy = False,
    database: DatabaseUrl = None,
    public_url: PublicUrl = None,
    lease_seconds: LeaseSeconds = DEFAULT_LEASE,
    log_format: LogFormat = Format.TEXT,
) -> None:
    """Start the server alone, or as one of several that share a database."""
    clustering.refuse_urls(scenario, data)
    clustering.refuse_two_stores(context, database)
    if database is None and (public_url or lease_seconds != DEFAULT_LEASE):
        raise common.Mistake("--public-url and --lease-seconds are for servers with --database.")

    async def share(database: str) -> None:
        from overheard_server.gateway.http import bind

        with bind(host, port) as listener:
            url = clustering.public_address(public_url, host, address_of(host, listener))
            await clustering.serve_shared(
                scenario, database, listener, url, origins or (), behind_proxy, lease_seconds
            )

    async def run() -> None:
        async with _server(scenario, data, host, port, origins, behind_proxy) as (gateway, url):
            if gateway.running_world().world.scenario.cast:
                command = ["overheard", "bots", scenario, "--url", url, "--data", str(data)]
                print(f"Start its cast with: {shlex.join(filter(None, command))}", flush=True)
            # After a failed commit it ends, so that whatever runs it can start it again.
            await gateway.outbox.failed.wait()

    tuning.for_serving()
    common.run_until_stopped(run() if database is None else share(database))


def backup(
    data: Stored,
    out: Annotated[Path, typer.Option(help="A new folder for the copy.")],
) -> None:
    """Copy a data folder or a database as of one moment. Serve the copy to restore it."""
    from overheard_server.store.backups import back_up

    back_up(store := store_at(data), out)
    print(f"Backed up {store} to {out}.")
