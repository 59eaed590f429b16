"""Bringing many walkers into a world, and taking them out again."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import Any

import aiohttp

from overheard_client import Refused
from overheard_lab.load.connection import BareConnection, act_request
from overheard_lab.load.walker import Walker
from overheard_lab.progress import Progress, no_progress
from overheard_lab.tasks import cancel_all

# Hashing a password is slow, and the server drops a socket that has nobody on it for long.
_JOINING_AT_ONCE = 8
_MOST_REDIRECTS = 5


def agents_per_socket(agents: int, per_socket: int, own_sockets: int = 0) -> list[int]:
    """How many agents each socket carries."""
    alone = min(own_sockets, agents)
    full, rest = divmod(agents - alone, per_socket)
    return [1] * alone + [per_socket] * full + ([rest] if rest else [])


def _accepted(reply: Any) -> Any:
    if not reply["ok"]:
        raise Refused(reply["code"], reply["message"])
    return reply


async def _owner(session: aiohttp.ClientSession, url: str, world: str | None) -> tuple[str, str]:
    """The address of the server that runs the world, and the world's id."""
    for _ in range(_MOST_REDIRECTS):
        connection = await BareConnection.open(session, url)
        try:
            reply = await connection.request_with_retry("about", {"world": world})
        finally:
            await connection.close()
        if reply.get("code") != "moved":
            break
        url = reply["url"]
    return url, _accepted(reply)["world"]


@asynccontextmanager
async def crowd(
    url: str,
    seats: Sequence[int],
    *,
    world: str | None = None,
    seed: int = 0,
    tokens: Sequence[str] = (),
    progress: Progress = no_progress,
) -> AsyncIterator[list[Walker]]:
    """New characters, or those of `tokens`, on one socket for each of `seats`."""
    walkers: list[Walker] = []
    connections: list[BareConnection] = []
    turns = asyncio.Semaphore(_JOINING_AT_ONCE)
    batch, password = secrets.token_hex(2), secrets.token_urlsafe()

    async def fill(numbers: range) -> None:
        async with turns:
            connections.append(connection := await BareConnection.open(session, url))
            for number in numbers:
                new = {"name": f"Load {batch} {number + 1}", "password": password}
                who = {"token": tokens[number]} if tokens else new
                joined = _accepted(
                    await connection.request_with_retry("join", {**who, "world": world})
                )
                walker = Walker(connection, joined, Random(f"{seed} {number}"))
                # Updates may have come on the heels of the reply, before anybody watched.
                look = await connection.request_with_retry("look", {"agent": walker.id})
                walker.see(_accepted(look)["view"])
                walkers.append(walker)
                progress(len(walkers), sum(seats))

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        url, world = await _owner(session, url, world)
        first, filling = 0, []
        for count in seats:
            filling.append(asyncio.create_task(fill(range(first, first + count))))
            first += count
        try:
            await asyncio.gather(*filling)
            yield walkers
        finally:
            await cancel_all(filling)
            await asyncio.gather(*(connection.close() for connection in connections))


async def drop_everything(walkers: Sequence[Walker]) -> None:
    """Put down all that they carry, or it would leave the world with them."""

    async def empty(walker: Walker) -> None:
        await walker.connection.request_with_retry("look", {"agent": walker.id})
        for item in list(walker.carried):
            drop = act_request(walker.id, type="drop", item=item)
            await walker.connection.request_with_retry("act", drop)

    with suppress(ConnectionError):
        await asyncio.gather(*map(empty, walkers))
