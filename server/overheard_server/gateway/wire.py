"""Socket.IO, and the only module that touches python-socketio's and python-engineio's internals.

The library keeps the handshake, the transports and the heartbeat. Events are read and answered
here, because its own dispatch reorders them, lets a client run the `connect` and `disconnect`
handlers, answers nothing that is malformed, and queues without bound for a client that stalls.
"""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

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

# An event on the default namespace: 2, or 5 and a count of binary parts; then the id to answer.
_EVENT = re.compile(r"(?:2|(5)\d{1,10}-)(?:/,)?(\d{0,20})")


class _Peer:
    def __init__(self, socket: Any, request: web.Request, address: str) -> None:
        self.socket = socket
        self.transport = request.transport
        self.connection = Connection(address, self._push)
        self.deadline: asyncio.TimerHandle | None = None
        self.on_stall: Callable[[], None] = lambda: None
        self._backlog = 0

    def answer(self, id: str, reply: Reply) -> None:
        if id:
            self._send(f"3{id}[{orjson.dumps(reply).decode()}]")

    def _push(self, updates: list[Update]) -> None:
        self._send(f'2["update",{orjson.dumps(updates).decode()}]')

    def _send(self, text: str) -> None:
        queue = self.socket.queue
        # The writer takes the whole queue at once, so an empty one means that it keeps up.
        self._backlog = len(text) + (0 if queue.empty() else self._backlog)
        if self._backlog > BACKLOG_BYTES + BACKLOG_BYTES_PER_AGENT * len(self.connection.agents):
            self.on_stall()
        elif self.connection.open:
            queue.put_nowait(engineio.packet.Packet(engineio.packet.MESSAGE, text))


class Wire(socketio.AsyncServer):  # type: ignore[misc]
    def __init__(
        self,
        gateway: Gateway,
        allows_origin: Callable[[str | None, str], bool],
        address_of: Callable[[web.Request], str],
    ) -> None:
        super().__init__(
            async_mode="aiohttp",
            max_http_buffer_size=FRAME_BYTES,
            cors_allowed_origins=lambda origin, environ: allows_origin(
                origin, environ.get("HTTP_HOST", "")
            ),
        )
        self._gateway, self._address_of = gateway, address_of
        self._peers: dict[str, _Peer] = {}
        self._closing: set[asyncio.Task[None]] = set()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        """The route's handler."""
        if "Upgrade" in request.headers:
            if peer := self._peers.get(request.query.get("sid", "")):
                peer.transport = request.transport
            # Compression would take over 100 kB of memory for each connection.
            headers = request.headers.copy()
            headers.popall("Sec-WebSocket-Extensions", None)
            request = request.clone(headers=headers)
        response: web.StreamResponse | None = await self.handle_request(request)
        return web.Response() if response is None else response

    async def close(self) -> None:
        for eio_sid in list(self._peers):
            self._cut_off(eio_sid, flush=True)
        await asyncio.gather(*self._closing)
        await self.shutdown()

    async def _handle_eio_connect(self, eio_sid: str, environ: dict[str, Any]) -> None:
        await super()._handle_eio_connect(eio_sid, environ)
        request = environ["aiohttp.request"]
        peer = _Peer(self.eio.sockets[eio_sid], request, self._address_of(request))
        peer.on_stall = partial(self._cut_off, eio_sid)
        self._peers[eio_sid] = peer
        self._watch(eio_sid, first=True)

    async def _handle_eio_disconnect(self, eio_sid: str, reason: str) -> None:
        if peer := self._peers.pop(eio_sid, None):
            self._release(peer)
            # Otherwise a client that missed its heartbeat would keep its TCP connection.
            if peer.transport and reason == self.reason.PING_TIMEOUT:
                peer.transport.abort()
        await super()._handle_eio_disconnect(eio_sid, reason)

    async def _handle_eio_message(self, eio_sid: str, data: object) -> None:
        peer = self._peers.get(eio_sid)
        if peer is None or not peer.connection.open or not isinstance(data, str):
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
        try:
            if len(text) > MESSAGE_BYTES or len(text.encode(errors="replace")) > MESSAGE_BYTES:
                raise Refused("too_large", f"A message has at most {MESSAGE_BYTES} bytes.")
            try:
                parts = None if head[1] else orjson.loads(text[head.end() :])
            except orjson.JSONDecodeError:
                parts = None
            if not isinstance(parts, list) or len(parts) != 2:
                raise Refused("bad_request", "A request is one event with one JSON object.")
        except Refused as refusal:
            self._gateway.outbox.reply(peer.connection, answer, refusal.envelope())
        else:
            self._gateway.request(peer.connection, parts[0], parts[1], answer)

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
        if peer.transport:
            peer.transport.abort()
        await peer.socket.close(wait=False, abort=True)
        peer.socket.queue.put_nowait(None)
        self.eio.sockets.pop(eio_sid, None)
