"""Waiting for the outside world, from code that may be running in virtual time."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

T = TypeVar("T")


async def in_real_time(work: Coroutine[Any, Any, T]) -> T:
    """Await work that uses the network or real timeouts. A simulation stands still meanwhile."""
    if run_outside := getattr(asyncio.get_running_loop(), "run_outside", None):
        result: T = run_outside(work)
        return result
    return await work
