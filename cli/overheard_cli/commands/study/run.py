"""`overheard study run`: serve a study, alone or in a cluster."""

import asyncio
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from overheard_cli import options as opt
from overheard_cli import tuning
from overheard_cli.commands.study.arguments import (
    DEFAULT_STUDY_DATA,
    StudyData,
    StudyLanguage,
    plan_and_warnings,
)
from overheard_cli.errors import Mistake
from overheard_cli.logs import Format, LogFormat
from overheard_cli.printing import show, show_if_open
from overheard_cli.serving import ServerOptions, address_of, operator_line, public_address
from overheard_cli.signals import run_until_stopped
from overheard_cli.stores import refuse_two_stores, refuse_urls

if TYPE_CHECKING:
    from socket import socket

    from overheard_scenarios.studies.model import Plan
    from overheard_server.cluster.node import ClusterNode

_PROLIFIC = "PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}&SESSION_ID={{%SESSION_ID%}}"


def run(
    context: typer.Context,
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="Leave it out to continue a study.")
    ] = None,
    data: StudyData = DEFAULT_STUDY_DATA,
    language: StudyLanguage = None,
    port: opt.Port = opt.DEFAULT_PORT,
    host: opt.Host = "127.0.0.1",
    origins: opt.Origins = None,
    behind_proxy: opt.BehindProxy = False,
    database: opt.DatabaseUrl = None,
    public_url: opt.PublicUrl = None,
    lease_seconds: opt.LeaseSeconds = opt.DEFAULT_LEASE,
    log_format: LogFormat = Format.TEXT,
) -> None:
    """Take participants through a study, with a fresh world and cast for each group."""
    refuse_urls(file, data)
    refuse_two_stores(context, database)
    options = ServerOptions(host, port, origins or (), behind_proxy, public_url, lease_seconds)
    if database is None:
        options.refuse_cluster_options()
    plan, warnings = plan_and_warnings(file, language) if file else (None, [])
    for warning in warnings:
        show(f"Participants will see this. {warning}")
    tuning.for_heavy_traffic()
    if database is None:
        run_until_stopped(_serve_folder(plan, language, data, options))
    else:
        run_until_stopped(_serve_database(plan, language, database, options))


async def _serve_folder(
    plan: "Plan | None", language: str | None, data: Path, options: ServerOptions
) -> None:
    from overheard_cli.cast_launcher import CastProcess
    from overheard_server.gateway.http import bind, client_address
    from overheard_server.operator.query_routes import query_handlers
    from overheard_server.store.folder import Store
    from overheard_server.studies.routes import StudyRoutes
    from overheard_server.studies.startup import open_study
    from overheard_server.web_server import listen

    origins, behind_proxy = options.origins, options.behind_proxy
    with bind(options.host, options.port) as listener:
        store = Store(data)
        cast, url = CastProcess(store.operator_key), address_of(options.host, listener)
        async with (
            open_study(store, plan, cast, language=language) as runner,
            query_handlers(data, "", live=True) as queries,
        ):
            gateway = runner.gateway
            routes = StudyRoutes(runner, partial(client_address, behind_proxy))
            queries = {**queries, "study": routes.progress}
            async with (
                listen(
                    gateway,
                    listener,
                    origins,
                    behind_proxy,
                    queries,
                    routes.extra_routes(),
                    store=data,
                ),
                cast.running(url),
            ):
                _greet(url, data, f"--data {data}", runner.stored.plan, store.operator_key)
                with suppress(asyncio.CancelledError):
                    # After a failed commit it ends, so that whatever runs it can restart it.
                    await gateway.outbox.failed.wait()
    if failure := gateway.outbox.failure:
        raise Mistake(f"Stopped after a failure ({failure}). The study is kept in {data}.")
    show_if_open(f"Stopped. The study is kept in {data}.")


def _greet(url: str, data: Path | None, store: str, plan: "Plan", key: str) -> None:
    from overheard_scenarios.studies.summary import language_of

    study = plan.shown
    show(f"{study.name} is open at {url}")
    if plan.translated:
        show(f"It runs in {language_of(plan)}.")
    if study.entry != "links":
        show(f"For Prolific, at your public address: {url}?{_PROLIFIC}")
    if study.entry != "prolific":
        show(f"For a class: overheard study links {store} --url {url}")
    show(operator_line(url, key, data))


async def _serve_database(
    plan: "Plan | None", language: str | None, database_url: str, options: ServerOptions
) -> None:
    from overheard_cli.cast_launcher import CastProcess
    from overheard_server.cluster.rejoin import stay_in_cluster
    from overheard_server.gateway.http import bind, client_address
    from overheard_server.operator.query_routes import query_handlers
    from overheard_server.store.postgres import Database
    from overheard_server.studies.forwarding import open_forwarder
    from overheard_server.studies.routes import StudyRoutes
    from overheard_server.studies.shard import open_shard
    from overheard_server.web_server import listen

    origins, behind_proxy = options.origins, options.behind_proxy
    database, greeted = Database(database_url), False

    async def run_node(node: "ClusterNode", port: "socket") -> None:
        nonlocal greeted
        gateway, cast = node.gateway, CastProcess(node.store.operator_key)
        # A server that comes back must not undo an amendment that was made meanwhile.
        async with (
            open_shard(node, None if greeted else plan, cast, language=language) as shard,
            open_forwarder(shard, origins) as relay,
            query_handlers(database, "", live=True) as queries,
        ):
            routes = StudyRoutes(shard.runner, partial(client_address, behind_proxy), relay)
            queries = {**queries, "study": routes.progress}
            async with (
                listen(
                    gateway,
                    port,
                    origins,
                    behind_proxy,
                    queries,
                    routes.extra_routes(),
                    store=database,
                ),
                cast.running(own_url),
            ):
                if not greeted:
                    held = shard.runner.stored.plan
                    _greet(url, None, f"--database {database}", held, gateway.operator_key)
                greeted, shard.tell = True, show_if_open
                await shard.start()
                await asyncio.Event().wait()

    # A signal arrives as a cancellation, and is the ordinary way to stop.
    with bind(options.host, options.port) as listener, suppress(asyncio.CancelledError):
        # This server's cast reaches it at `own_url`, and everybody else at `url`.
        own_url = address_of(options.host, listener)
        url = public_address(options.public_url, options.host, own_url)
        await stay_in_cluster(database, url, listener, run_node, options.lease_seconds)
    show_if_open(f"Stopped. The study is kept in {database}.")
