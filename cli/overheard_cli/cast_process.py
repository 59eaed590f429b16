"""The process that bots run in. Its orders are lines of JSON on standard input."""

import asyncio
import json
import os
import sys
import threading
from functools import partial

from overheard_bots.cast import Part
from overheard_cli import logs
from overheard_client import connect
from overheard_lab.simulation.cast_runner import CastRunner


def _read_orders(loop: asyncio.AbstractEventLoop, runner: CastRunner) -> None:
    """In a thread, so that it exits with its parent even if a bot's code never yields."""
    for order in map(json.loads, sys.stdin):
        if "parts" in order:
            parts = [Part(**part) for part in order["parts"]]
            loop.call_soon_threadsafe(runner.start, order["world"], parts)
        else:
            loop.call_soon_threadsafe(runner.dismiss, order["world"])
    # Bots keep nothing that the server does not, so there is nothing to tidy.
    os._exit(0)


async def _play(url: str) -> None:
    # A world's next owner starts a cast of its own, which this one must not follow and displace.
    arguments = asyncio.get_running_loop(), CastRunner(partial(connect, url, follow=False))
    threading.Thread(target=_read_orders, args=arguments, daemon=True).start()
    await asyncio.Event().wait()


if __name__ == "__main__":
    first = json.loads(sys.stdin.readline() or sys.exit())
    sys.path += [folder for folder in first["path"] if folder not in sys.path]
    logs.start_logging()
    asyncio.run(_play(first["url"]))
