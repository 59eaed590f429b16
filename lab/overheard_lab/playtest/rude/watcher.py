"""The polite players of the delay trials. In their own process, no flood's sender holds them up.

It reads the server's address and three tokens, says when it is ready, and on the next line of input
watches for that many seconds. It then prints each watcher's longest wait.
"""

import asyncio
import json
import sys
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Any

import aiohttp

from overheard_lab.load.connection import BareConnection, act_request

HOST, OTHER_ADDRESS = "127.0.0.1", "127.0.0.2"
LONGEST_WAIT = 60.0
_GAP_SECONDS = 0.125


@dataclass
class Character:
    connection: BareConnection
    id: str
    view: dict[str, Any]

    async def act(self, **action: Any) -> Any:
        return await self.connection.request("act", act_request(self.id, **action))

    async def request(self, event: str, **data: Any) -> Any:
        return await self.connection.request(event, {"agent": self.id, **data})


def session_from(address: str) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, local_addr=(address, 0)))


async def rejoin(connection: BareConnection, token: str) -> Character | None:
    reply = await connection.request_with_retry("join", {"token": token})
    return Character(connection, reply["agent"], reply["view"]) if reply["ok"] else None


async def _write_note(me: Character) -> bool:
    """Any character can do this anywhere, and it is committed as every action is."""
    write = act_request(me.id, type="remember", key="at", value=str(monotonic()))
    return bool((await me.connection.request_with_retry("act", write))["ok"])


async def _check_health(session: aiohttp.ClientSession, url: str) -> bool:
    async with session.get(f"{url}healthz") as response:
        return response.ok


async def longest_wait(ask: Callable[[], Awaitable[bool]], seconds: float) -> float:
    """A request that fails counts as one that is never answered."""
    end, longest = monotonic() + seconds, 0.0
    while (began := monotonic()) < end:
        try:
            if not await asyncio.wait_for(ask(), LONGEST_WAIT):
                return LONGEST_WAIT
        except (OSError, aiohttp.ClientError):
            return LONGEST_WAIT
        longest = max(longest, monotonic() - began)
        await asyncio.sleep(_GAP_SECONDS)
    return longest


async def _watch(url: str, tokens: list[str]) -> dict[str, float]:
    asks: dict[str, Callable[[], Awaitable[bool]]] = {}
    places = {"same room": HOST, "same address": HOST, "other address": OTHER_ADDRESS}
    async with AsyncExitStack() as exits:
        for (name, address), token in zip(places.items(), tokens, strict=True):
            session = await exits.enter_async_context(session_from(address))
            # Not every system has a second loopback address.
            with suppress(ConnectionError) if address == OTHER_ADDRESS else nullcontext():
                connection = await BareConnection.open(session, url)
                exits.push_async_callback(connection.close)
                me = await rejoin(connection, token)
                assert me, "the server refused a polite player"
                asks[name] = partial(_write_note, me)
        session = await exits.enter_async_context(session_from(HOST))
        asks["/healthz"] = partial(_check_health, session, url)
        print("ready", flush=True)
        seconds = float(await asyncio.to_thread(sys.stdin.readline))
        waits = await asyncio.gather(*(longest_wait(ask, seconds) for ask in asks.values()))
        return dict(zip(asks, waits, strict=True))


def main() -> None:
    print(json.dumps(asyncio.run(_watch(*json.loads(sys.stdin.readline())))), flush=True)
