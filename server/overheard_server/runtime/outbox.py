"""Group commit. Nothing leaves the server before all that came before it is on disk.

That goes for refusals and views too: either could reflect a step that a crash would undo.
"""

import asyncio
import math
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from overheard_client.protocol.messages import Update
from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message
from overheard_server.logs import log, log_event
from overheard_server.runtime.faults import FaultLog
from overheard_server.runtime.services import Executor
from overheard_server.store import tables
from overheard_server.store.batch import Batch
from overheard_server.world.views.update_queue import UpdateQueue
from overheard_server.world.views.updates import reader_of

SLOW_COMMIT_SECONDS = 0.5
# A busy server lets the next commit fill, as each costs a write to the disk and to many sockets.
_WAIT_A_STEP = 0.0005
_LONGEST_WAIT = 0.02
# Closing a socket at once can reset it, and lose replies that its client has yet to read.
_LAST_REPLIES_SECONDS = 1.0

Reply = Mapping[str, Any]
Respond = Callable[[Reply], None]


def unavailable() -> Refused:
    return Refused("unavailable", Message("refusal-unavailable"))


@dataclass(eq=False, slots=True)
class Connection:
    """One client, over whichever transport. It may carry many agents."""

    address: str
    push: Callable[[list[Update]], None]
    # Each agent that plays here, with its world.
    agents: dict[str, str] = field(default_factory=dict)
    open: bool = True
    is_compact: bool = False
    # Called when all of one commit's messages have been handed over, so they can leave together.
    flush: Callable[[], None] = lambda: None
    # Ends it in the way that makes a client connect again.
    drop: Callable[[], None] = lambda: None
    # It has played one of the cast, for which it needed the operator's key.
    has_cast: bool = False
    # So that a connection's many passwords wait behind one another, and not ahead of others'.
    hashing: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(2))


@dataclass(slots=True)
class _Delivery:
    """Updates go first, as one event, and then the replies. A view in those closes the delivery."""

    updates: list[Update]
    replies: list[tuple[Respond, Reply]]
    closed: bool = False


class Outbox:
    """`read` is the store's too: a new world will read its old history through it."""

    def __init__(
        self, commit: Callable[[Batch], None], read: Callable[..., Any], disk: Executor
    ) -> None:
        self._commit, self.read, self._disk = commit, read, disk
        self._batch = Batch()
        self._outgoing: dict[Connection, list[_Delivery]] = {}
        # Worlds' queues that hold updates, each with the connection of every agent.
        self._posted: dict[UpdateQueue, Mapping[str, Connection]] = {}
        # They are served first, in the order of their updates, and then those with only replies.
        self._updated: dict[Connection, Any] = {}
        self._faults = FaultLog()
        self._flushing: asyncio.Task[None] | None = None
        self.failure: str | None = None
        # Set a little after a failure, for a command to end on.
        self.failed = asyncio.Event()
        # After a commit of this many steps the server is busy, and lets the next one fill.
        # Only a server with sockets sets it, so that a simulation is the same under any load.
        self.busy_steps = math.inf
        self._busy = False
        self._next_commit = -math.inf
        # Whether the next commit holds work enough, and whether more is about to be done for it.
        self.full, self.filling = asyncio.Event(), False
        # Bytes that are cheap to queue and costly to send. The scheduler charges for them.
        self.bulk = 0
        self.on_next_batch: Callable[[], None] = lambda: None
        self.on_commit: Callable[[Batch, float], None] = lambda batch, seconds: None
        self.on_refusal: Callable[[str], None] = lambda code: None

    @property
    def sending(self) -> bool:
        return self._flushing is not None

    def batch(self, world: str, epoch: int, clock: float) -> Batch:
        """The next commit, for a world to write to."""
        self._batch.clocks[world] = (epoch, clock)
        return self._batch if self._flushing else self.common_batch()

    def common_batch(self) -> Batch:
        """The next commit, for rows that are no world's."""
        self._wake()
        return self._batch

    def post(self, queue: UpdateQueue, connections: Mapping[str, Connection]) -> None:
        """The queue is emptied as late as can be, so that many steps share an update."""
        self._posted[queue] = connections
        self._wake()

    def address_now(self, queue: UpdateQueue, connections: Mapping[str, Connection]) -> None:
        """Move the queue's updates into their connections' deliveries."""
        outgoing: defaultdict[Connection, list[Update]] = defaultdict(list)
        try:
            for update in queue.take():
                outgoing[connections[reader_of(update)]].append(update)
        except Exception as error:
            # The steps stand, and some have missed them. All rejoin, and so get a whole view.
            self._faults.note("Numbering an update", error)
            for connection in set(connections.values()):
                asyncio.get_running_loop().call_soon(connection.drop)
        for connection, updates in outgoing.items():
            self._delivery(connection).updates += updates
        self._updated |= outgoing

    def reply(self, connection: Connection, respond: Respond, reply: Reply) -> None:
        if closing := "view" in reply or "facts" in reply:
            self._empty_queues()
        delivery = self._delivery(connection)
        delivery.replies.append((respond, reply))
        delivery.closed = closing

    def need_working(self) -> None:
        if self.failure:
            raise unavailable()

    def fail(self, cause: BaseException) -> None:
        """Memory is now ahead of the disk, so nothing more may be served from it."""
        if self.failure is None:
            self.failure = str(getattr(cause, "orig", cause)) or type(cause).__name__
            asyncio.get_running_loop().call_later(_LAST_REPLIES_SECONDS, self.failed.set)
            log.critical(
                "Stopped serving, as a step could not be stored: %s. Nothing acknowledged is "
                "lost. Mend the cause and restart.",
                self.failure,
                extra={"event": "commit_failed"},
            )

    async def settle(self) -> None:
        """Wait until all that is queued now has been committed and sent, or has failed."""
        done = asyncio.Event()
        self.reply(Connection("", lambda updates: None), lambda reply: done.set(), {})
        await done.wait()

    def _delivery(self, connection: Connection) -> _Delivery:
        deliveries = self._outgoing.get(connection)
        if deliveries is None:
            deliveries = self._outgoing[connection] = [_Delivery([], [])]
            self._wake()
        elif deliveries[-1].closed:
            deliveries.append(_Delivery([], []))
        return deliveries[-1]

    def _empty_queues(self) -> None:
        for queue, connections in self._posted.items():
            self.address_now(queue, connections)
        self._posted.clear()

    def _wake(self) -> None:
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())

    async def _store(self, batch: Batch) -> bool:
        clock = asyncio.get_running_loop().time
        began = clock()
        try:
            await self._disk(self._commit, batch)
        except Exception as error:
            self.fail(error)
            return False
        batch.stored()
        self.on_commit(batch, seconds := clock() - began)
        if seconds > SLOW_COMMIT_SECONDS:
            log_event("slow_commit", seconds=round(seconds, 3), worlds=list(batch.clocks))
        return True

    async def _flush(self) -> None:
        clock = asyncio.get_running_loop().time
        try:
            while self._batch or self._outgoing or self._posted:
                if self._next_commit > clock() and not self.full.is_set():
                    with suppress(TimeoutError):
                        async with asyncio.timeout_at(self._next_commit):
                            await self.full.wait()
                while self.filling and self._busy:
                    await asyncio.sleep(0)
                self._empty_queues()
                batch, outgoing = self._batch, self._updated | self._outgoing
                steps = len(batch.added.get(tables.log, ()))
                self._busy = steps >= self.busy_steps
                self._batch, self._outgoing, self._updated = Batch(), {}, {}
                self.full.clear()
                self.on_next_batch()
                stored = self.failure is None and (not batch or await self._store(batch))
                for connection, deliveries in outgoing.items():
                    try:
                        self._deliver(connection, deliveries, stored)
                    except Exception:
                        log.exception("A message could not be sent.")
                        # It will join again, and so get what it has missed.
                        connection.drop()
                if self._busy:
                    self._next_commit = clock() + min(steps * _WAIT_A_STEP, _LONGEST_WAIT)
        finally:
            self._flushing = None

    def _deliver(self, connection: Connection, deliveries: list[_Delivery], stored: bool) -> None:
        for delivery in deliveries:
            if not connection.open:
                return
            if delivery.updates and stored:
                connection.push(delivery.updates)
            for respond, reply in delivery.replies:
                reply = reply if stored else unavailable().envelope()
                # `settle` has no address, and is no client.
                if "code" in reply and not reply["ok"] and connection.address:
                    self.on_refusal(reply["code"])
                respond(reply)
        connection.flush()
