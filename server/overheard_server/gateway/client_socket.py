"""One client's Socket.IO connection: its waiting requests, and the messages it has yet to take."""

import asyncio
from collections.abc import Callable, Hashable
from functools import partial
from time import monotonic
from typing import Any

import engineio.packet
from aiohttp import web

from overheard_client.protocol.compact import QUERY
from overheard_client.protocol.messages import Update
from overheard_server.gateway import framing
from overheard_server.logs import log, log_event
from overheard_server.runtime.faults import server_error
from overheard_server.runtime.outbox import Connection, Reply
from overheard_server.runtime.scheduler import Scheduler

BACKLOG_BYTES = 4_000_000
BACKLOG_BYTES_PER_AGENT = 100_000
ALL_BACKLOG_BYTES = 200_000_000
# A connection with this many requests unanswered is not read from until some are.
UNANSWERED = 4_000
# Nor is one with this much waiting for its turn, where the least request counts as a sixteenth.
WAITING_BYTES = 64_000
_LEAST_BYTES = WAITING_BYTES // 16
# The stock Python client drops its connection at a poll with more.
_PACKETS_A_POLL = 16
# What a queued packet costs beyond its text.
_PACKET_BYTES = 200
# The work that a packet for the library counts as.
_PACKET_SECONDS = 0.0002
# In place of an address, so that players on the server's own machine cannot slow the cast.
_CAST = "the cast"


class PacketQueue(asyncio.Queue[Any]):
    """A socket's outgoing packets, the library's own among them, and their size."""

    def __init__(self) -> None:
        super().__init__()
        self.size = self.unsent = self._in_a_row = 0
        self.on_growth: Callable[[], None] = lambda: None

    def put_nowait(self, item: Any) -> None:
        super().put_nowait(item)
        self.size += _size(item)
        self.unsent += 1
        self.on_growth()

    def get_nowait(self) -> Any:
        """The library sends in one poll all that it can get before the queue seems empty."""
        if self.empty() or self._in_a_row == _PACKETS_A_POLL:
            self._in_a_row = 0
            raise asyncio.QueueEmpty
        item = super().get_nowait()
        self._in_a_row = 0 if item is None else self._in_a_row + 1
        self.size -= _size(item)
        return item

    def task_done(self) -> None:
        super().task_done()
        self.unsent -= 1


def _size(packet: Any) -> int:
    text = getattr(packet, "data", None)
    return _PACKET_BYTES + (len(text) if isinstance(text, str) else 0)


class Backlogs:
    """What all clients together have yet to take, as it was when each was last sent something."""

    def __init__(self) -> None:
        self._sizes: dict[ClientSocket, int] = {}
        self._total = 0

    def record(self, client: "ClientSocket", size: int) -> None:
        self.forget(client)
        self._sizes[client] = size
        self._total += size
        if self._total > ALL_BACKLOG_BYTES:
            self._sizes = {client: size for client in self._sizes if (size := client.backlog)}
            self._total = sum(self._sizes.values())
            for worst in sorted(self._sizes, key=self._sizes.__getitem__, reverse=True):
                if self._total > ALL_BACKLOG_BYTES // 2:
                    self.forget(worst)
                    worst.cut_off_reader()

    def forget(self, client: "ClientSocket") -> None:
        self._total -= self._sizes.pop(client, 0)


class ClientSocket:
    """`socket` is the library's, and `connection` is what the gateway sees of it."""

    def __init__(
        self,
        socket: Any,
        request: web.Request,
        address: str,
        cut_off: Callable[..., None],
        scheduler: Scheduler,
        backlogs: Backlogs,
    ) -> None:
        self.socket, self.drop = socket, cut_off
        self._scheduler, self._backlogs = scheduler, backlogs
        self._caller, self._as_cast = scheduler.caller(address), False
        # A websocket's request. Polls come over connections that a proxy may share out.
        self.upgrade = request if "Upgrade" in request.headers else None
        # Set once the websocket is in use.
        self.transport: asyncio.Transport | None = None
        drop = partial(cut_off, flush=True)
        self.connection = Connection(address, self._push, flush=self._flush, drop=drop)
        self.connection.is_compact = all(it in request.query.items() for it in QUERY.items())
        self.deadline: asyncio.TimerHandle | None = None
        self.heartbeat: asyncio.Task[None] | None = None
        self.posting = self._reading_paused = False
        self.unanswered = self._waiting_bytes = 0
        self._may_read = asyncio.Event()
        self._messages: list[bytes] = []
        socket.queue.on_growth = self._check_backlog

    @property
    def backlog(self) -> int:
        """The bytes that the client has yet to take."""
        unsent = self.transport.get_write_buffer_size() if self.transport else 0
        return int(self.socket.queue.size) + unsent

    @property
    def playing(self) -> bool:
        return bool(self.connection.agents)

    @property
    def full(self) -> bool:
        return self.unanswered >= UNANSWERED or self._waiting_bytes >= WAITING_BYTES

    def abort(self) -> None:
        if self.upgrade is not None and self.upgrade.transport:
            self.upgrade.transport.abort()

    def release(self) -> None:
        if self.deadline:
            self.deadline.cancel()
        # It would keep the whole session in memory until the next ping was due.
        if self.heartbeat:
            self.heartbeat.cancel()
        self._backlogs.forget(self)
        self._may_read.set()

    async def caught_up(self) -> None:
        while self.full and self.connection.open:
            self._reading_paused = True
            self._may_read.clear()
            await self._may_read.wait()
        self._reading_paused = False

    async def wait_for_turn(self) -> None:
        """For a packet that is no request. Those before it have been taken when this returns."""
        await self._scheduler.turn(self._caller, _PACKET_SECONDS)

    def enqueue(self, size: int, kind: Hashable, take: Callable[[], None]) -> None:
        """Queue a request. `take` runs in its turn, and must lead to a call of `answer`."""
        if self.connection.has_cast and not (self._as_cast or self._caller.calls):
            self._caller, self._as_cast = self._scheduler.caller(_CAST), True
        size = max(size, _LEAST_BYTES)
        self.unanswered += 1
        self._waiting_bytes += size
        self._scheduler.submit(self._caller, partial(self._take, size, take), kind)

    def answer(self, id: int | None, reply: Reply) -> None:
        self.unanswered -= 1
        self._caller.answered = monotonic()
        if id is not None:
            try:
                packet = framing.reply_packet(id, reply)
            except TypeError:
                log.exception("A reply could not be encoded.")
                packet = framing.reply_packet(id, server_error().envelope())
            self._messages.append(packet)

    def cut_off_reader(self) -> None:
        if self.connection.open:
            log_event(
                "reader_cut_off", agents=len(self.connection.agents), backlog_bytes=self.backlog
            )
        self.drop()

    def _take(self, size: int, take: Callable[[], None]) -> None:
        self._waiting_bytes -= size
        if self._reading_paused and self._waiting_bytes <= WAITING_BYTES // 2:
            self._may_read.set()
        take()

    def _push(self, updates: list[Update]) -> None:
        connection = self.connection
        if not connection.is_compact:
            self._messages += framing.update_packets(updates)
        else:
            self._messages += framing.compact_packets(updates, len(connection.agents) > 1)

    def _flush(self) -> None:
        messages, self._messages = self._messages, []
        if self._reading_paused and not self.full:
            self._may_read.set()
        self._write(messages)

    def _write(self, messages: list[bytes]) -> None:
        """All in one write, unless the client polls or they would overtake the library's queue."""
        if self.transport is None or self.socket.queue.unsent:
            self._queue(messages)
        elif not self.transport.is_closing():
            self.transport.write(framing.websocket_frames(messages))
            if self.transport.get_write_buffer_size():
                self._check_backlog()

    def _queue(self, messages: list[bytes]) -> None:
        for message in messages:
            if self.connection.open:
                text = framing.message_text(message)
                self.socket.queue.put_nowait(engineio.packet.Packet(engineio.packet.MESSAGE, text))

    def _check_backlog(self) -> None:
        backlog = self.backlog
        if backlog > BACKLOG_BYTES + BACKLOG_BYTES_PER_AGENT * len(self.connection.agents):
            self.cut_off_reader()
        elif self.connection.open:
            self._backlogs.record(self, backlog)
