"""The process that `play` runs the cast in. Its orders are one line of JSON on standard input."""

import asyncio
import json
import os
import sys
import threading

from overheard_bots.cast import Part, run_cast
from overheard_cli import common
from overheard_client import Refused, connect


def _leave_with_parent() -> None:
    # Bots keep nothing that the server does not, so there is nothing to tidy.
    sys.stdin.read()
    os._exit(0)


async def _play(url: str, world: str, parts: list[Part]) -> None:
    async with connect(url) as client:
        await run_cast(client, parts, world)


if __name__ == "__main__":
    orders = json.loads(sys.stdin.readline() or sys.exit())
    sys.path += [folder for folder in orders["path"] if folder not in sys.path]
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    common.start_logging()
    status = 0
    try:
        asyncio.run(_play(orders["url"], orders["world"], [Part(**p) for p in orders["parts"]]))
    except (Refused, ConnectionError, LookupError) as error:
        print(error, file=sys.stderr, flush=True)
        status = 1
    # The thread above holds standard input, which a normal exit would wait for.
    os._exit(status)
