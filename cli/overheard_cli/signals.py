"""Stopping tidily on Ctrl-C and other signals."""

import asyncio
import os
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any


def run_until_stopped(main: Coroutine[Any, Any, None]) -> None:
    """Ctrl-C, SIGTERM and a closed terminal all cancel `main`, and let it tidy up.

    Another, a second or more later, ends the process even if a bot's code never yields.
    """

    async def guarded() -> None:
        task, loop = asyncio.create_task(main), asyncio.get_running_loop()
        first_signal: float | None = None

        def stop(number: int, _: object) -> None:
            nonlocal first_signal
            if first_signal is None:
                first_signal = loop.time()
                loop.call_soon_threadsafe(task.cancel)
            elif loop.time() - first_signal >= 1:
                os._exit(128 + number)

        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)
            # Under nohup, a closed terminal is meant to change nothing.
            if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
                # This makes the signal wake the loop, whichever thread it is delivered to.
                with suppress(NotImplementedError):
                    loop.add_signal_handler(number, lambda: None)
                signal.signal(number, stop)
        with suppress(asyncio.CancelledError):
            await task

    asyncio.run(guarded())
