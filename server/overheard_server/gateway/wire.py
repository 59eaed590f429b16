"""Socket.IO, and with `sockets.py` the only module that touches its libraries' internals.

The library keeps the handshake, the transports and the heartbeat. Events are read and answered
here, because its own dispatch reorders them, lets a client run the `connect` and `disconnect`
handlers, answers nothing that is malformed, and queues without bound for a client that stalls.
On a websocket they also pass by its reader and writer, which cost more than the rules do.
"""

import asyncio
import logging
import re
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
from overheard_server.gateway import connection_limits, packets
from overheard_server.gateway.connection_limits import ConnectionLimit
from overheard_server.gateway.gateway import Gateway
from overheard_server.gateway.sockets import Backlogs, PacketQueue, Peer

# Up to here an oversized message gets a refusal. Beyond, the connection is dropped unread.
FRAME_BYTES = 1_000_000
JOIN_SECONDS = 30.0
# Seconds between pings, and to answer one. A client gives a silent server up after their sum.
HEARTBEAT = (25.0, 20.0)
# After a commit of this many steps, bystanders' updates are bundled.
BUSY_STEPS = 4
# A connection that is being closed has this many hundredths of a second to take what is left.
_LAST_WORDS_TRIES = 50

_SHORT = 1_000
_CROWDED = "The server has as many connections as it takes, in all or from your network."

# The libraries log a traceback for each bad packet, with which a client could fill the disk.
_UNHEARD = logging.Logger("overheard.wire", logging.CRITICAL)


def _parsed(text: str, head: re.Match[str]) -> list[Any] | Refused:
    try:
        return packets.parse(text, head)
    except Refused as refusal:
        return refusal


class _WebSocket(engineio.async_drivers.aiohttp.WebSocket):  # type: ignore[misc]
    """Takes events out before the library sees them, as it would make a task for each."""

    def __init__(self, wire: "Wire", handler: Any, server: Any) -> None:
        super().__init__(handler, server)
        self._wire, self._eio_sid = wire, handler.__self__.sid
        self._paused: asyncio.Transport | None = None

    async def send(self, message: str) -> None:
        """Without waiting, so that nothing written later can overtake it."""
        transport = self.environ["aiohttp.request"].transport
        if transport is None or transport.is_closing():
            raise ConnectionResetError
        transport.write(packets.framed([message.encode()]))

    async def wait(self) -> str | bytes:
        """The next packet that is the library's business. A heartbeat comes before it gives up."""
        peer, request = self._wire._peers.get(self._eio_sid), self.environ["aiohttp.request"]
        if peer and peer.socket.upgraded and not peer.transport:
            peer.transport = request.transport
            self._wire._on_upgrade(request)
        # The library would answer a flood of pings without a pause.
        self._sock._autoping = False
        while peer and peer.connection.open:
            if self._paused and not self._sock._reader._buffer:
                self._paused.resume_reading()
                self._paused = None
            kind, data, _ = await self._sock.receive()
            if peer.full:
                self._pause()
                await peer.caught_up()
            if kind is WSMsgType.TEXT and peer.transport and self._wire._dispatch(peer, data):
                continue
            self._pause()
            await peer.turn()
            if kind in (WSMsgType.TEXT, WSMsgType.BINARY):
                return cast(str | bytes, data)
            if kind is WSMsgType.PING:
                await self._sock.pong(data)
            elif kind is not WSMsgType.PONG:
                break
        raise OSError

    def _pause(self) -> None:
        """Until all that was read is taken. aiohttp would go on, and parse a megabyte's worth."""
        if transport := self.environ["aiohttp.request"].transport:
            self._paused = transport
            transport.pause_reading()


class Wire(socketio.AsyncServer):  # type: ignore[misc]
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
            logger=_UNHEARD,
            engineio_logger=_UNHEARD,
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
        self._peers: dict[str, Peer] = {}
        self._closing: set[asyncio.Task[None]] = set()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        """The route's handler."""
        eio_sid = request.query.get("sid", "")
        peer = self._peers.get(eio_sid)
        if "Upgrade" in request.headers:
            # Compression would take over 100 kB of memory for each connection.
            headers = request.headers.copy()
            headers.popall("Sec-WebSocket-Extensions", None)
            request = request.clone(headers=headers)
            if peer and not peer.socket.upgraded:
                peer.upgrade = request
        response: web.StreamResponse | None
        try:
            if peer and request.method == "POST":
                return await self._post(peer, request)
            response = await self.handle_request(request)
        except (
            ValueError,
            LookupError,
            RecursionError,
            OSError,
            engineio.exceptions.EngineIOError,
        ):
            # Not even an Engine.IO packet, so there is nothing to address a refusal to.
            for sid, other in list(self._peers.items()):
                if other is peer or other.upgrade is request:
                    self._cut_off(sid)
            return web.Response(status=400)
        # The library's answer to a connection that `_handle_eio_connect` turned down.
        if response is not None and response.status == web.HTTPUnauthorized.status_code:
            raise Refused("too_fast", _CROWDED, JOIN_SECONDS)
        return web.Response() if response is None else response

    async def _post(self, peer: Peer, request: web.Request) -> web.StreamResponse:
        """The library silently drops a poll of over 16 packets, and the end of a slow one."""
        if peer.posting or peer.socket.upgraded:
            return web.Response(status=400)
        peer.posting = True
        try:
            async for text in packets.polled(request.content, FRAME_BYTES):
                await peer.caught_up()
                if not peer.connection.open:
                    raise OSError
                if not self._dispatch(peer, text):
                    await peer.turn()
                    await peer.socket.receive(engineio.packet.Packet(encoded_packet=text))
        finally:
            peer.posting = False
        # The session's id is the credential here, and its origin was checked at the handshake.
        origin = {"HTTP_ORIGIN": request.headers["Origin"]} if "Origin" in request.headers else {}
        environ = {"REQUEST_METHOD": "POST", "HTTP_HOST": request.host, **origin}
        return web.Response(text="ok", headers=self.eio._cors_headers(environ) if origin else ())

    def queues(self) -> list[tuple[int, int]]:
        """For each connection, its unanswered requests and the bytes that it has yet to take."""
        return [(peer.unanswered, peer.backlog) for peer in self._peers.values()]

    async def close(self) -> None:
        for eio_sid in list(self._peers):
            self._cut_off(eio_sid, flush=True)
        await asyncio.gather(*self._closing)
        await self.shutdown()

    async def _handle_eio_connect(self, eio_sid: str, environ: dict[str, Any]) -> str | None:
        """Returns why it is refused, if it is."""
        request = environ["aiohttp.request"]
        socket, cut_off = self.eio.sockets[eio_sid], partial(self._cut_off, eio_sid)
        address = self._address_of(request)
        peer = Peer(socket, request, address, cut_off, self._gateway.scheduler, self._backlogs)
        if not self._limit.admit(address, peer):
            return _CROWDED
        await super()._handle_eio_connect(eio_sid, environ)
        self._peers[eio_sid] = peer
        self._watch(eio_sid, first=True)
        return None

    async def _handle_eio_disconnect(self, eio_sid: str, reason: str) -> None:
        if peer := self._peers.pop(eio_sid, None):
            self._release(peer)
            # Otherwise a client whose session is over could keep its TCP connection.
            peer.abort()
        await super()._handle_eio_disconnect(eio_sid, reason)

    async def _handle_eio_message(self, eio_sid: str, data: object) -> None:
        peer = self._peers.get(eio_sid)
        if peer is None or not isinstance(data, str):
            return
        if not peer.connection.open or self._gateway.closed:
            return
        if data == "1":
            self._cut_off(eio_sid, flush=True)
        elif data.startswith("0"):
            with suppress(ValueError, RecursionError):
                await super()._handle_eio_message(eio_sid, data)

    def _start_task(self, start: Callable[..., Any], target: Any, *given: Any) -> Any:
        """The one task that the library starts for a session is its heartbeat."""
        task, owner = start(target, *given), getattr(target, "__self__", None)
        if peer := self._peers.get(getattr(owner, "sid", "")):
            peer.heartbeat = task
        return task

    def _dispatch(self, peer: Peer, packet: str) -> bool:
        """Whether this Engine.IO packet was an event. A long one is parsed only in its turn."""
        text = packet[1:]
        head = packets.EVENT.match(text) if packet[:1] == "4" else None
        if head and len(text) < _SHORT:
            request = _parsed(text, head)
            kind = (
                None
                if isinstance(request, Refused)
                else self._gateway.kind_of(peer.connection, *request)
            )
            peer.in_turn(len(text), kind, partial(self._take, peer, head[2], lambda: request))
        elif head:
            take = partial(self._take, peer, head[2], partial(_parsed, text, head))
            peer.in_turn(len(text), len(text).bit_length(), take)
        return head is not None

    def _take(self, peer: Peer, id: str, read: Callable[[], list[Any] | Refused]) -> None:
        # A request that meets a shutdown goes unanswered, so that its client sends it again.
        if not peer.connection.open or self._gateway.closed:
            peer.unanswered -= 1
        elif isinstance(request := read(), Refused):
            self._gateway.outbox.reply(
                peer.connection, partial(peer.answer, id), request.envelope()
            )
        else:
            self._gateway.request(peer.connection, request[0], request[1], partial(peer.answer, id))

    def _watch(self, eio_sid: str, first: bool = False) -> None:
        """Drop a connection that carries no agent when its time is up."""
        peer = self._peers[eio_sid]
        if first or peer.connection.agents:
            loop = asyncio.get_running_loop()
            peer.deadline = loop.call_later(JOIN_SECONDS, self._watch, eio_sid)
        else:
            self._cut_off(eio_sid)

    def _release(self, peer: Peer) -> None:
        self._limit.remove(peer)
        self._gateway.hang_up(peer.connection)
        peer.release()

    def _cut_off(self, eio_sid: str, *, flush: bool = False) -> None:
        """Close the transport and not the session, since only that makes clients reconnect."""
        if peer := self._peers.pop(eio_sid, None):
            self._release(peer)
            task = asyncio.create_task(self._shut(eio_sid, peer, flush))
            self._closing.add(task)
            task.add_done_callback(self._closing.discard)

    async def _shut(self, eio_sid: str, peer: Peer, flush: bool) -> None:
        for _ in range(_LAST_WORDS_TRIES if flush and peer.transport else 0):
            if not peer.backlog and not peer.socket.queue.unsent:
                break
            await asyncio.sleep(0.01)
        peer.abort()
        await peer.socket.close(wait=False, abort=True)
        peer.socket.queue.put_nowait(None)
        self.eio.sockets.pop(eio_sid, None)
