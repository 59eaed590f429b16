"""Bringing many walkers into a world, and taking them out again."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import Any

import aiohttp

from overheard_client import Refused
from overheard_lab.load.line import Line
from overheard_lab.load.walker import Walker

# Hashing a password is slow, and the server drops a socket that has nobody on it for long.
_JOINING_AT_ONCE = 8
_HOPS = 5
ANSWER_SECONDS = 60.0


def seating(agents: int, per_socket: int, own_sockets: int = 0) -> list[int]:
    """How many agents each socket carries."""
    alone = min(own_sockets, agents)
    full, rest = divmod(agents - alone, per_socket)
    return [1] * alone + [per_socket] * full + [rest] * bool(rest)


async def _answered(line: Line, event: str, data: dict[str, Any]) -> Any:
    """The reply, once any rate limit has been waited out."""
    while True:
        try:
            reply = await asyncio.wait_for(line.request(event, data), ANSWER_SECONDS)
        except TimeoutError:
            raise ConnectionError(f"The server at {line.url} has stopped answering.") from None
        if reply["ok"] or reply["code"] != "too_fast":
            return reply
        await asyncio.sleep(reply.get("retry_after", 1))


def _granted(reply: Any) -> Any:
    if not reply["ok"]:
        raise Refused(reply["code"], reply["message"])
    return reply


async def _owner(session: aiohttp.ClientSession, url: str, world: str | None) -> tuple[str, str]:
    """The address of the server that runs the world, and the world's id."""
    for _ in range(_HOPS):
        line = await Line.open(session, url)
        try:
            reply = await _answered(line, "about", {"world": world})
        finally:
            await line.close()
        if reply.get("code") != "moved":
            break
        url = reply["url"]
    return url, _granted(reply)["world"]


@asynccontextmanager
async def crowd(
    url: str,
    seats: Sequence[int],
    *,
    world: str | None = None,
    seed: int = 0,
    tokens: Sequence[str] = (),
    progress: Callable[[int, int], object] = max,
) -> AsyncIterator[list[Walker]]:
    """New characters, or those of `tokens`, on one socket for each of `seats`."""
    walkers: list[Walker] = []
    lines: list[Line] = []
    turns = asyncio.Semaphore(_JOINING_AT_ONCE)
    batch, password = secrets.token_hex(2), secrets.token_urlsafe()

    async def fill(numbers: range) -> None:
        async with turns:
            lines.append(line := await Line.open(session, url))
            for number in numbers:
                new = {"name": f"Load {batch} {number + 1}", "password": password}
                who = {"token": tokens[number]} if tokens else new
                joined = _granted(await _answered(line, "join", {**who, "world": world}))
                walker = Walker(line, joined, Random(f"{seed} {number}"))
                # Updates may have come on the heels of the reply, before anybody watched.
                walker.see(_granted(await _answered(line, "look", {"agent": walker.id}))["view"])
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
            for task in filling:
                task.cancel()
            await asyncio.gather(*filling, return_exceptions=True)
            await asyncio.gather(*(line.close() for line in lines))


async def tidy(walkers: Sequence[Walker]) -> None:
    """Put down all that they carry, or it would leave the world with them."""

    async def empty(walker: Walker) -> None:
        await _answered(walker.line, "look", {"agent": walker.id})
        for item in list(walker.carried):
            action = {"type": "drop", "item": item}
            request = {"agent": walker.id, "id": secrets.token_hex(8), "action": action}
            await _answered(walker.line, "act", request)

    with suppress(ConnectionError):
        await asyncio.gather(*map(empty, walkers))
