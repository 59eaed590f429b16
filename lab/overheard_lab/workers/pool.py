"""Jobs on this machine's cores. A process that dies costs only the job that it was doing."""

import pickle
import sys
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from multiprocessing.connection import wait
from multiprocessing.synchronize import Lock
from typing import Any

from overheard_lab.games.compile_notice import notice
from overheard_lab.workers.worker_process import (
    SETTLED_SECONDS,
    SPAWN,
    TRIES,
    Child,
    killed_too_often,
    unpack,
)


def run(
    work: Callable[[Any], Any], jobs: Sequence[Any], count: int, *, fresh: bool, endless: bool
) -> Iterator[tuple[int, Any]]:
    unsaid = SPAWN.Lock() if notice.due else None
    waiting, deaths = deque(range(len(jobs))), Counter[int]()
    idle: list[Child] = []
    busy: dict[Any, tuple[Child, int, float]] = {}

    def hand_out() -> None:
        wanted = min(count - len(busy), len(waiting))
        # All start before any is sent its job, which can mean waiting until it reads.
        idle.extend(Child(partial(_set_up, unsaid)) for _ in range(wanted - len(idle)))
        for _ in range(wanted):
            child, index = idle.pop(), waiting.popleft()
            busy[child.line] = child, index, time.monotonic()
            child.send(pickle.dumps((work, jobs[index])))

    try:
        hand_out()
        while busy:
            child, index, began = busy.pop(wait(list(busy))[0])
            idle.append(child)
            answer = child.answer()
            if fresh or answer is None:
                idle.pop().end()
            if answer is not None:
                result = unpack(answer)
                hand_out()
                yield index, result
                continue
            settled = endless and time.monotonic() - began > SETTLED_SECONDS
            deaths[index] = 1 if settled else deaths[index] + 1
            if deaths[index] == TRIES:
                raise killed_too_often()
            print("A process has died. Its job starts again.", file=sys.stderr, flush=True)
            waiting.appendleft(index)
            hand_out()
    finally:
        for child in (*idle, *(child for child, _, _ in busy.values())):
            child.end()
        if unsaid and not unsaid.acquire(block=False):
            notice.due = False


def _set_up(unsaid: Lock | None) -> None:
    """The first child to compile takes `unsaid`, and says so for all."""
    if unsaid:
        notice.arm(partial(unsaid.acquire, block=False))
