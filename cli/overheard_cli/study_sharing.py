"""The `study` commands' work when several servers share a database."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from overheard_cli.common import Mistake
from overheard_cli.plain import show

if TYPE_CHECKING:
    from socket import socket

    from overheard_scenarios.studies.model import Plan, Study
    from overheard_server.cluster.node import ClusterNode
    from overheard_server.store.postgres import Database

# For a withdrawal to get the records of a server that has died.
_TAKING_SECONDS = 40


@dataclass(frozen=True)
class Post:
    """Where one server stands. Its cast reaches it at `own_url`, and all others at `url`."""

    listener: "socket"
    own_url: str
    url: str
    origins: Sequence[str]
    behind_proxy: bool
    lease_seconds: float


async def serve(
    database: "Database", plan: "Plan | None", post: Post, greet: Callable[["Study", str], None]
) -> None:
    from overheard_cli.casting import CastProcess
    from overheard_server.cluster.rejoin import stay_in_cluster
    from overheard_server.gateway.http import client_address, listen
    from overheard_server.operator.query_routes import observatory
    from overheard_server.studies.forwarding import open_relay
    from overheard_server.studies.routes import Routes
    from overheard_server.studies.shard import open_branch

    greeted = False

    async def stay(member: "ClusterNode", port: "socket") -> None:
        nonlocal greeted
        gateway, cast = member.gateway, CastProcess(member.store.operator_key)
        # A server that comes back must not undo an amendment that was made meanwhile.
        async with (
            open_branch(member, None if greeted else plan, cast) as branch,
            open_relay(branch, post.origins) as relay,
            observatory(database, "", live=True) as queries,
        ):
            routes = Routes(branch.director, partial(client_address, post.behind_proxy), relay)
            queries = {**queries, "study": routes.progress}
            async with (
                listen(gateway, port, post.origins, post.behind_proxy, queries, routes.site()),
                cast.running(post.own_url),
            ):
                if not greeted:
                    greet(branch.director.study, gateway.operator_key)
                greeted, branch.tell = True, _say
                await branch.start()
                await asyncio.Event().wait()

    # A signal arrives as a cancellation, and is the ordinary way to stop.
    with suppress(asyncio.CancelledError):
        await stay_in_cluster(database, post.url, post.listener, stay, post.lease_seconds)
    _say(f"Stopped. The study is kept in {database}.")


def _say(line: str) -> None:
    # The terminal may be gone.
    with suppress(OSError):
        show(line)


def operator_key(database_url: str) -> str:
    from overheard_server.studies.reader import look_in

    return look_in(database_url).operator_key


async def withdraw(database_url: str, participant: str) -> str:
    """Through a live server if there is one, and else as a server for that moment."""
    from overheard_cli.admin import post
    from overheard_cli.casting import CastProcess
    from overheard_server.studies.reader import look_in, withdraw_alone

    found = look_in(database_url)
    id, trouble = found.records.find(participant).id, None
    for url in found.urls:
        try:
            return await post(
                url, found.operator_key, "withdraw", {"participant": id}, "participant"
            )
        except Mistake as mistake:
            trouble = mistake
    try:
        async with asyncio.timeout(_TAKING_SECONDS):
            await withdraw_alone(found.database, id, CastProcess(""))
    except TimeoutError:
        raise Mistake(f"Nothing was erased, as a server holds their records. {trouble}") from None
    return id
