"""Sharing the server's time: equally among addresses, and within one among its connections.

Whoever has used the least goes next. Time spent idle earns a little credit, so a person who acts
now and then goes ahead of any number of connections that never rest.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from heapq import heapify, heappop, heappush
from itertools import count, cycle
from time import monotonic, thread_time
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from overheard_server.gateway.outbox import Outbox

log = logging.getLogger("overheard.server")

T = TypeVar("T")

# After this much work the event loop gets a turn, to read, commit and send.
_SLICE_SECONDS = 0.002
# Sending a commit's updates costs about as much as making them did, and is not done in slices.
_SECONDS_A_COMMIT = 0.02
_SECONDS_A_BYTE = 2e-9
# Work rests for up to this long after an overlong job, or when the next commit is full. An answer
# takes several turns of the loop and of the disk's thread, and must not wait for work in each.
_LONGEST_REST = 0.015
# What an idle second earns, and the most that can be saved up.
_CREDIT_A_SECOND = 0.05
_MOST_CREDIT = 0.02
# Jobs below this are all alike. Two costlier in a row count against the next in advance.
_CHEAP_SECONDS = 0.0003
# Most turns go by rank. The latest to wake gets some, so that a sudden burst from many quiet
# connections holds up nobody who comes after it. The longest wait gets one, so that it ends.
_TURNS = ("rank", "rank", "rank", "latest", "rank", "rank", "longest", "latest")


class _Account:
    """`used` is in seconds of work, and has a meaning only beside others' in the same queue."""

    def __init__(self, used: float) -> None:
        self.used, self.last_cost, self.expected = used, 0.0, 0.0
        # When it began to wait, or to be idle.
        self.since = monotonic()

    def next_cost(self) -> float:
        return self.expected


A = TypeVar("A", bound=_Account)


class _FairQueue(Generic[A]):
    def __init__(self) -> None:
        # The most that any account had used when its turn came. Credit counts from here.
        self.level = 0.0
        # Each with its ticket, the longest wait first. The heap may also hold spent tickets.
        self.waiting: dict[A, int] = {}
        self._heap: list[tuple[float, int, A]] = []
        # Those who woke with credit to spare, the latest last.
        self._woken: dict[A, None] = {}
        self._tickets, self._turns = count(), cycle(_TURNS)

    def wake(self, account: A, now: float) -> None:
        account.used -= (now - account.since) * _CREDIT_A_SECOND
        account.since = now
        account.used = max(account.used, self.level - _MOST_CREDIT)
        if account.used <= self.level - _MOST_CREDIT / 2:
            self._woken[account] = None
        self.push(account)

    def charge(self, account: A, cost: float, now: float) -> None:
        """Waiting uses credit up too: however thinly a flood is spread, it is never idle."""
        lost = (now - account.since) * _CREDIT_A_SECOND
        account.used = max(min(account.used + lost, self.level), account.used) + cost
        account.expected = max(min(cost, account.last_cost) - _CHEAP_SECONDS, 0)
        account.last_cost, account.since = cost, now

    def push(self, account: A) -> None:
        """All who have half their credit left are equal, but for what they are expected to cost."""
        rank = max(account.used, self.level - _MOST_CREDIT / 2) + account.next_cost()
        ticket = self.waiting[account] = next(self._tickets)
        heappush(self._heap, (rank, ticket, account))
        if len(self._heap) > 2 * len(self.waiting) + 16:
            self._heap = [entry for entry in self._heap if self.waiting.get(entry[2]) == entry[1]]
            heapify(self._heap)

    def pop(self) -> A:
        turn = next(self._turns) if len(self.waiting) > 1 else "rank"
        if turn == "longest":
            account = next(iter(self.waiting))
        elif turn == "latest" and self._woken:
            account = next(reversed(self._woken))
        else:
            _, ticket, account = heappop(self._heap)
            while self.waiting.get(account) != ticket:
                _, ticket, account = heappop(self._heap)
            self.level = max(self.level, account.used)
        del self.waiting[account]
        self._woken.pop(account, None)
        return account


class _Address(_Account):
    def __init__(self, used: float) -> None:
        super().__init__(used)
        self.callers = _FairQueue["Caller"]()
        self.active = False


class Caller(_Account):
    """A connection, or a world's own clock. Its jobs are done in the order given."""

    def __init__(self, address: _Address) -> None:
        # With no credit, or connecting anew for each request would be a way to the front.
        super().__init__(address.callers.level)
        self.address = address
        # Each with its `estimate` and its `extra`.
        self.jobs: deque[tuple[Callable[[], None], float, float]] = deque()

    def next_cost(self) -> float:
        return max(self.expected, self.jobs[0][1])


class Scheduler:
    """Until it is `sharing`, each job is done at once, so that a simulation is repeatable."""

    def __init__(self, outbox: Outbox) -> None:
        self.sharing = False
        self._outbox, self._uncommitted = outbox, 0.0
        outbox.on_next_batch = self._next_batch
        self._rest: asyncio.TimerHandle | None = None
        self._addresses = WeakValueDictionary[str, _Address]()
        self._queue = _FairQueue[_Address]()
        self._working, self._clock = False, 0.0

    def caller(self, address: str) -> Caller:
        return Caller(self._addresses.setdefault(address, _Address(self._queue.level)))

    def submit(
        self, caller: Caller, job: Callable[[], None], estimate: float = 0, extra: float = 0
    ) -> None:
        """`estimate` puts it behind cheaper jobs. `extra` is charged beyond the time it takes."""
        if not self.sharing:
            job()
            return
        caller.jobs.append((job, estimate, extra))
        if len(caller.jobs) > 1:
            return
        address, now = caller.address, monotonic()
        address.callers.wake(caller, now)
        if not address.active:
            address.active = True
            self._queue.wake(address, now)
        if not self._working:
            self._working = True
            asyncio.get_running_loop().call_soon(self._work)

    async def run(self, caller: Caller, work: Callable[[], T], extra: float = 0) -> T:
        """Wait for a job's turn and its result. If the wait is cancelled, it is not done."""
        if not self.sharing:
            return work()
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()

        def job() -> None:
            if not result.cancelled():
                try:
                    result.set_result(work())
                except Exception as error:
                    result.set_exception(error)

        self.submit(caller, job, extra=extra)
        return await result

    async def turn(self, caller: Caller, seconds: float) -> None:
        """Wait for leave to do about this much work, of a kind that cannot be timed here."""
        await self.run(caller, lambda: None, seconds)

    def _work(self) -> None:
        spent, self._rest, loop = 0.0, None, asyncio.get_running_loop()
        self._clock = thread_time()
        while self._queue.waiting and spent < _SLICE_SECONDS:
            spent += self._do_next()
        self._uncommitted = self._uncommitted + spent if self._outbox.sending else 0
        self._outbox.full = self._uncommitted > _SECONDS_A_COMMIT
        self._working, self._outbox.filling = bool(self._queue.waiting), False
        if not self._working:
            return
        if self._outbox.full:
            self._rest = loop.call_later(_LONGEST_REST, self._work)
        elif spent > 2 * _SLICE_SECONDS:
            loop.call_later(min(spent / 2, _LONGEST_REST), self._work)
        else:
            self._outbox.filling = True
            loop.call_soon(self._work)

    def _next_batch(self) -> None:
        """The last one is on its way to the disk."""
        overlong, self._uncommitted = self._uncommitted > 2 * _SECONDS_A_COMMIT, 0.0
        if self._rest and not overlong:
            self._rest.cancel()
            self._rest = None
            asyncio.get_running_loop().call_soon(self._work)

    def _do_next(self) -> float:
        """Returns its cost, in this thread's own time: a wait for a core is nobody's doing."""
        address = self._queue.pop()
        caller = address.callers.pop()
        # It stays in the queue meanwhile, since a job may submit another.
        job, _, cost = caller.jobs[0]
        try:
            job()
        except Exception:
            log.exception("A job crashed.")
        began, self._clock = self._clock, thread_time()
        cost += self._clock - began + self._outbox.bulk * _SECONDS_A_BYTE
        self._outbox.bulk = 0
        caller.jobs.popleft()
        now = monotonic()
        address.callers.charge(caller, cost, now)
        self._queue.charge(address, cost, now)
        if caller.jobs:
            address.callers.push(caller)
        address.active = bool(address.callers.waiting)
        if address.active:
            self._queue.push(address)
        return cost
