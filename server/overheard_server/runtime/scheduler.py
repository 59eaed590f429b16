"""Sharing the server's time: equally among addresses, and within one among its connections."""

import asyncio
from collections import deque
from collections.abc import Callable, Hashable
from time import monotonic, thread_time
from typing import TypeVar
from weakref import WeakValueDictionary

from overheard_server.logs import log
from overheard_server.runtime.fair_queue import CHEAP_SECONDS, FairQueue, Share
from overheard_server.runtime.outbox import Outbox

T = TypeVar("T")

# After this much work the event loop gets a turn, to read, commit and send.
_SLICE_SECONDS = 0.002
# Sending a commit's updates costs about as much as making them did, and is not done in slices.
_SECONDS_A_COMMIT = 0.02
_SECONDS_A_BYTE = 2e-9
# Work rests for up to this long after an overlong call, or when the next commit is full. An answer
# takes several turns of the loop and of the disk's thread, and must not wait for work in each.
_LONGEST_REST = 0.015
# How far one call moves what its kind is expected to cost.
_LEARNING = 0.25


class _Address(Share):
    def __init__(self, used: float) -> None:
        super().__init__(used, monotonic())
        self.callers = FairQueue["Caller"]()
        self.active = False
        # What each kind of its calls has cost of late.
        self.costs: dict[Hashable, float] = {}


class Caller(Share):
    """A connection, or a world's own clock. Its calls are done in the order given."""

    def __init__(self, address: _Address) -> None:
        # With no credit, or connecting anew for each request would be a way to the front.
        super().__init__(address.callers.level, monotonic())
        self.address = address
        # Each with its `kind` and its `extra`.
        self.calls: deque[tuple[Callable[[], None], Hashable, float]] = deque()

    def next_cost(self) -> float:
        return max(self.address.costs.get(self.calls[0][1], 0) - CHEAP_SECONDS, 0)


class Scheduler:
    """Until it is `sharing`, each call is done at once, so that a simulation is repeatable."""

    def __init__(self, outbox: Outbox) -> None:
        self.sharing = False
        self._outbox, self._uncommitted = outbox, 0.0
        outbox.on_next_batch = self._next_batch
        self._rest: asyncio.TimerHandle | None = None
        self._addresses = WeakValueDictionary[str, _Address]()
        self._queue = FairQueue[_Address]()
        self._working, self._clock = False, 0.0
        # Whose call is being done, unless it has been suspended.
        self._current: Caller | None = None

    def caller(self, address: str) -> Caller:
        return Caller(self._addresses.setdefault(address, _Address(self._queue.level)))

    def submit(
        self, caller: Caller, call: Callable[[], None], kind: Hashable = None, extra: float = 0
    ) -> None:
        """A `kind` of call that has proved costly goes behind others. `extra` adds to its cost."""
        if not self.sharing:
            call()
            return
        caller.calls.append((call, kind, extra))
        if len(caller.calls) == 1:
            self._wake(caller)

    @property
    def can_suspend(self) -> bool:
        return self._current is not None

    def suspend(self) -> Callable[[Callable[[], None]], None]:
        """Hold up the current caller. Returns a function that has it go on with another call."""
        caller, self._current = self._current, None
        assert caller, "only a call can be suspended"

        def resume(call: Callable[[], None]) -> None:
            caller.calls[0] = (call, *caller.calls[0][1:])
            self._wake(caller)

        return resume

    def _wake(self, caller: Caller) -> None:
        address, now = caller.address, monotonic()
        address.callers.wake(caller, now)
        if not address.active:
            address.active = True
            self._queue.wake(address, now)
        if not self._working:
            self._working = True
            asyncio.get_running_loop().call_soon(self._work)

    async def run(self, caller: Caller, work: Callable[[], T], extra: float = 0) -> T:
        """Wait for a call's turn and its result. If the wait is cancelled, it is not done."""
        if not self.sharing:
            return work()
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()

        def call() -> None:
            if not result.cancelled():
                try:
                    result.set_result(work())
                except Exception as error:
                    result.set_exception(error)

        self.submit(caller, call, extra=extra)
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
        if is_full := self._uncommitted > _SECONDS_A_COMMIT:
            self._outbox.full.set()
        self._working, self._outbox.filling = bool(self._queue.waiting), False
        if not self._working:
            return
        if is_full:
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
        # It stays in the queue meanwhile, since a call may submit another.
        call, kind, cost = caller.calls[0]
        self._current = caller
        try:
            call()
        except Exception:
            log.exception("A call crashed.")
        began, self._clock = self._clock, thread_time()
        cost += self._clock - began + self._outbox.bulk * _SECONDS_A_BYTE
        self._outbox.bulk = 0
        is_done, self._current = self._current is not None, None
        if is_done:
            caller.calls.popleft()
        usual = address.costs.get(kind, 0)
        address.costs[kind] = usual + (cost - usual) * _LEARNING
        now = monotonic()
        address.callers.charge(caller, cost, now)
        self._queue.charge(address, cost, now)
        if is_done and caller.calls:
            address.callers.push(caller)
        address.active = bool(address.callers.waiting)
        if address.active:
            self._queue.push(address)
        return cost
