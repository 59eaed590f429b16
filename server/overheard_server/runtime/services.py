"""What the gateway needs from outside, so that a simulation can supply its own."""

import asyncio
import os
import secrets
import sys
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class Executor(Protocol):
    def __call__(self, work: Callable[..., T], /, *arguments: Any) -> Awaitable[T]: ...


async def inline(work: Callable[..., T], /, *arguments: Any) -> T:
    return work(*arguments)


def _lower_priority() -> None:
    """Only on Linux has a thread a priority of its own."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(5)


def threads(count: int, *, urgent: bool = True) -> Executor:
    pool = ThreadPoolExecutor(count, initializer=None if urgent else _lower_priority)

    def run(work: Callable[..., T], /, *arguments: Any) -> Awaitable[T]:
        return asyncio.get_running_loop().run_in_executor(pool, work, *arguments)

    return run


@dataclass(frozen=True)
class Services:
    """The world's clock is the event loop's. `wall` only stamps rows."""

    # Apart, so that a rush of logins never holds up a commit.
    disk: Executor = field(default_factory=lambda: threads(1))
    hashing: Executor = field(default_factory=lambda: threads(2, urgent=False))
    # Old history. One long question must not hold up another's short one.
    reading: Executor = field(default_factory=lambda: threads(4))
    # Clears withdrawn participants' keys from the store's files.
    scrubbing: Executor = field(default_factory=lambda: threads(1, urgent=False))
    compiling: Executor = field(default_factory=lambda: threads(1))
    wall: Callable[[], float] = time.time
    new_token: Callable[[], str] = secrets.token_urlsafe
