"""Spreads independent jobs over the cores."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context, parent_process
from multiprocessing.synchronize import Lock
from threading import Thread
from typing import TypeVar

from overheard_lab.compiling import notice

Job = TypeVar("Job")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Workers:
    """`count` processes, or one a core. A job carries its own seed, so the count alters nothing."""

    count: int | None = None

    def run(
        self, work: Callable[[Job], Result], jobs: Sequence[Job]
    ) -> Iterator[tuple[int, Result]]:
        """Yields each job's index and result as it ends. `work` must be importable."""
        count = min(self.count or os.cpu_count() or 1, len(jobs))
        if count <= 1:
            yield from enumerate(map(work, jobs))
            return
        context = get_context("spawn")
        unsaid = context.Lock() if notice.due else None
        pool = ProcessPoolExecutor(count, context, _set_up, (unsaid,))
        try:
            indexes = {pool.submit(work, job): index for index, job in enumerate(jobs)}
            for future in as_completed(indexes):
                yield indexes.pop(future), future.result()
        finally:
            pool.shutdown(cancel_futures=True)
            if unsaid and not unsaid.acquire(block=False):
                notice.due = False

    def map(
        self,
        work: Callable[[Job], Result],
        jobs: Sequence[Job],
        progress: Callable[[int, int], object] = max,
    ) -> list[Result]:
        """The results in the jobs' order. `progress` is told how many of how many are done."""
        results: dict[int, Result] = {}
        for index, result in self.run(work, jobs):
            results[index] = result
            progress(len(results), len(jobs))
        return [results[index] for index in range(len(jobs))]


def _set_up(unsaid: Lock | None) -> None:
    """The first worker to compile takes `unsaid`, and says so for all."""
    # Ctrl-C reaches the whole process group, and is the caller's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    if unsaid:
        notice.arm(partial(unsaid.acquire, block=False))


def _end_with_parent() -> None:
    """A worker whose parent was killed outright would wait for its next job for ever."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
