"""`overheard serve`: start a server, alone or in a cluster."""

import asyncio
import shlex
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from overheard_cli import options as opt
from overheard_cli import tuning
from overheard_cli.errors import Mistake
from overheard_cli.loading import load_town, to_carry_on
from overheard_cli.logs import Format, LogFormat
from overheard_cli.printing import show_if_open
from overheard_cli.serving import (
    ServerOptions,
    address_of,
    folder_server,
    operator_line,
    public_address,
)
from overheard_cli.signals import run_until_stopped
from overheard_cli.stores import refuse_two_stores, refuse_urls

if TYPE_CHECKING:
    from socket import socket

    from overheard_scenarios import Scenario
    from overheard_server.cluster.node import ClusterNode


def serve(
    context: typer.Context,
    scenario: opt.ScenarioName = None,
    language: opt.Language = None,
    data: opt.Data = opt.DEFAULT_DATA,
    port: opt.Port = opt.DEFAULT_PORT,
    host: opt.Host = "127.0.0.1",
    origins: opt.Origins = None,
    behind_proxy: opt.BehindProxy = False,
    database: opt.DatabaseUrl = None,
    public_url: opt.PublicUrl = None,
    lease_seconds: opt.LeaseSeconds = opt.DEFAULT_LEASE,
    log_format: LogFormat = Format.TEXT,
) -> None:
    """Start the server alone, or as one of several that share a database."""
    refuse_urls(scenario, data)
    refuse_two_stores(context, database)
    options = ServerOptions(host, port, origins or (), behind_proxy, public_url, lease_seconds)
    tuning.for_heavy_traffic()
    if database is None:
        options.refuse_cluster_options()
        run_until_stopped(_serve_folder(scenario, language, data, options))
    else:
        run_until_stopped(_serve_database(scenario, language, database, options))


async def _serve_folder(
    name: str | None, language: str | None, data: Path, options: ServerOptions
) -> None:
    async with folder_server(name, language, data, options) as (gateway, url):
        if (scenario := gateway.running_world().world.scenario).cast:
            command = _cast_command(name, scenario, url, "--data", str(data))
            print(f"Start its cast with: {command}", flush=True)
        # After a failed commit it ends, so that whatever runs it can start it again.
        await gateway.outbox.failed.wait()


async def _serve_database(
    name: str | None, language: str | None, database_url: str, options: ServerOptions
) -> None:
    from overheard_server.cluster.rejoin import stay_in_cluster
    from overheard_server.gateway.http import bind
    from overheard_server.operator.query_routes import query_handlers
    from overheard_server.store.postgres import Database
    from overheard_server.web_server import listen

    database, named = Database(database_url), load_town(name, language) if name else None
    greeted = False

    async def run_node(node: "ClusterNode", port: "socket") -> None:
        nonlocal greeted
        if node.store.has_study:
            raise Mistake(f"{database} holds a study. Use: overheard study run --database URL")
        scenario, founded = await _default_world(node, named, language)
        gateway = node.gateway
        async with (
            query_handlers(database, gateway.default, live=True) as queries,
            listen(gateway, port, options.origins, options.behind_proxy, queries, store=database),
        ):
            await node.start()
            if not greeted:
                greeted, key = True, gateway.operator_key
                if gateway.default in gateway.running_worlds:
                    print(f"{scenario.name} {'is open' if founded else 'continues'} at {url}")
                else:
                    print(f"Another server has {scenario.name}. This one stands by at {url}")
                print(operator_line(url, key, None), flush=True)
                if scenario.cast:
                    command = _cast_command(name, scenario, url)
                    print(
                        f"With that key in OVERHEARD_OPERATOR_KEY, start its cast: {command}",
                        flush=True,
                    )
            node.on_gained = lambda new: show_if_open(f"This server now runs {new.world.id}.")
            await asyncio.Event().wait()

    # A signal arrives as a cancellation, and is the ordinary way to stop.
    with bind(options.host, options.port) as listener, suppress(asyncio.CancelledError):
        url = public_address(options.public_url, options.host, address_of(options.host, listener))
        await stay_in_cluster(database, url, listener, run_node, options.lease_seconds)
    show_if_open(f"Stopped. The worlds are kept in {database}.")


def _cast_command(name: str | None, scenario: "Scenario", url: str, *more: str) -> str:
    from overheard_client.words.sources import ENGLISH

    language = [] if scenario.language == ENGLISH else ["--language", scenario.language]
    return shlex.join(filter(None, ["overheard", "bots", name, *language, "--url", url, *more]))


async def _default_world(
    node: "ClusterNode", named: "Scenario | None", language: str | None
) -> tuple["Scenario", bool]:
    """The named scenario, or else the database's oldest, and whether its world is new."""
    from overheard_scenarios import Scenario
    from overheard_server.gateway.startup import id_beside
    from overheard_server.world.founding import rulebook_for, world_id

    oldest = None if named else await node.oldest()
    stored = [Scenario.model_validate_json(oldest.scenario)] if oldest else []
    if scenario := named or to_carry_on(stored, language):
        world = id_beside(await node.stored_scenario(world_id(scenario)), scenario)
        node.gateway.default, founded = world, await node.found(scenario, world)
    else:
        assert oldest
        node.gateway.default, founded, scenario = oldest.world, False, stored[0]
    # A server that lacks an extension should say so now, and not when it is needed.
    rulebook_for(scenario)
    return scenario, founded
