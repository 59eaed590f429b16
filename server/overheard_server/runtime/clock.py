"""A world's time, which follows the event loop's but for its pauses, and its timers."""

import asyncio
from collections.abc import Callable
from functools import partial

from overheard_server.runtime.scheduler import Scheduler

# In place of an address.
CLOCKS = "the worlds' clocks"


class Clock:
    def __init__(self, start: float, paused: bool) -> None:
        self._loop = asyncio.get_running_loop()
        began = self._loop.time()
        # The loop's time at the world's zero. The first moves on by the length of each pause.
        self._zero = self._first_zero = began - start
        self._paused_at = began if paused else None

    @property
    def paused(self) -> bool:
        return self._paused_at is not None

    def now(self) -> float:
        moment = self._loop.time() if self._paused_at is None else self._paused_at
        return round(moment - self._zero, 3)

    def uptime(self) -> float:
        return round(self._loop.time() - self._first_zero, 3)

    def loop_time(self, world_time: float) -> float:
        return self._zero + world_time

    def pause(self) -> None:
        self._paused_at = self._loop.time()

    def resume(self) -> None:
        if self._paused_at is not None:
            self._zero += self._loop.time() - self._paused_at
            self._paused_at = None


class Timers:
    """Named timers. Their work takes turns with players' requests, as thousands may be due."""

    def __init__(self, scheduler: Scheduler, fire: Callable[[str], None]) -> None:
        self._scheduler, self._caller, self._fire = scheduler, scheduler.caller(CLOCKS), fire
        self._loop = asyncio.get_running_loop()
        self._set: dict[str, asyncio.TimerHandle] = {}

    def set(self, name: str, loop_time: float) -> None:
        self.cancel(name)
        self._set[name] = self._loop.call_at(loop_time, self._due, name)

    def cancel(self, name: str) -> None:
        if handle := self._set.pop(name, None):
            handle.cancel()

    def cancel_all(self) -> None:
        for name in list(self._set):
            self.cancel(name)

    def _due(self, name: str) -> None:
        self._scheduler.submit(self._caller, partial(self._turn, name, self._set[name]))

    def _turn(self, name: str, handle: asyncio.TimerHandle) -> None:
        # It may have been cancelled, or set anew, while it waited.
        if self._set.get(name) is handle:
            del self._set[name]
            self._fire(name)
