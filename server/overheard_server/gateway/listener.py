"""The listening port's connections: counting them, and giving their HTTP requests turns."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from aiohttp import web
from aiohttp.http import HttpProcessingError

from overheard_server.gateway import connection_limits
from overheard_server.gateway.connection_limits import ConnectionLimit, network_of
from overheard_server.runtime.scheduler import Caller, Scheduler

# For an HTTP connection with no request on it.
IDLE_SECONDS = 75.0
# The system keeps this many waiting, of which one turn of the event loop takes a few.
_BACKLOG, _ACCEPTED_AT_ONCE = 1_024, 32
# What one turn of the loop reads and parses of one connection, before it has had its own turn.
_READ_BYTES = 8_192
# The work that an HTTP request counts as.
_REQUEST_SECONDS = 0.0005

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

# A client could fill the disk with the tracebacks of its bad requests, each with its address.
_http_log = logging.getLogger("overheard.server.http")
_CLIENTS_FAULTS = HttpProcessingError | ConnectionError
_http_log.addFilter(lambda it: not (it.exc_info and isinstance(it.exc_info[1], _CLIENTS_FAULTS)))


@dataclass(eq=False, slots=True)
class _TcpConnection:
    transport: asyncio.Transport
    # A websocket in use is counted as a socket, and is that limit's to drop.
    playing: bool = False
    # Behind a proxy, one connection may carry the requests of many addresses.
    address: str = ""
    caller: Caller | None = None

    def drop(self) -> None:
        self.transport.abort()


class Listener:
    """Without a `scheduler`, requests are handled as they come."""

    def __init__(
        self,
        scheduler: Scheduler | None = None,
        address_of: Callable[[web.Request], str] = lambda request: "",
        trusted: Callable[[str], bool] = lambda address: False,
    ) -> None:
        self._scheduler, self._address_of = scheduler, address_of
        self._limit = ConnectionLimit(connection_limits.CONNECTIONS_PER_ADDRESS, trusted)
        self._open: dict[web.RequestHandler, _TcpConnection] = {}

    def mark_upgraded(self, request: web.Request) -> None:
        """The request's connection has become a websocket."""
        if connection := self._open.get(request.protocol):
            connection.playing = True

    @web.middleware
    async def take_turns(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if self._scheduler and (connection := self._open.get(request.protocol)):
            # Apart from its sockets, so that a flood of either kind holds up none of the other.
            address = f"{self._address_of(request)} over HTTP"
            if connection.caller is None or connection.address != address:
                connection.address, connection.caller = address, self._scheduler.caller(address)
            await self._scheduler.turn(connection.caller, _REQUEST_SECONDS)
        if request.transport is None:
            return web.Response(status=400)
        return await handler(request)

    @asynccontextmanager
    async def serving(
        self, app: web.Application, port: socket.socket
    ) -> AsyncIterator[web.SockSite]:
        # No access log: it would keep participants' addresses.
        runner = web.AppRunner(
            app,
            access_log=None,
            logger=_http_log,
            shutdown_timeout=0.5,
            keepalive_timeout=IDLE_SECONDS,
            read_bufsize=_READ_BYTES,
        )
        await runner.setup()
        try:
            self._count_connections(runner.server)
            await (site := web.SockSite(runner, port, backlog=_ACCEPTED_AT_ONCE)).start()
            # asyncio uses its `backlog` for both numbers, so the longer one is set afterwards.
            port.listen(_BACKLOG)
            yield site
        finally:
            await runner.cleanup()

    def _count_connections(self, server: Any) -> None:
        made, lost = server.connection_made, server.connection_lost

        def connection_made(handler: web.RequestHandler, transport: Any) -> None:
            made(handler, transport)
            transport.max_size = _READ_BYTES
            connection = self._open[handler] = _TcpConnection(transport)
            address = (transport.get_extra_info("peername") or [""])[0]
            if not self._limit.admit(network_of(address), connection):
                connection.drop()

        def connection_lost(handler: web.RequestHandler, error: BaseException | None) -> None:
            lost(handler, error)
            self._limit.remove(self._open.pop(handler))

        server.connection_made, server.connection_lost = connection_made, connection_lost
