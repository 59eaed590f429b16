"""Running a job on a Dask worker.

The worker's thread only waits for a child process. So a job can hold the GIL, or change what a
whole process shares, without stopping the worker's heartbeat or touching the job beside it.
"""

import pickle
import shutil
import tempfile
import time
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from threading import Lock, Timer
from typing import Any

from distributed import Reschedule, get_worker, secede

from overheard_lab.workers import jobs
from overheard_lab.workers.user_files import UserFiles, code_version
from overheard_lab.workers.worker_process import WorkerProcess

_POLL_SECONDS = 0.2
_IDLE_SECONDS = 30
_OUTPUT_BYTES = 64_000


@dataclass(frozen=True)
class JobSpec:
    """What the jobs of one run share. What they print goes to the `topic`."""

    user_files: UserFiles
    topic: str = field(compare=False)
    fresh: bool
    endless: bool


class _Child(WorkerProcess):
    """A child that has the caller's files. It is kept a while for further jobs that need them."""

    idle_timer: Timer

    def __init__(self, spec: JobSpec, caller_version: str, folder: str) -> None:
        self.spec, self.version = spec, caller_version
        self._root = Path(tempfile.mkdtemp(prefix="overheard-", dir=folder))
        self._output = (self._root / "output").open("a+b", buffering=0)
        super().__init__(
            partial(spec.user_files.install, self._root / "files", self._root / "output")
        )

    def printed(self) -> str:
        """Since it was last asked. What comes faster than anybody could read is dropped."""
        text = self._output.read(_OUTPUT_BYTES).decode(errors="replace")
        if self._output.read(1):
            text += "\n(More was printed than can be passed on.)\n"
            self._output.truncate(self._output.seek(0))
        return text.replace(str(self._root / "files"), "")

    def kill(self) -> None:
        super().kill()
        self._output.close()
        shutil.rmtree(self._root, ignore_errors=True)


_idle: list[_Child] = []
_lock = Lock()


def _acquire(spec: JobSpec, caller_version: str, folder: str) -> _Child:
    with _lock:
        for child in _idle:
            if (child.spec, child.version) == (spec, caller_version):
                _idle.remove(child)
                child.idle_timer.cancel()
                return child
    return _Child(spec, caller_version, folder)


def _release(child: _Child) -> None:
    child.idle_timer = Timer(_IDLE_SECONDS, _kill_if_idle, [child])
    child.idle_timer.daemon = True
    with _lock:
        _idle.append(child)
        child.idle_timer.start()


def _kill_if_idle(child: _Child) -> None:
    with _lock, suppress(ValueError):
        _idle.remove(child)
        child.kill()


def run_job(
    caller_version: str, pickled_spec: bytes, pickled_job: bytes, key: str
) -> tuple[bytes, str]:
    """The child's result, and the last that it printed. Callers of any version call this."""
    worker = get_worker()
    with _lock:
        known = any(child.version == caller_version for child in _idle)
    if not known and (here := code_version()) != caller_version:
        error = jobs.WorkError(
            f"The worker at {worker.address} has {here}, and this is {caller_version}. "
            "Their results could differ, so install the same on both."
        )
        return jobs.pickle_error(error), ""
    spec: JobSpec = pickle.loads(pickled_spec)
    if spec.endless:
        # Give up the worker's thread, or the next job would wait for it for ever.
        secede()  # type: ignore[no-untyped-call]
        worker.log_event(spec.topic, {"began": key})
    deaths = 0
    while deaths < jobs.MOST_DEATHS and _is_wanted(worker, key):
        child, began = _acquire(spec, caller_version, worker.local_directory), time.monotonic()
        result = _wait(child.submit(pickled_job), child, worker, key, spec.topic)
        printed = child.printed()
        if result is None or spec.fresh:
            child.kill()
        else:
            _release(child)
        if result is not None:
            return result, printed
        deaths = jobs.count_death(deaths, began, spec.endless)
        if printed:
            worker.log_event(spec.topic, {"printed": printed})
    if not _is_wanted(worker, key):
        # A closing worker's job is still somebody's, and must not seem to have failed.
        raise Reschedule
    return jobs.pickle_error(jobs.died_too_often()), ""


def _wait(future: Future[bytes], child: _Child, worker: Any, key: str, topic: str) -> bytes | None:
    """Relays what the job prints. None if the child has died, or the job is not wanted."""
    while not wait([future], _POLL_SECONDS).done:
        if printed := child.printed():
            worker.log_event(topic, {"printed": printed})
        if not _is_wanted(worker, key):
            return None
    return None if future.exception() else future.result()


def _is_wanted(worker: Any, key: str) -> bool:
    """Dask cannot stop a thread. It marks the task, when its caller cancels it or goes away."""
    task = worker.state.tasks.get(key)
    closing = worker.status.name in ("closing", "closed", "failed")
    return task is not None and task.state != "cancelled" and not closing
