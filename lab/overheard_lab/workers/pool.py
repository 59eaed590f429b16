"""Jobs on this machine's cores. A process that dies costs only the job that it was doing."""

import pickle
import sys
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from functools import partial
from multiprocessing.synchronize import Lock
from typing import Any

from overheard_lab.compile_notice import notice
from overheard_lab.workers.jobs import MOST_DEATHS, count_death, died_too_often, unpickle_result
from overheard_lab.workers.worker_process import SPAWN, WorkerProcess


def run(
    work: Callable[[Any], Any], jobs: Sequence[Any], count: int, *, fresh: bool, endless: bool
) -> Iterator[tuple[int, Any]]:
    notice_lock = SPAWN.Lock() if notice.due else None
    waiting, deaths = deque(range(len(jobs))), Counter[int]()
    idle: list[WorkerProcess] = []
    busy: dict[Future[bytes], tuple[WorkerProcess, int, float]] = {}

    def start_jobs() -> None:
        while waiting and len(busy) < count:
            index = waiting.popleft()
            pickled_job = pickle.dumps((work, jobs[index]))
            process = idle.pop() if idle else WorkerProcess(partial(_share_notice, notice_lock))
            busy[process.submit(pickled_job)] = process, index, time.monotonic()

    try:
        start_jobs()
        while busy:
            # On Windows, Ctrl-C cannot interrupt a wait that has no timeout.
            for future in wait(busy, 1, FIRST_COMPLETED).done:
                process, index, began = busy.pop(future)
                died = isinstance(future.exception(), BrokenExecutor)
                if fresh or died:
                    process.kill()
                else:
                    idle.append(process)
                if died:
                    deaths[index] = count_death(deaths[index], began, endless)
                    if deaths[index] == MOST_DEATHS:
                        raise died_too_often()
                    print("A process has died. Its job starts again.", file=sys.stderr, flush=True)
                    waiting.appendleft(index)
                    start_jobs()
                else:
                    result = unpickle_result(future.result())
                    start_jobs()
                    yield index, result
    finally:
        for process in (*idle, *(process for process, _, _ in busy.values())):
            process.kill()
        if notice_lock and not notice_lock.acquire(block=False):
            notice.due = False


def _share_notice(lock: Lock | None) -> None:
    """The first process to compile takes the lock, and prints the notice for all."""
    if lock:
        notice.arm(partial(lock.acquire, block=False))
