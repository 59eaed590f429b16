"""A process that does one job at a time. The local pool and Dask's workers both use it."""

import logging
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from io import TextIOWrapper
from multiprocessing import current_process, get_context, parent_process
from multiprocessing.process import BaseProcess
from typing import Any

from overheard_lab.workers.jobs import run_pickled

SPAWN = get_context("spawn")
_running: set[BaseProcess] = set()


class WorkerProcess:
    """An executor of one process, since a process that dies fails every job of its executor.

    It uses three private attributes of the executor. tests/lab/test_workers.py covers each.
    """

    def __init__(self, set_up: Callable[[], object]) -> None:
        # A Dask worker is a daemon, which could otherwise have no child.
        current_process().daemon = False
        self._executor = ProcessPoolExecutor(1, SPAWN, _initialize, (set_up,))
        self._process: BaseProcess | None = None

    def submit(self, pickled_job: bytes) -> Future[bytes]:
        """The future holds the pickled result, or BrokenExecutor if the process has died."""
        try:
            future = self._executor.submit(run_pickled, pickled_job)
        except BrokenExecutor as error:
            future = Future()
            future.set_exception(error)
        if self._process is None:
            self._started()
        return future

    def _started(self) -> None:
        executor: Any = self._executor
        # The executor has no public way to kill its process before Python 3.14.
        [process] = executor._processes.values()
        self._process = process
        _running.add(process)
        # While we hold the child's ends of the pipes, its death in the middle of a long message
        # leaves the executor waiting for ever to send or receive the rest.
        executor._call_queue._reader.close()
        executor._result_queue._writer.close()

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            _running.discard(self._process)
        self._executor.shutdown()


def _kill_all() -> None:
    for process in list(_running):
        process.kill()


# An exiting interpreter waits for the executors' jobs, and does so before it calls `atexit` hooks.
threading._register_atexit(_kill_all)  # type: ignore[attr-defined]


def _initialize(set_up: Callable[[], object]) -> None:
    # Ctrl-C reaches the whole process group, and is the caller's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    set_up()
    # It ends by being killed, which would lose whatever was still in a buffer.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True, errors="replace")
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S", force=True)


def _exit_with_parent() -> None:
    """A child whose parent was killed outright would carry on with its job for nobody."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
