"""Staying in the cluster: a server that loses its place joins again, on the same port."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from socket import socket
from typing import Any

from overheard_server.cluster.lease import LEASE_SECONDS
from overheard_server.cluster.node import ClusterNode, join_cluster
from overheard_server.gateway.http import listen_closed
from overheard_server.store.postgres import Database, Unreachable

log = logging.getLogger("overheard.server")

REJOIN_SECONDS = 1.0

Serve = Callable[[ClusterNode, socket], Coroutine[Any, Any, None]]


async def stay_in_cluster(
    database: Database, url: str, port: socket, serve: Serve, lease_seconds: float = LEASE_SECONDS
) -> None:
    """Run `serve` for each stay, with a copy of the port, and cancel it when the stay is lost.

    This ends when `serve` does, or is cancelled. Only the first try must reach the database.
    """
    member: ClusterNode | None = None
    while True:
        async with AsyncExitStack() as stay:
            if member is None:
                joining = join_cluster(database, url, lease_seconds=lease_seconds)
                member = await stay.enter_async_context(joining)
            else:
                async with listen_closed(port.dup()):
                    member = await _rejoin(stay, member)
            if await _until_lost(member, serve(member, stay.enter_context(port.dup()))):
                return


async def _rejoin(stay: AsyncExitStack, lost: ClusterNode) -> ClusterNode:
    store, told = lost.store, ""
    while True:
        await asyncio.sleep(REJOIN_SECONDS)
        try:
            member = await stay.enter_async_context(
                join_cluster(
                    store.database, store.url, lease_seconds=store.lease_seconds, after=lost
                )
            )
        except Unreachable as error:
            if told != str(error):
                log.warning("%s This server keeps trying.", told := str(error))
        else:
            log.warning("This server has joined the cluster again.")
            return member


async def _until_lost(member: ClusterNode, serving: Coroutine[Any, Any, None]) -> bool:
    """Whether it ended of its own accord."""
    task, loss = asyncio.create_task(serving), asyncio.create_task(member.lost.wait())
    try:
        await asyncio.wait([task, loss], return_when=asyncio.FIRST_COMPLETED)
    finally:
        task.cancel()
        loss.cancel()
        await asyncio.wait([task])
    if task.cancelled():
        return False
    if isinstance(task.exception(), Unreachable):
        log.warning("%s", task.exception())
        return False
    task.result()
    return True
