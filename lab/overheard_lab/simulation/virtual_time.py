"""An event loop whose clock jumps to the next timer, and stands still for I/O."""

import asyncio
import selectors
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, NoReturn, TypeVar

T = TypeVar("T")


class _VirtualSelector(selectors.SelectSelector):
    """Where a real selector would wait, it moves the clock on."""

    now = 0.0

    def select(self, timeout: float | None = None) -> list[Any]:
        if timeout is None:
            raise RuntimeError("Everything is waiting, and no timer is left to wake it.")
        self.now += timeout
        return []


class VirtualTimeLoop(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        self._virtual = _VirtualSelector()
        super().__init__(self._virtual)

    def time(self) -> float:
        return self._virtual.now

    def skip(self, seconds: float) -> None:
        """For when no task or timer is waiting."""
        self._virtual.now += seconds

    def run_outside(self, work: Coroutine[Any, Any, T]) -> T:
        """What `in_real_time` calls."""
        running = asyncio.run_coroutine_threadsafe(work, _real_loop())
        try:
            return running.result()
        finally:
            running.cancel()

    def run_in_executor(  # type: ignore[override]
        self, executor: Any, func: Callable[..., T], *args: Any
    ) -> asyncio.Future[T]:
        """So the clock waits for `asyncio.to_thread` too."""
        done: asyncio.Future[T] = self.create_future()
        with ThreadPoolExecutor(1) as thread:
            work = (executor or thread).submit(func, *args)
            if error := work.exception():
                done.set_exception(error)
            else:
                done.set_result(work.result())
        return done

    async def sock_connect(self, sock: Any, address: Any) -> NoReturn:
        raise RuntimeError(
            "A simulation's clock would not wait for this connection. Wrap the call in "
            "`await overheard_client.in_real_time(...)`."
        )


@cache
def _real_loop() -> asyncio.AbstractEventLoop:
    """One for good, since a client that keeps its connections is bound to its loop."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


def apart_from_any_loop(run: Callable[[], T]) -> T:
    """One loop cannot run inside another, and a notebook's cells run in one."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(run).result()
    return run()


def run_virtually(main: Coroutine[Any, Any, T]) -> T:
    def run() -> T:
        with asyncio.Runner(loop_factory=VirtualTimeLoop) as runner:
            return runner.run(main)

    return apart_from_any_loop(run)
