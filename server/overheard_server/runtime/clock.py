"""A world's time, which follows the event loop's and stands still during a pause."""

import asyncio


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
