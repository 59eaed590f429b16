"""Any server takes any request of a study's, and gets it to the one that holds the records."""

import asyncio
import hmac
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import aiohttp
import orjson
from aiohttp import web

from overheard_server.gateway.gateway import between_owners
from overheard_server.gateway.http import Handler, Origins, refusals
from overheard_server.store.postgres import Unreachable
from overheard_server.studies import views
from overheard_server.studies.credentials import signature
from overheard_server.studies.director import Elsewhere
from overheard_server.studies.register import Records
from overheard_server.studies.shard import StudyShard

# Longer than a poll, and shorter than a page waits before it tries another server.
RELAY_SECONDS = 9.0
RETRY_SECONDS = 0.2
SIGHT_SECONDS = 2.0
_PASSED_ON = "Overheard-Passed-On"

Attempt = Callable[[], Awaitable[web.Response]]


class Forwarder:
    def __init__(
        self, branch: StudyShard, http: aiohttp.ClientSession, origins: Sequence[str]
    ) -> None:
        self.branch, self._member, self._http = branch, branch.member, http
        self._origins = Origins(origins, branch.member)
        # A server's word that it has applied the limits on the participant's address.
        self._mark = signature(branch.director.stored.key, 32, "passed on")

    def passed_on(self, request: web.Request) -> bool:
        given = request.headers.get(_PASSED_ON, "").encode(errors="replace")
        return hmac.compare_digest(given, self._mark.encode())

    async def to_any_page(self, handler: Handler, request: web.Request) -> web.StreamResponse:
        """A page whose own server is gone goes on with this one."""
        response = await refusals(request, handler)
        if (origin := request.headers.get("Origin")) and self._origins.allows(origin, request.host):
            response.headers["Access-Control-Allow-Origin"] = origin
        return response

    async def at_holder(
        self, request: web.Request, here: Attempt, body: bytes | None = None
    ) -> web.Response:
        """The answer of `here`, on this server or on the one that it raises `Elsewhere` for."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + RELAY_SECONDS
        asking = asyncio.create_task(self._insist(request, here, body))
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
        director, member = self.branch.director, self._member
        if self.passed_on(request):
            return views.sight(director)
        others = (self._sight(url, request) for url in member.urls if url != member.url)
        sights = [sight for sight in await asyncio.gather(*others) if sight]
        return views.for_operator(director, await self.records(), sights)

    async def records(self) -> Records:
        try:
            return await self.branch.records()
        except Unreachable:
            raise between_owners() from None

    async def _insist(
        self, request: web.Request, here: Attempt, body: bytes | None
    ) -> web.Response:
        """Every step can be repeated, and records are between holders only for a moment."""
        pause = 0.0
        while self._member.gateway.serving:
            try:
                return await here()
            except Elsewhere as wanted:
                with suppress(Unreachable, aiohttp.ClientError):
                    holder = await self.branch.holder(wanted)
                    if holder and holder.url != self._member.url:
                        # An answer that its page gave up on may since have been changed.
                        stale = request.transport is None or not self._member.gateway.serving
                        if stale or self.passed_on(request):
                            break
                        response = await self._pass_on(holder.url, request, body)
                        if response.status < 502:
                            return response
            await asyncio.sleep(pause)
            pause = RETRY_SECONDS
        raise between_owners()

    async def _pass_on(self, url: str, request: web.Request, body: bytes | None) -> web.Response:
        headers = {_PASSED_ON: self._mark}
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

    async def _sight(self, url: str, request: web.Request) -> Any:
        with suppress(aiohttp.ClientError, TimeoutError, ValueError):
            async with asyncio.timeout(SIGHT_SECONDS):
                response = await self._pass_on(url, request, None)
            return orjson.loads(response.text or "") if response.status == 200 else None
        return None


@asynccontextmanager
async def open_relay(branch: StudyShard, origins: Sequence[str] = ()) -> AsyncIterator[Forwarder]:
    # Each waiting page holds a connection, so there is no cap on them.
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        yield Forwarder(branch, http, origins)
