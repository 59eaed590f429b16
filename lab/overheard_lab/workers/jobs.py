"""How a job's result or exception comes back from another process, and when to stop retrying.

Both travel as pickled bytes, since a Dask worker relays them and cannot import the user's classes.
"""

import copyreg
import pickle
import time
import traceback
from typing import Any

from overheard_server.errors import SetupError

MOST_DEATHS = 3
# A job that is meant to last for ever, and has lasted this long, was not what killed its process.
_STABLE_SECONDS = 60


class WorkError(SetupError):
    """The jobs could not be run. The message says what to do about it."""


class RemoteTraceback(Exception):
    """The traceback of an exception that was raised in another process."""


def count_death(earlier: int, began: float, endless: bool) -> int:
    """How many deaths count against a job, which last `began` at this monotonic time."""
    return 1 if endless and time.monotonic() - began > _STABLE_SECONDS else earlier + 1


def died_too_often() -> WorkError:
    return WorkError(
        f"A job's process died each of the {MOST_DEATHS} or more times that it was tried. It may "
        "need more memory or time than it is allowed, or code of your own may be ending it."
    )


def run_pickled(pickled_job: bytes) -> bytes:
    """Takes a pickled `(work, job)`, and returns what `unpickle_result` reads."""
    try:
        work, job = pickle.loads(pickled_job)
        return pickle.dumps((work(job), None, ""))
    except (Exception, SystemExit) as error:
        return pickle_error(error)


def pickle_error(error: BaseException) -> bytes:
    """An exception that does not survive pickling becomes a RuntimeError with its text."""
    from overheard_client import Refused

    copyreg.pickle(Refused, lambda no: (Refused, (no.code, no.message, no.retry_after)))
    where = "".join(traceback.format_exception(error))
    try:
        pickle.loads(pickled := pickle.dumps((None, error, where)))
    except Exception:
        return pickle.dumps((None, RuntimeError(f"{type(error).__name__}: {error}"), where))
    return pickled


def unpickle_result(pickled: bytes) -> Any:
    """Returns the job's result, or raises what the job raised."""
    result, error, where = pickle.loads(pickled)
    if error is not None:
        raise error from RemoteTraceback(f"\n{where}")
    return result
