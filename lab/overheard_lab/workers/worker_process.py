"""A process that does one job at a time. The local pool and Dask's workers both use it."""

import copyreg
import logging
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from io import TextIOWrapper
from multiprocessing import current_process, get_context, parent_process
from multiprocessing.connection import Connection
from threading import Thread
from typing import Any

from overheard_server.errors import SetupError

TRIES = 3
# A job that lasts for ever and has lasted this long was not what killed its process.
SETTLED_SECONDS = 60
SPAWN = get_context("spawn")


class WorkError(SetupError):
    """The jobs could not be run. The message says what to do about it."""


class Elsewhere(Exception):
    """The traceback of an exception that was raised in another process."""


def killed_too_often() -> WorkError:
    return WorkError(
        f"A job's process died each of the {TRIES} or more times that it was tried. It may need "
        "more memory or time than it is allowed, or code of your own may be ending it."
    )


class Child:
    """Send it a pickled `(work, job)`, and `unpack` its answer."""

    def __init__(self, set_up: Callable[[], object]) -> None:
        # A Dask worker is a daemon, which could otherwise have no child.
        current_process().daemon = False
        self.line, theirs = SPAWN.Pipe()
        self._process = SPAWN.Process(target=_serve, args=(theirs, set_up), daemon=True)
        self._process.start()
        theirs.close()

    def send(self, order: bytes) -> None:
        # `answer` reports a death.
        with suppress(OSError):
            self.line.send_bytes(order)

    def answer(self) -> bytes | None:
        """None if it has died."""
        try:
            return self.line.recv_bytes()
        except (EOFError, OSError):
            return None

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self.line.close()


def unpack(answer: bytes) -> Any:
    """The job's result. Or it raises what the job raised."""
    result, error, where = pickle.loads(answer)
    if error is not None:
        raise error from Elsewhere(f"\n{where}")
    return result


def failure(error: BaseException) -> bytes:
    from overheard_client import Refused

    copyreg.pickle(Refused, lambda no: (Refused, (no.code, no.message, no.retry_after)))
    where = "".join(traceback.format_exception(error))
    try:
        pickle.loads(answer := pickle.dumps((None, error, where)))
    except Exception:
        return pickle.dumps((None, RuntimeError(f"{type(error).__name__}: {error}"), where))
    return answer


def _serve(line: Connection, set_up: Callable[[], object]) -> None:
    # Ctrl-C reaches the whole process group, and is the caller's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    current_process().daemon = False
    set_up()
    # It ends by being killed, which would lose whatever was still in a buffer.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True, errors="replace")
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S", force=True)
    with suppress(EOFError, OSError):
        while True:
            line.send_bytes(_attempt(line.recv_bytes()))


def _attempt(order: bytes) -> bytes:
    try:
        work, job = pickle.loads(order)
        return pickle.dumps((work(job), None, ""))
    except (Exception, SystemExit) as error:
        return failure(error)


def _end_with_parent() -> None:
    """A child whose parent was killed outright would carry on with its job for nobody."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
