"""Ending asyncio tasks."""

import asyncio
from collections.abc import Sequence


async def cancel_all(tasks: Sequence[asyncio.Task[None]]) -> list[Exception]:
    """Waits until they have ended, and returns the exceptions of those that had failed."""
    for task in tasks:
        task.cancel()
    endings = await asyncio.gather(*tasks, return_exceptions=True)
    return [ending for ending in endings if isinstance(ending, Exception)]
