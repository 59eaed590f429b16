"""`serve --database`, and `move`."""

import asyncio
import json
import re
import shlex
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from overheard_cli import common
from overheard_cli.common import AsJson, Mistake

if TYPE_CHECKING:
    from collections.abc import Sequence
    from socket import socket

    from overheard_scenarios import Scenario
    from overheard_server.cluster.node import ClusterNode

_DATABASE = typer.Option(
    "--database",
    metavar="URL",
    envvar="OVERHEARD_DATABASE",
    help="A PostgreSQL database that servers share, such as postgresql://user@host/name.",
)
DatabaseUrl = Annotated[str | None, _DATABASE]
PublicUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="With --database: how clients reach this server.")
]
LeaseSeconds = Annotated[
    float,
    typer.Option(
        min=1, max=600, help="With --database: how long a silent server keeps its worlds."
    ),
]
DEFAULT_LEASE = 10.0

# It goes into a header, so nothing but an address may pass.
_ADDRESS = re.compile(
    r"(https?://(?:[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?)(/[\w./~%-]*)?", re.A | re.I
)


def refuse_urls(*names: object) -> None:
    """A database's URL in the wrong place would be printed, or become a folder's name."""
    if any(re.match(r"(?i)\s*postgres[\w+]*:", str(name)) for name in names):
        raise Mistake("A database's URL goes after --database, in `serve`, `study run` or `move`.")


def refuse_two_stores(context: typer.Context, database: str | None) -> None:
    """A --data that names the default folder counts too, or the database would silently win."""
    source = context.get_parameter_source("data")
    if database is not None and source and source.name == "COMMANDLINE":
        raise Mistake("Give --data or else --database (or OVERHEARD_DATABASE), not both.")


def public_address(given: str | None, host: str, own: str) -> str:
    """`own` is the address that the server listens on."""
    if given is None:
        if host in ("0.0.0.0", "::", ""):
            raise Mistake("Say with --public-url how clients reach this server.")
        return own
    if not (parts := _ADDRESS.fullmatch(given.strip())):
        raise Mistake("--public-url looks like https://example.org/one or http://10.0.0.5:8040.")
    return f"{parts[1].lower()}{(parts[2] or '').rstrip('/')}/"


async def serve_shared(
    name: str | None,
    database_url: str,
    listener: "socket",
    url: str,
    origins: "Sequence[str]",
    behind_proxy: bool,
    lease_seconds: float,
) -> None:
    from overheard_cli.hosting import operator_line
    from overheard_server.cluster.rejoin import stay_in_cluster
    from overheard_server.gateway.http import listen
    from overheard_server.operator.query_routes import observatory
    from overheard_server.store.postgres import Database

    database, named = Database(database_url), common.load(name) if name else None
    greeted = False

    async def serve(member: "ClusterNode", port: "socket") -> None:
        nonlocal greeted
        if member.store.has_study:
            raise Mistake(f"{database} holds a study. Use: overheard study run --database URL")
        scenario, founded = await _default_world(member, named)
        gateway = member.gateway
        async with (
            observatory(database, gateway.default, live=True) as queries,
            listen(gateway, port, origins, behind_proxy, queries),
        ):
            await member.start()
            if not greeted:
                greeted, key = True, gateway.operator_key
                if gateway.default in gateway.running_worlds:
                    print(f"{scenario.name} {'is open' if founded else 'continues'} at {url}")
                else:
                    print(f"Another server has {scenario.name}. This one stands by at {url}")
                print(operator_line(url, key, None), flush=True)
                if scenario.cast:
                    command = shlex.join(filter(None, ["overheard", "bots", name, "--url", url]))
                    print(
                        f"With that key in OVERHEARD_OPERATOR_KEY, start its cast: {command}",
                        flush=True,
                    )
            member.on_gained = lambda host: _say(f"This server now runs {host.world.id}.")
            await asyncio.Event().wait()

    # A signal arrives as a cancellation, and is the ordinary way to stop.
    with suppress(asyncio.CancelledError):
        await stay_in_cluster(database, url, listener, serve, lease_seconds)
    _say(f"Stopped. The worlds are kept in {database}.")


async def _default_world(
    member: "ClusterNode", named: "Scenario | None"
) -> tuple["Scenario", bool]:
    """With no scenario named, it is the database's oldest. The flag says if it was begun now."""
    from overheard_scenarios import Scenario
    from overheard_server.gateway.startup import rulebook_for, world_id

    if named is None and (oldest := await member.oldest()):
        member.gateway.default, founded = oldest.world, False
        scenario = Scenario.model_validate_json(oldest.scenario)
    else:
        scenario = named or common.load(None)
        member.gateway.default, founded = world_id(scenario), await member.found(scenario)
    # A server that lacks an extension should say so now, and not when it is needed.
    rulebook_for(scenario)
    return scenario, founded


def _say(line: str) -> None:
    # The terminal may be gone.
    with suppress(OSError):
        print(line, flush=True)


def move(
    data: Annotated[Path, typer.Argument(metavar="DIR", help="A data folder that is not in use.")],
    database: Annotated[str, _DATABASE],
    as_json: AsJson = False,
) -> None:
    """Copy a data folder into a PostgreSQL database, for several servers to share."""
    from overheard_server.store import moving
    from overheard_server.store.postgres import Database

    refuse_urls(data)
    target = Database(database)
    moved = moving.move(data, target)
    if as_json:
        print(json.dumps(asdict(moved)))
        return
    worlds = f"{len(moved.worlds)} world{'s' * (len(moved.worlds) != 1)}"
    what = f"a study and its {worlds}" if moved.study else worlds
    print(f"Moved {what} to {target}, and checked all {sum(moved.rows.values()):,} rows.")
    if not moved.key_moved:
        print("The database has its own operator's key, which the cast and `admin` now need.")
    print(f"{data} is as it was. Do not serve it again: the two copies would part ways.")
