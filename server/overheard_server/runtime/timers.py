"""Named timers, whose work takes turns with players' requests, as thousands may be due at once."""

import asyncio
from collections.abc import Callable
from functools import partial

from overheard_server.runtime.scheduler import Scheduler

# In place of an address.
CLOCKS = "the worlds' clocks"


class Timers:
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
