"""Runs independent jobs on this machine's cores, or on Dask. See docs/reference/workers.md."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from overheard_lab.progress import Progress, no_progress
from overheard_lab.workers import pool
from overheard_lab.workers.jobs import WorkError
from overheard_minigames.cores import usable_cores

if TYPE_CHECKING:
    from overheard_lab.workers.dask_client import DaskClient

Job = TypeVar("Job")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Workers:
    """`count` processes, or one a usable core. With a `scheduler`, `count` jobs at a time there.

    A job carries its own seed, so where it runs does not alter its result. One whose process dies
    is done again. `files` go to a scheduler's workers, beside the user's modules. With `fresh`,
    each job has a new process.
    """

    count: int | None = None
    scheduler: str | None = None
    files: tuple[str | Path, ...] = ()
    fresh: bool = False

    def __post_init__(self) -> None:
        if self.scheduler is not None and not find_spec("distributed"):
            raise WorkError('--scheduler needs Dask: pip install "overheard[cluster]"')

    def run(
        self, work: Callable[[Job], Result], jobs: Sequence[Job]
    ) -> Iterator[tuple[int, Result]]:
        """Yields each job's index and result as it ends. `work` must be importable."""
        count = min(self.count or usable_cores(), len(jobs))
        if self.scheduler is not None and jobs:
            with self._connect() as dask:
                yield from dask.run(work, jobs, self.count, self.files, self.fresh)
        elif count > 1 or self.fresh:
            yield from pool.run(work, jobs, count, fresh=self.fresh, endless=False)
        else:
            yield from enumerate(map(work, jobs))

    def map(
        self,
        work: Callable[[Job], Result],
        jobs: Sequence[Job],
        progress: Progress = no_progress,
    ) -> list[Result]:
        """The results in the jobs' order. `progress` is told how many of how many are done."""
        results: dict[int, Result] = {}
        for index, result in self.run(work, jobs):
            results[index] = result
            progress(len(results), len(jobs))
        return [results[index] for index in range(len(jobs))]

    def share(self, work: Callable[[Sequence[Job]], Result], things: Sequence[Job]) -> list[Result]:
        """For work that may never end. Deals `things` into shares, and works on all at once.

        There are `count` shares, or one for each of a scheduler's workers, or else one, here.
        """

        def dealt(count: int) -> list[Sequence[Job]]:
            return [things[first::count] for first in range(min(count, len(things)))]

        if self.scheduler is not None:
            with self._connect() as dask:
                workers = dask.workers()
                shares = dealt(self.count or len(workers))
                done = dict(dask.run_endless(work, shares, self.files))
        elif len(shares := dealt(self.count or 1)) > 1:
            done = dict(pool.run(work, shares, len(shares), fresh=True, endless=True))
        else:
            done = dict(enumerate(map(work, shares)))
        return [done[index] for index in range(len(shares))]

    def _connect(self) -> AbstractContextManager["DaskClient"]:
        from overheard_lab.workers.dask_client import connected

        return connected((self.scheduler or "").strip())
