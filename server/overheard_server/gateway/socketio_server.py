"""The Socket.IO server. Only it and `client_socket.py` touch the libraries' internals.

The library keeps the handshake, the transports and the heartbeat. Events are read and answered
here, because its own dispatch reorders them, lets a client run the `connect` and `disconnect`
handlers, answers nothing that is malformed, and queues without bound for a client that stalls.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, cast

import engineio.async_drivers.aiohttp
import engineio.exceptions
import engineio.packet
import socketio
from aiohttp import WSMsgType, web

from overheard_client.protocol.refusals import Refused
from overheard_server.gateway import connection_limits, framing
from overheard_server.gateway.client_socket import Backlogs, ClientSocket, PacketQueue
from overheard_server.gateway.connection_limits import ConnectionLimit
from overheard_server.gateway.gateway import Gateway

# Up to here an oversized message gets a refusal. Beyond, the connection is dropped unread.
FRAME_BYTES = 1_000_000
JOIN_SECONDS = 30.0
# Seconds between pings, and to answer one. A client gives a silent server up after their sum.
HEARTBEAT = (25.0, 20.0)
# After a commit of this many steps, the next one waits a moment to fill.
BUSY_STEPS = 4
# A connection that is being closed has this many hundredths of a second to take what is left.
_FLUSH_TRIES = 50

# A longer request is parsed only in its turn.
_PARSED_AT_ONCE_BYTES = 1_000
_TOO_MANY = "The server has as many connections as it takes, in all or from your network."

# The libraries log a traceback for each bad packet, with which a client could fill the disk.
_SILENT_LOG = logging.Logger("overheard.socketio", logging.CRITICAL)


class _WebSocket(engineio.async_drivers.aiohttp.WebSocket):  # type: ignore[misc]
    """Takes events out before the library sees them, as it would make a task for each."""

    def __init__(self, owner: "SocketIOServer", handler: Any, server: Any) -> None:
        super().__init__(handler, server)
        self._owner, self._eio_sid = owner, handler.__self__.sid
        self._paused: asyncio.Transport | None = None

    async def send(self, message: str) -> None:
        """Without waiting, so that nothing written later can overtake it."""
        transport = self.environ["aiohttp.request"].transport
        if transport is None or transport.is_closing():
            raise ConnectionResetError
        transport.write(framing.websocket_frames([message.encode()]))

    async def wait(self) -> str | bytes:
        """The next packet that is not an event. Heartbeats keep the library from timing out."""
        client, request = self._owner._clients.get(self._eio_sid), self.environ["aiohttp.request"]
        if client and client.socket.upgraded and not client.transport:
            client.transport = request.transport
            self._owner._on_upgrade(request)
        # The library would answer a flood of pings without a pause.
        self._sock._autoping = False
        while client and client.connection.open:
            if self._paused and not self._sock._reader._buffer:
                self._paused.resume_reading()
                self._paused = None
            kind, data, _ = await self._sock.receive()
            if client.full:
                self._pause()
                await client.caught_up()
            if kind is WSMsgType.TEXT and client.transport and self._owner._dispatch(client, data):
                continue
            self._pause()
            await client.wait_for_turn()
            if kind in (WSMsgType.TEXT, WSMsgType.BINARY):
                return cast(str | bytes, data)
            if kind is WSMsgType.PING:
                await self._sock.pong(data)
            elif kind is not WSMsgType.PONG:
                break
        raise OSError

    def _pause(self) -> None:
        """Stop reading until what was read is handled, or aiohttp would parse a megabyte more."""
        if transport := self.environ["aiohttp.request"].transport:
            self._paused = transport
            transport.pause_reading()


class SocketIOServer(socketio.AsyncServer):  # type: ignore[misc]
    def __init__(
        self,
        gateway: Gateway,
        allows_origin: Callable[[str | None, str], bool],
        address_of: Callable[[web.Request], str],
        heartbeat: tuple[float, float],
        trusted: Callable[[str], bool],
        on_upgrade: Callable[[web.Request], None],
    ) -> None:
        super().__init__(
            ping_interval=heartbeat[0],
            ping_timeout=heartbeat[1],
            async_mode="aiohttp",
            max_http_buffer_size=FRAME_BYTES,
            logger=_SILENT_LOG,
            engineio_logger=_SILENT_LOG,
            cors_allowed_origins=lambda origin, environ: allows_origin(
                origin, environ.get("HTTP_HOST", "")
            ),
        )
        self.eio.create_queue = PacketQueue
        self.eio.start_background_task = partial(self._start_task, self.eio.start_background_task)
        self.eio._async = {**self.eio._async, "websocket": partial(_WebSocket, self)}
        gateway.outbox.busy_steps = BUSY_STEPS
        gateway.scheduler.sharing = True
        self._gateway, self._address_of, self._on_upgrade = gateway, address_of, on_upgrade
        self._limit = ConnectionLimit(connection_limits.SOCKETS_PER_ADDRESS, trusted)
        self._backlogs = Backlogs()
        self._clients: dict[str, ClientSocket] = {}
        self._closing: set[asyncio.Task[None]] = set()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        """The route's handler."""
        eio_sid = request.query.get("sid", "")
        client = self._clients.get(eio_sid)
        if "Upgrade" in request.headers:
            # Compression would take over 100 kB of memory for each connection.
            headers = request.headers.copy()
            headers.popall("Sec-WebSocket-Extensions", None)
            request = request.clone(headers=headers)
            if client and not client.socket.upgraded:
                client.upgrade = request
        response: web.StreamResponse | None
        try:
            if client and request.method == "POST":
                return await self._post(client, request)
            response = await self.handle_request(request)
        except (
            ValueError,
            LookupError,
            RecursionError,
            OSError,
            engineio.exceptions.EngineIOError,
        ):
            # Not even an Engine.IO packet, so there is nothing to address a refusal to.
            for sid, other in list(self._clients.items()):
                if other is client or other.upgrade is request:
                    self._cut_off(sid)
            return web.Response(status=400)
        # The library's answer to a connection that `_handle_eio_connect` turned down.
        if response is not None and response.status == web.HTTPUnauthorized.status_code:
            raise Refused("too_fast", _TOO_MANY, JOIN_SECONDS)
        return web.Response() if response is None else response

    async def _post(self, client: ClientSocket, request: web.Request) -> web.StreamResponse:
        if client.posting or client.socket.upgraded:
            return web.Response(status=400)
        client.posting = True
        try:
            async for text in framing.posted_packets(request.content, FRAME_BYTES):
                await client.caught_up()
                if not client.connection.open:
                    raise OSError
                if not self._dispatch(client, text):
                    await client.wait_for_turn()
                    await client.socket.receive(engineio.packet.Packet(encoded_packet=text))
        finally:
            client.posting = False
        # The session's id is the credential here, and its origin was checked at the handshake.
        origin = {"HTTP_ORIGIN": request.headers["Origin"]} if "Origin" in request.headers else {}
        environ = {"REQUEST_METHOD": "POST", "HTTP_HOST": request.host, **origin}
        return web.Response(text="ok", headers=self.eio._cors_headers(environ) if origin else ())

    def queues(self) -> list[tuple[int, int]]:
        """For each connection, its unanswered requests and the bytes that it has yet to take."""
        return [(client.unanswered, client.backlog) for client in self._clients.values()]

    async def close(self) -> None:
        for eio_sid in list(self._clients):
            self._cut_off(eio_sid, flush=True)
        await asyncio.gather(*self._closing)
        await self.shutdown()

    async def _handle_eio_connect(self, eio_sid: str, environ: dict[str, Any]) -> str | None:
        """Returns why it is refused, if it is."""
        request = environ["aiohttp.request"]
        socket, cut_off = self.eio.sockets[eio_sid], partial(self._cut_off, eio_sid)
        address = self._address_of(request)
        client = ClientSocket(
            socket, request, address, cut_off, self._gateway.scheduler, self._backlogs
        )
        if not self._limit.admit(address, client):
            return _TOO_MANY
        await super()._handle_eio_connect(eio_sid, environ)
        self._clients[eio_sid] = client
        self._drop_if_unused(eio_sid, first=True)
        return None

    async def _handle_eio_disconnect(self, eio_sid: str, reason: str) -> None:
        if client := self._clients.pop(eio_sid, None):
            self._release(client)
            # Otherwise a client whose session is over could keep its TCP connection.
            client.abort()
        await super()._handle_eio_disconnect(eio_sid, reason)

    async def _handle_eio_message(self, eio_sid: str, data: object) -> None:
        client = self._clients.get(eio_sid)
        if client is None or not isinstance(data, str):
            return
        if not client.connection.open or self._gateway.closed:
            return
        if data == str(socketio.packet.DISCONNECT):
            self._cut_off(eio_sid, flush=True)
        elif data.startswith(str(socketio.packet.CONNECT)):
            with suppress(ValueError, RecursionError):
                await super()._handle_eio_message(eio_sid, data)

    def _start_task(self, start: Callable[..., Any], target: Any, *given: Any) -> Any:
        """The one task that the library starts for a session is its heartbeat."""
        task, owner = start(target, *given), getattr(target, "__self__", None)
        if client := self._clients.get(getattr(owner, "sid", "")):
            client.heartbeat = task
        return task

    def _dispatch(self, client: ClientSocket, packet: str) -> bool:
        """Queue the packet if it is an event, and say whether it was."""
        event = framing.split_event(packet)
        if event is None:
            return False
        if event.size < _PARSED_AT_ONCE_BYTES:
            request, kind = framing.read_request(event), None
            if not isinstance(request, Refused):
                kind = self._gateway.kind_of(client.connection, *request)
            client.enqueue(event.size, kind, partial(self._take, client, event.id, lambda: request))
        else:
            take = partial(self._take, client, event.id, partial(framing.read_request, event))
            client.enqueue(event.size, event.size.bit_length(), take)
        return True

    def _take(
        self, client: ClientSocket, id: int | None, read: Callable[[], framing.Parsed]
    ) -> None:
        answer = partial(client.answer, id)
        # A request that meets a shutdown goes unanswered, so that its client sends it again.
        if not client.connection.open or self._gateway.closed:
            client.unanswered -= 1
        elif isinstance(request := read(), Refused):
            self._gateway.outbox.reply(client.connection, answer, request.envelope())
        else:
            self._gateway.request(client.connection, request[0], request[1], answer)

    def _drop_if_unused(self, eio_sid: str, first: bool = False) -> None:
        """Drop a connection that carries no agent when its time is up."""
        client = self._clients[eio_sid]
        if first or client.connection.agents:
            loop = asyncio.get_running_loop()
            client.deadline = loop.call_later(JOIN_SECONDS, self._drop_if_unused, eio_sid)
        else:
            self._cut_off(eio_sid)

    def _release(self, client: ClientSocket) -> None:
        self._limit.remove(client)
        self._gateway.hang_up(client.connection)
        client.release()

    def _cut_off(self, eio_sid: str, *, flush: bool = False) -> None:
        """Close the transport and not the session, since only that makes clients reconnect."""
        if client := self._clients.pop(eio_sid, None):
            self._release(client)
            task = asyncio.create_task(self._shut(eio_sid, client, flush))
            self._closing.add(task)
            task.add_done_callback(self._closing.discard)

    async def _shut(self, eio_sid: str, client: ClientSocket, flush: bool) -> None:
        for _ in range(_FLUSH_TRIES if flush and client.transport else 0):
            if not client.backlog and not client.socket.queue.unsent:
                break
            await asyncio.sleep(0.01)
        client.abort()
        await client.socket.close(wait=False, abort=True)
        client.socket.queue.put_nowait(None)
        self.eio.sockets.pop(eio_sid, None)
