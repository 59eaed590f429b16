"""Socket.IO, and the only module that touches python-socketio's and python-engineio's internals.

The library keeps the handshake, the transports and the heartbeat. Events are read and answered
here, because its own dispatch reorders them, lets a client run the `connect` and `disconnect`
handlers, answers nothing that is malformed, and queues without bound for a client that stalls.
"""

import asyncio
import logging
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import engineio.exceptions
import engineio.packet
import orjson
import socketio
from aiohttp import web

from overheard_client.protocol.limits import MESSAGE_BYTES
from overheard_client.protocol.messages import Update
from overheard_client.protocol.refusals import Refused
from overheard_server.gateway.gateway import Gateway
from overheard_server.gateway.outbox import Connection, Reply

# Up to here an oversized message gets a refusal. Beyond, the connection is dropped unread.
FRAME_BYTES = 1_000_000
BACKLOG_BYTES = 4_000_000
BACKLOG_BYTES_PER_AGENT = 100_000
JOIN_SECONDS = 30.0
# Seconds between pings, and to answer one. A client gives a silent server up after their sum.
HEARTBEAT = (25.0, 20.0)
NESTING = 32
# A connection with this many requests unanswered is not read from until some are.
UNANSWERED = 4_000
# Stock clients drop the connection at a message of a few megabytes.
UPDATE_BYTES = 1_000_000
# What a queued packet costs beyond its text.
_PACKET_BYTES = 200

# An event on the default namespace: 2, or 5 and a count of binary parts; then the id to answer.
_EVENT = re.compile(r"(?:2|(5)\d{1,10}-)(?:/,)?(\d{0,20})", re.ASCII)

# The libraries log a traceback for each bad packet, with which a client could fill the disk.
_UNHEARD = logging.Logger("overheard.wire", logging.CRITICAL)


class _Backlog(asyncio.Queue[Any]):
    """A socket's outgoing packets, the library's own among them, and their size."""

    def __init__(self) -> None:
        super().__init__()
        self.size = 0
        self.on_growth: Callable[[], None] = lambda: None

    def put_nowait(self, item: Any) -> None:
        super().put_nowait(item)
        self.size += _size(item)
        self.on_growth()

    def get_nowait(self) -> Any:
        item = super().get_nowait()
        self.size -= _size(item)
        return item


def _size(packet: Any) -> int:
    text = getattr(packet, "data", None)
    return _PACKET_BYTES + (len(text) if isinstance(text, str) else 0)


class _Peer:
    def __init__(self, socket: Any, request: web.Request, address: str) -> None:
        self.socket = socket
        # A websocket's request. Polls come over connections that a proxy may share out.
        self.upgrade = request if "Upgrade" in request.headers else None
        self.connection = Connection(address, self._push)
        self.deadline: asyncio.TimerHandle | None = None
        self.posting = False
        self.unanswered = 0
        self.answered = asyncio.Event()

    @property
    def stalled(self) -> bool:
        allowed = BACKLOG_BYTES + BACKLOG_BYTES_PER_AGENT * len(self.connection.agents)
        return bool(self.socket.queue.size > allowed)

    def abort(self) -> None:
        if self.upgrade is not None and self.upgrade.transport:
            self.upgrade.transport.abort()

    def answer(self, id: str, reply: Reply) -> None:
        self.unanswered -= 1
        self.answered.set()
        if id:
            self._send(f"3{id}[{orjson.dumps(reply).decode()}]")

    def _push(self, updates: list[Update]) -> None:
        encoded, half = orjson.dumps(updates), len(updates) // 2
        if len(encoded) > UPDATE_BYTES and half:
            self._push(updates[:half])
            self._push(updates[half:])
        else:
            self._send(f'2["update",{encoded.decode()}]')

    def _send(self, text: str) -> None:
        if self.connection.open:
            self.socket.queue.put_nowait(engineio.packet.Packet(engineio.packet.MESSAGE, text))


def _too_deep(value: object, room: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return room == 0 or any(_too_deep(part, room - 1) for part in inner)


def _parse(text: str, head: re.Match[str]) -> list[Any]:
    """The event's name and its object."""
    if len(text) > MESSAGE_BYTES or len(text.encode(errors="replace")) > MESSAGE_BYTES:
        raise Refused("too_large", f"A message has at most {MESSAGE_BYTES} bytes.")
    try:
        parts = None if head[1] else orjson.loads(text[head.end() :])
    except orjson.JSONDecodeError:
        parts = None
    if not isinstance(parts, list) or len(parts) != 2:
        raise Refused("bad_request", "A request is one event with one JSON object.")
    if text.count("[") + text.count("{") > NESTING and _too_deep(parts[1], NESTING):
        raise Refused("bad_request", f"A request nests at most {NESTING} deep.")
    return parts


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

    async def close(self) -> None:
        for eio_sid in list(self._peers):
            self._cut_off(eio_sid, flush=True)
        await asyncio.gather(*self._closing)
        await self.shutdown()

    async def _handle_eio_connect(self, eio_sid: str, environ: dict[str, Any]) -> None:
        await super()._handle_eio_connect(eio_sid, environ)
        request = environ["aiohttp.request"]
        peer = _Peer(self.eio.sockets[eio_sid], request, self._address_of(request))
        peer.socket.queue.on_growth = lambda: self._cut_off(eio_sid) if peer.stalled else None
        self._peers[eio_sid] = peer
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
        while peer.unanswered >= UNANSWERED and peer.connection.open:
            peer.answered.clear()
            await peer.answered.wait()
        # A request that meets a shutdown goes unanswered, so that its client sends it again.
        if not peer.connection.open or self._gateway.closed:
            return
        if head := _EVENT.match(data):
            self._dispatch(peer, head, data)
        elif data == "1":
            self._cut_off(eio_sid, flush=True)
        elif data.startswith("0"):
            with suppress(ValueError, RecursionError):
                await super()._handle_eio_message(eio_sid, data)

    def _dispatch(self, peer: _Peer, head: re.Match[str], text: str) -> None:
        answer = partial(peer.answer, head[2])
        peer.unanswered += 1
        try:
            event, data = _parse(text, head)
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
        if flush and peer.socket.upgraded:
            with suppress(TimeoutError):
                await asyncio.wait_for(peer.socket.queue.join(), 0.5)
        peer.abort()
        await peer.socket.close(wait=False, abort=True)
        peer.socket.queue.put_nowait(None)
        self.eio.sockets.pop(eio_sid, None)
