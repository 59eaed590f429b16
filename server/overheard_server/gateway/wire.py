"""Socket.IO, and the only module that touches python-socketio's and python-engineio's internals.

The library keeps the handshake, the transports and the heartbeat. Events are read and answered
here, because its own dispatch reorders them, lets a client run the `connect` and `disconnect`
handlers, answers nothing that is malformed, and queues without bound for a client that stalls.
On a websocket they also pass by its reader and writer, which cost more than the rules do.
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
import orjson
import socketio
from aiohttp import web

from overheard_client.protocol.messages import Update
from overheard_client.protocol.refusals import Refused
from overheard_server.events import note
from overheard_server.gateway import packets
from overheard_server.gateway.gateway import Gateway
from overheard_server.gateway.outbox import Connection, Reply

# Up to here an oversized message gets a refusal. Beyond, the connection is dropped unread.
FRAME_BYTES = 1_000_000
BACKLOG_BYTES = 4_000_000
BACKLOG_BYTES_PER_AGENT = 100_000
JOIN_SECONDS = 30.0
# Seconds between pings, and to answer one. A client gives a silent server up after their sum.
HEARTBEAT = (25.0, 20.0)
# A connection with this many requests unanswered is not read from until some are.
UNANSWERED = 4_000
# After a commit of this many steps, bystanders' updates are bundled.
BUSY_STEPS = 4
# Others get their turn after this many of one connection's requests.
_IN_A_ROW = 64
# What a queued packet costs beyond its text.
_PACKET_BYTES = 200
# A connection that is being closed has this many hundredths of a second to take what is left.
_LAST_WORDS_TRIES = 50

# The libraries log a traceback for each bad packet, with which a client could fill the disk.
_UNHEARD = logging.Logger("overheard.wire", logging.CRITICAL)


class _Backlog(asyncio.Queue[Any]):
    """A socket's outgoing packets, the library's own among them, and their size."""

    def __init__(self) -> None:
        super().__init__()
        self.size = self.unsent = 0
        self.on_growth: Callable[[], None] = lambda: None

    def put_nowait(self, item: Any) -> None:
        super().put_nowait(item)
        self.size += _size(item)
        self.unsent += 1
        self.on_growth()

    def get_nowait(self) -> Any:
        item = super().get_nowait()
        self.size -= _size(item)
        return item

    def task_done(self) -> None:
        super().task_done()
        self.unsent -= 1


def _size(packet: Any) -> int:
    text = getattr(packet, "data", None)
    return _PACKET_BYTES + (len(text) if isinstance(text, str) else 0)


class _Peer:
    def __init__(
        self, socket: Any, request: web.Request, address: str, cut_off: Callable[..., None]
    ) -> None:
        self.socket, self._cut_off = socket, cut_off
        # A websocket's request. Polls come over connections that a proxy may share out.
        self.upgrade = request if "Upgrade" in request.headers else None
        # Set once the websocket is in use.
        self.transport: asyncio.Transport | None = None
        drop = partial(cut_off, flush=True)
        self.connection = Connection(address, self._push, flush=self._flush, drop=drop)
        self.deadline: asyncio.TimerHandle | None = None
        self.posting = self.held_up = False
        self.unanswered = 0
        self.answered = asyncio.Event()
        self._messages: list[bytes] = []
        socket.queue.on_growth = self._check_backlog

    @property
    def backlog(self) -> int:
        """The bytes that the client has yet to take."""
        unsent = self.transport.get_write_buffer_size() if self.transport else 0
        return int(self.socket.queue.size) + unsent

    def abort(self) -> None:
        if self.upgrade is not None and self.upgrade.transport:
            self.upgrade.transport.abort()

    async def caught_up(self) -> None:
        while self.unanswered >= UNANSWERED and self.connection.open:
            self.held_up = True
            self.answered.clear()
            await self.answered.wait()

    def answer(self, id: str, reply: Reply) -> None:
        self.unanswered -= 1
        if id:
            self._messages.append(b"43%b[%b]" % (id.encode(), orjson.dumps(reply)))

    def _push(self, updates: list[Update]) -> None:
        self._messages += packets.update_events(updates)

    def _flush(self) -> None:
        """One write for all of a commit's messages, if none is waiting in the library's queue."""
        messages, self._messages = self._messages, []
        if self.held_up:
            self.answered.set()
        if (transport := self.transport) and not self.socket.queue.unsent:
            if not transport.is_closing():
                transport.write(packets.framed(messages))
                if transport.get_write_buffer_size():
                    self._check_backlog()
            return
        for message in messages:
            if self.connection.open:
                packet = engineio.packet.Packet(engineio.packet.MESSAGE, message[1:].decode())
                self.socket.queue.put_nowait(packet)

    def _check_backlog(self) -> None:
        agents = self.connection.agents
        if self.backlog > BACKLOG_BYTES + BACKLOG_BYTES_PER_AGENT * len(agents):
            if self.connection.open:
                note("reader_cut_off", agents=len(agents), backlog_bytes=self.backlog)
            self._cut_off()


class _WebSocket(engineio.async_drivers.aiohttp.WebSocket):  # type: ignore[misc]
    """Takes events out before the library sees them, as it would make a task for each."""

    def __init__(self, wire: "Wire", handler: Any, server: Any) -> None:
        super().__init__(handler, server)
        self._wire, self._eio_sid = wire, handler.__self__.sid

    async def send(self, message: str) -> None:
        """Without waiting, so that nothing written later can overtake it."""
        transport = self.environ["aiohttp.request"].transport
        if transport is None or transport.is_closing():
            raise ConnectionResetError
        transport.write(packets.framed([message.encode()]))

    async def wait(self) -> str | bytes:
        """The next packet that is the library's business. A heartbeat comes before it gives up."""
        peer = self._wire._peers.get(self._eio_sid)
        if peer and peer.socket.upgraded:
            peer.transport = self.environ["aiohttp.request"].transport
        while True:
            for _ in range(_IN_A_ROW):
                data = (await self._sock.receive()).data
                if not isinstance(data, str | bytes):
                    raise OSError
                if not (peer and peer.transport and data[:2] == "42"):
                    return data
                if peer.unanswered >= UNANSWERED:
                    await peer.caught_up()
                self._wire._dispatch(peer, cast(str, data)[1:])
            await asyncio.sleep(0)


class Wire(socketio.AsyncServer):  # type: ignore[misc]
    def __init__(
        self,
        gateway: Gateway,
        allows_origin: Callable[[str | None, str], bool],
        address_of: Callable[[web.Request], str],
        heartbeat: tuple[float, float] = HEARTBEAT,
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
        self.eio.create_queue = _Backlog
        self.eio._async = {**self.eio._async, "websocket": partial(_WebSocket, self)}
        gateway.outbox.busy_steps = BUSY_STEPS
        self._gateway, self._address_of = gateway, address_of
        self._peers: dict[str, _Peer] = {}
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
        return web.Response() if response is None else response

    async def _post(self, peer: _Peer, request: web.Request) -> web.StreamResponse:
        """The library silently drops a poll of over 16 packets, and the end of a slow one."""
        if peer.posting or peer.socket.upgraded:
            return web.Response(status=400)
        peer.posting = True
        try:
            body = bytearray()
            async for chunk in request.content.iter_any():
                body += chunk
                if len(body) > FRAME_BYTES:
                    raise ValueError("too large")
            for text in body.decode().split("\x1e"):
                await peer.socket.receive(engineio.packet.Packet(encoded_packet=text))
                await asyncio.sleep(0)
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

    async def _handle_eio_connect(self, eio_sid: str, environ: dict[str, Any]) -> None:
        await super()._handle_eio_connect(eio_sid, environ)
        request = environ["aiohttp.request"]
        socket, cut_off = self.eio.sockets[eio_sid], partial(self._cut_off, eio_sid)
        self._peers[eio_sid] = _Peer(socket, request, self._address_of(request), cut_off)
        self._watch(eio_sid, first=True)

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
        await peer.caught_up()
        if not peer.connection.open or self._gateway.closed:
            return
        if data == "1":
            self._cut_off(eio_sid, flush=True)
        elif data.startswith("0"):
            with suppress(ValueError, RecursionError):
                await super()._handle_eio_message(eio_sid, data)
        else:
            self._dispatch(peer, data)

    def _dispatch(self, peer: _Peer, text: str) -> None:
        head = packets.EVENT.match(text)
        # A request that meets a shutdown goes unanswered, so that its client sends it again.
        if not head or not peer.connection.open or self._gateway.closed:
            return
        answer = partial(peer.answer, head[2])
        peer.unanswered += 1
        try:
            event, data = packets.parse(text, head)
        except Refused as refusal:
            self._gateway.outbox.reply(peer.connection, answer, refusal.envelope())
        else:
            self._gateway.request(peer.connection, event, data, answer)

    def _watch(self, eio_sid: str, first: bool = False) -> None:
        """Drop a connection that carries no agent when its time is up."""
        peer = self._peers[eio_sid]
        if first or peer.connection.agents:
            loop = asyncio.get_running_loop()
            peer.deadline = loop.call_later(JOIN_SECONDS, self._watch, eio_sid)
        else:
            self._cut_off(eio_sid)

    def _release(self, peer: _Peer) -> None:
        if peer.deadline:
            peer.deadline.cancel()
        self._gateway.hang_up(peer.connection)
        peer.answered.set()

    def _cut_off(self, eio_sid: str, *, flush: bool = False) -> None:
        """Close the transport and not the session, since only that makes clients reconnect."""
        if peer := self._peers.pop(eio_sid, None):
            self._release(peer)
            task = asyncio.create_task(self._shut(eio_sid, peer, flush))
            self._closing.add(task)
            task.add_done_callback(self._closing.discard)

    async def _shut(self, eio_sid: str, peer: _Peer, flush: bool) -> None:
        for _ in range(_LAST_WORDS_TRIES if flush and peer.transport else 0):
            if not peer.backlog and not peer.socket.queue.unsent:
                break
            await asyncio.sleep(0.01)
        peer.abort()
        await peer.socket.close(wait=False, abort=True)
        peer.socket.queue.put_nowait(None)
        self.eio.sockets.pop(eio_sid, None)
