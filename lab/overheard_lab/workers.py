"""Spreads independent jobs over the cores."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass
from multiprocessing import get_context
from typing import TypeVar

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
        # Ctrl-C reaches the whole process group, and is the caller's to answer.
        deaf = (signal.SIGINT, signal.SIG_IGN)
        pool = ProcessPoolExecutor(count, get_context("spawn"), signal.signal, deaf)
        try:
            indexes = {pool.submit(work, job): index for index, job in enumerate(jobs)}
            for future in as_completed(indexes):
                yield indexes.pop(future), future.result()
        finally:
            pool.shutdown(cancel_futures=True)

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
