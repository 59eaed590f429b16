"""In a cluster, forwards a study's request to the server that holds the participant's records."""

import asyncio
import hmac
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import aiohttp
import orjson
from aiohttp import web

from overheard_server.gateway.gateway import between_owners
from overheard_server.gateway.http import Origins, refusals
from overheard_server.gateway.listener import Handler
from overheard_server.store.postgres import Unreachable
from overheard_server.studies import views
from overheard_server.studies.credentials import signature
from overheard_server.studies.record_store import Records, read_records
from overheard_server.studies.runner import HeldElsewhere
from overheard_server.studies.shard import StudyShard

# Longer than a poll, and shorter than a page waits before it tries another server.
FORWARD_SECONDS = 9.0
RETRY_SECONDS = 0.2
PROGRESS_SECONDS = 2.0
_PASSED_ON = "Overheard-Passed-On"

Attempt = Callable[[], Awaitable[web.Response]]


class Forwarder:
    def __init__(
        self, shard: StudyShard, http: aiohttp.ClientSession, origins: Sequence[str]
    ) -> None:
        self.shard, self._node, self._http = shard, shard.node, http
        self._origins = Origins(origins, shard.node)
        # Proves that another server has applied the limits on the participant's address.
        self._signature = signature(shard.runner.stored.key, 32, "passed on")

    def passed_on(self, request: web.Request) -> bool:
        given = request.headers.get(_PASSED_ON, "").encode(errors="replace")
        return hmac.compare_digest(given, self._signature.encode())

    async def with_cors(self, handler: Handler, request: web.Request) -> web.StreamResponse:
        """A page whose own server is gone goes on with this one."""
        response = await refusals(request, handler)
        if (origin := request.headers.get("Origin")) and self._origins.allows(origin, request.host):
            response.headers["Access-Control-Allow-Origin"] = origin
        return response

    async def at_holder(
        self, request: web.Request, here: Attempt, body: bytes | None = None
    ) -> web.Response:
        """The answer of `here`, on this server or on the one that it raises `HeldElsewhere` for."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + FORWARD_SECONDS
        asking = asyncio.create_task(self._retry_until_answered(request, here, body))
        try:
            # A page that has gone must not seem present to the holder.
            while not asking.done() and request.transport and loop.time() < deadline:
                await asyncio.wait([asking], timeout=0.5)
            if asking.done():
                return asking.result()
            raise between_owners()
        finally:
            asking.cancel()

    async def progress(self, request: web.Request) -> dict[str, Any]:
        runner, node = self.shard.runner, self._node
        if self.passed_on(request):
            return views.local_progress(runner)
        asking = (self._progress_at(url, request) for url in node.urls if url != node.url)
        others = list(filter(None, await asyncio.gather(*asking)))
        return views.for_operator(runner, await self.records(), others)

    async def records(self) -> Records:
        """The whole study's as they are stored, but for the answers."""
        try:
            return await self._node.read(partial(read_records, answers=False))
        except Unreachable:
            raise between_owners() from None

    async def _retry_until_answered(
        self, request: web.Request, here: Attempt, body: bytes | None
    ) -> web.Response:
        """Every request can be repeated, and records are between holders only for a moment."""
        pause = 0.0
        while self._node.gateway.serving:
            try:
                return await here()
            except HeldElsewhere as wanted:
                with suppress(Unreachable, aiohttp.ClientError):
                    holder = await self.shard.holder(wanted)
                    if holder and holder.url != self._node.url:
                        # An answer that its page gave up on may since have been changed.
                        stale = request.transport is None or not self._node.gateway.serving
                        if stale or self.passed_on(request):
                            break
                        response = await self._pass_on(holder.url, request, body)
                        if response.status < 502:
                            return response
            await asyncio.sleep(pause)
            pause = RETRY_SECONDS
        raise between_owners()

    async def _pass_on(self, url: str, request: web.Request, body: bytes | None) -> web.Response:
        headers = {_PASSED_ON: self._signature}
        if (bearer := request.headers.get("Authorization", "")).isascii():
            headers["Authorization"] = bearer
        async with self._http.request(
            request.method,
            url + request.path[1:],
            data=body or await request.read() or None,
            headers=headers,
            allow_redirects=False,
        ) as answer:
            return web.Response(
                body=await answer.read(),
                status=answer.status,
                content_type="application/json",
                headers={"Cache-Control": "no-store"},
            )

    async def _progress_at(self, url: str, request: web.Request) -> Any:
        with suppress(aiohttp.ClientError, TimeoutError, ValueError):
            async with asyncio.timeout(PROGRESS_SECONDS):
                response = await self._pass_on(url, request, None)
            return orjson.loads(response.text or "") if response.status == 200 else None
        return None


@asynccontextmanager
async def open_forwarder(
    shard: StudyShard, origins: Sequence[str] = ()
) -> AsyncIterator[Forwarder]:
    # Each waiting page holds a connection, so there is no cap on them.
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        yield Forwarder(shard, http, origins)
