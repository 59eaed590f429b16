"""Callbacks, and waiting for a condition without polling."""

import asyncio
import inspect
import logging
from collections.abc import Callable
from typing import Any, Literal, get_args

from overheard_client.bad_timing import is_bad_timing
from overheard_client.protocol.refusals import Refused

log = logging.getLogger("overheard.client")

EventName = Literal[
    "fact",
    "account",
    "revision",
    "room",
    "arrive",
    "leave",
    "invite",
    "conversation",
    "question",
    "speech",
    "trade",
    "quest",
    "stage",
    "match",
    "announcement",
    "update",
    "ended",
]
Callback = Callable[[Any], object]


class Events:
    def __init__(self, owner: str) -> None:
        self._owner = owner
        # Replaced and never edited, since a callback may add or remove one.
        self._callbacks: dict[str, list[Callback]] = {name: [] for name in get_args(EventName)}
        self._waiters: dict[asyncio.Future[bool], Callable[[], object]] = {}
        self._running: dict[asyncio.Future[Any], None] = {}
        self._ended = False

    def add(self, event: EventName, callback: Callback) -> None:
        if event not in self._callbacks:
            raise ValueError(
                f"There is no event {event!r}. There are: {', '.join(self._callbacks)}."
            )
        self._callbacks[event] = [*self._callbacks[event], callback]

    def remove(self, event: EventName, callback: Callback) -> None:
        self._callbacks[event] = others = self._callbacks[event].copy()
        others.remove(callback)

    def fire(self, event: EventName, value: object) -> None:
        """A callback that raises is logged, and stops neither the others nor the mirror."""
        for callback in self._callbacks[event]:
            try:
                result = callback(value)
            except Exception:
                log.exception("%s: a callback for %r raised", self._owner, event)
                continue
            if result is not None and inspect.isawaitable(result):
                task = asyncio.ensure_future(result)
                self._running[task] = None
                task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Future[Any]) -> None:
        del self._running[task]
        error = None if task.cancelled() else task.exception()
        if error is None or (self._ended and isinstance(error, Refused)):
            return
        if is_bad_timing(error):
            log.warning("%s: a callback was refused: %s", self._owner, error)
        else:
            log.error("%s: a callback raised", self._owner, exc_info=error)

    def cancel(self) -> None:
        for task in self._running:
            task.cancel()

    async def until(self, condition: Callable[[], object], timeout: float | None) -> bool:
        if condition():
            return True
        loop = asyncio.get_running_loop()
        met: asyncio.Future[bool] = loop.create_future()
        self._waiters[met] = condition

        def give_up() -> None:
            if not met.done():
                met.set_result(False)

        timer = None if timeout is None else loop.call_later(timeout, give_up)
        try:
            return await met
        finally:
            del self._waiters[met]
            if timer:
                timer.cancel()

    def wake(self) -> None:
        for met, condition in self._waiters.items():
            try:
                if not met.done() and condition():
                    met.set_result(True)
            except Exception as error:
                met.set_exception(error)

    def fail(self, error: Exception) -> None:
        """The session is over. Callbacks that are still running will be refused, and just stop."""
        self._ended = True
        for met in self._waiters:
            if not met.done():
                met.set_exception(error)
