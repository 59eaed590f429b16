"""A job's time on a Dask worker.

The worker's thread only waits for a child process. So a job can hold the GIL, or change what a
whole process shares, without stopping the worker's heartbeat or touching the job beside it.
"""

import pickle
import shutil
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from threading import Lock, Timer
from typing import Any

from distributed import Reschedule, get_worker, secede

from overheard_lab.workers.user_files import UserFiles, edition
from overheard_lab.workers.worker_process import (
    SETTLED_SECONDS,
    TRIES,
    Child,
    WorkError,
    failure,
    killed_too_often,
)

_LOOK_SECONDS = 0.2
_IDLE_SECONDS = 30
_OUTPUT_BYTES = 64_000


@dataclass(frozen=True)
class JobSpec:
    """What the jobs of one run share. What they print goes to the `topic`."""

    user_files: UserFiles
    topic: str = field(compare=False)
    fresh: bool
    endless: bool


class _WorkerProcess(Child):
    """A child that has the caller's files. It is kept a while for further jobs that need them."""

    def __init__(self, terms: JobSpec, wanted: str, folder: str) -> None:
        self.suits, self.timer = (terms, wanted), Timer(0, bool)
        self._root = Path(tempfile.mkdtemp(prefix="overheard-", dir=folder))
        self._output = (self._root / "output").open("a+b", buffering=0)
        super().__init__(
            partial(terms.user_files.move_in, self._root / "files", self._root / "output")
        )

    def printed(self) -> str:
        """Since it was last asked. What comes faster than anybody could read is dropped."""
        text = self._output.read(_OUTPUT_BYTES).decode(errors="replace")
        if self._output.read(1):
            text += "\n(More was printed than can be passed on.)\n"
            self._output.truncate(self._output.seek(0))
        return text.replace(str(self._root / "files"), "")

    def end(self) -> None:
        super().end()
        self._output.close()
        shutil.rmtree(self._root, ignore_errors=True)


_idle: list[_WorkerProcess] = []
_lock = Lock()


def _hire(terms: JobSpec, wanted: str, folder: str) -> _WorkerProcess:
    with _lock:
        if child := next((child for child in _idle if child.suits == (terms, wanted)), None):
            _idle.remove(child)
            child.timer.cancel()
            return child
    return _WorkerProcess(terms, wanted, folder)


def _rest(child: _WorkerProcess) -> None:
    child.timer = Timer(_IDLE_SECONDS, _retire, [child])
    child.timer.daemon = True
    with _lock:
        _idle.append(child)
        child.timer.start()


def _retire(child: _WorkerProcess) -> None:
    with _lock, suppress(ValueError):
        _idle.remove(child)
        child.end()


def perform(wanted: str, packed: bytes, order: bytes, key: str) -> tuple[bytes, str]:
    """The child's answer, and the last that it printed. Callers of any edition call this."""
    worker = get_worker()
    with _lock:
        known = any(child.suits[1] == wanted for child in _idle)
    if not known and (here := edition()) != wanted:
        return failure(
            WorkError(
                f"The worker at {worker.address} has {here}, and this is {wanted}. "
                "Their results could differ, so install the same on both."
            )
        ), ""
    terms: JobSpec = pickle.loads(packed)
    if terms.endless:
        # Give up the worker's thread, or the next job would wait for it for ever.
        secede()  # type: ignore[no-untyped-call]
        worker.log_event(terms.topic, {"began": key})
    deaths = 0
    while deaths < TRIES and _is_wanted(worker, key):
        child, began = _hire(terms, wanted, worker.local_directory), time.monotonic()
        child.send(order)
        answer = _wait(child, worker, key, terms.topic)
        printed = child.printed()
        if answer is None or terms.fresh:
            child.end()
        else:
            _rest(child)
        if answer is not None:
            return answer, printed
        settled = terms.endless and time.monotonic() - began > SETTLED_SECONDS
        deaths = 1 if settled else deaths + 1
        if printed:
            worker.log_event(terms.topic, {"printed": printed})
    if not _is_wanted(worker, key):
        # A closing worker's job is still somebody's, and must not seem to have failed.
        raise Reschedule
    return failure(killed_too_often()), ""


def _wait(child: _WorkerProcess, worker: Any, key: str, topic: str) -> bytes | None:
    while not child.line.poll(_LOOK_SECONDS):
        if printed := child.printed():
            worker.log_event(topic, {"printed": printed})
        if not _is_wanted(worker, key):
            return None
    return child.answer()


def _is_wanted(worker: Any, key: str) -> bool:
    """Dask cannot stop a thread. It marks the task, when its caller cancels it or goes away."""
    task = worker.state.tasks.get(key)
    closing = worker.status.name in ("closing", "closed", "failed")
    return task is not None and task.state != "cancelled" and not closing
