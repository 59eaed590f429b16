"""A request that needs old history waits for it, and then begins again. Others go on meanwhile."""

import asyncio
from collections.abc import Callable
from functools import partial

from overheard_server.gateway.served_world import ServedWorld
from overheard_server.runtime.outbox import Connection
from overheard_server.runtime.recall import Recall
from overheard_server.runtime.scheduler import Scheduler


class Restarts:
    """Its connection's later requests wait too, since they are answered in order."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._tasks: set[asyncio.Task[None]] = set()
        # Of the request in hand: its world, and what it has loaded if it has begun before.
        self._running: ServedWorld | None = None
        self._recall: Recall | None = None

    def allow(self, running: ServedWorld) -> ServedWorld:
        """For a request that changes nothing before its step stands. Call `end` after it."""
        if self._scheduler.can_suspend and (not self._recall or self._recall.may_restart):
            self._running, running.world.archive.may_restart = running, True
        return running

    def end(self) -> None:
        if self._running:
            self._running.world.archive.may_restart = False
        if self._recall:
            self._recall.close()
        self._running = self._recall = None

    def after_loading(
        self,
        connection: Connection,
        names: list[str],
        again: Callable[[], None],
        failed: Callable[[Exception], None],
    ) -> None:
        assert self._running, "only a request that was allowed to can find a page not loaded"
        if self._recall and self._recall.archive is not self._running.world.archive:
            self._recall.close()
            self._recall = None
        recall, self._recall = self._recall or self._running.new_recall(connection), None
        resume = self._scheduler.suspend()

        async def load() -> None:
            try:
                await recall.load(names)
            except Exception as error:
                recall.close()
                resume(partial(failed, error))
            else:
                resume(partial(self._again, recall, again))

        self._tasks.add(task := asyncio.create_task(load()))
        task.add_done_callback(self._tasks.discard)

    def _again(self, recall: Recall, again: Callable[[], None]) -> None:
        self._recall = recall
        again()

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()
