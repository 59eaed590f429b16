"""Staying in the cluster: a server that loses its lease joins again, on the same port."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from socket import socket
from typing import Any

from overheard_server.cluster.lease import LEASE_SECONDS
from overheard_server.cluster.node import ClusterNode, join_cluster
from overheard_server.gateway.http import listen_closed
from overheard_server.logs import log
from overheard_server.store.postgres import Database, Unreachable

REJOIN_SECONDS = 1.0

Serve = Callable[[ClusterNode, socket], Coroutine[Any, Any, None]]


async def stay_in_cluster(
    database: Database, url: str, port: socket, serve: Serve, lease_seconds: float = LEASE_SECONDS
) -> None:
    """Run `serve` for each node, with a copy of the port, and cancel it when the node is lost.

    This ends when `serve` does, or is cancelled. Only the first try must reach the database.
    """
    node: ClusterNode | None = None
    while True:
        async with AsyncExitStack() as stack:
            if node is None:
                joining = join_cluster(database, url, lease_seconds=lease_seconds)
                node = await stack.enter_async_context(joining)
            else:
                async with listen_closed(port.dup()):
                    node = await _rejoin(stack, node)
            if await _until_lost(node, serve(node, stack.enter_context(port.dup()))):
                return


async def _rejoin(stack: AsyncExitStack, lost: ClusterNode) -> ClusterNode:
    store, seconds, logged = lost.store, lost.store.lease_seconds, ""
    while True:
        await asyncio.sleep(REJOIN_SECONDS)
        joining = join_cluster(store.database, store.url, lease_seconds=seconds, after=lost)
        try:
            node = await stack.enter_async_context(joining)
        except Unreachable as error:
            if logged != str(error):
                logged = str(error)
                log.warning("%s This server keeps trying.", logged)
        else:
            log.warning("This server has joined the cluster again.")
            return node


async def _until_lost(node: ClusterNode, serving: Coroutine[Any, Any, None]) -> bool:
    """Whether `serving` ended by itself."""
    task, loss = asyncio.create_task(serving), asyncio.create_task(node.lost.wait())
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
