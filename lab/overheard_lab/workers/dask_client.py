"""Jobs on the workers of a Dask scheduler, seen from the caller."""

import itertools
import logging
import pickle
import secrets
import sys
import time
import warnings
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

import cloudpickle  # type: ignore[import-untyped]
import distributed

from overheard_lab.workers.dask_worker import JobSpec
from overheard_lab.workers.jobs import (
    MOST_DEATHS,
    WorkError,
    count_death,
    died_too_often,
    unpickle_result,
)
from overheard_lab.workers.user_files import UserFiles, code_version

CONNECT_SECONDS = 10.0
# The scheduler is given only so many jobs beyond its threads, and only so many bytes of them.
_AHEAD, _AHEAD_BYTES = 200, 200_000_000
_POLL_SECONDS = 1.0
_QUEUED_SECONDS = 5.0
_TLS_SETTINGS = "DASK_DISTRIBUTED__COMM__TLS__CA_FILE, __CLIENT__CERT and __CLIENT__KEY"


def _report(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


@dataclass
class _SentJob:
    future: Any
    index: int
    worker: str | None
    at: float = field(default_factory=time.monotonic)
    reported: bool = False


class DaskClient:
    def __init__(self, address: str, client: Any) -> None:
        self._address, self._client = address, client
        self._threads: dict[str, int] = {}
        self._polled: float | None = None
        self._topic = f"overheard-{secrets.token_hex(8)}"
        self._keys = (f"{self._topic}-{number}" for number in itertools.count())
        self._unfinished: dict[str, _SentJob] = {}
        # Futures that have ended, and messages from the workers.
        self._events: SimpleQueue[Any] = SimpleQueue()
        client.subscribe_topic(self._topic, lambda event: self._events.put(event[1]))

    def workers(self) -> list[str]:
        """Waits until there is one."""
        while not self._poll_workers():
            time.sleep(_POLL_SECONDS)
        return sorted(self._threads)

    def run(
        self,
        work: Callable[[Any], Any],
        jobs: Sequence[Any],
        count: int | None,
        files: Sequence[str | Path],
        fresh: bool,
    ) -> Iterator[tuple[int, Any]]:
        """Dask places the jobs, and redoes those of a worker that dies."""
        spec = self._pickled_spec(files, fresh, endless=False)
        waiting, task = deque(range(len(jobs))), partial(_task, code_version(), spec, work)
        while waiting or self._unfinished:
            threads = sum(self._poll_workers().values())
            room = count or threads + min(_AHEAD, _AHEAD_BYTES // len(spec))
            while waiting and len(self._unfinished) < room:
                index = waiting.popleft()
                self._send(partial(task, jobs[index]), index)
            if sent := self._next_finished(len(jobs)):
                if (result := self._result(sent.future)) is None:
                    raise died_too_often()
                yield sent.index, unpickle_result(result)

    def run_endless(
        self, work: Callable[[Any], Any], shares: Sequence[Any], files: Sequence[str | Path]
    ) -> Iterator[tuple[int, Any]]:
        """Endless jobs hold no thread, so Dask would not keep them apart. They are placed here."""
        spec = self._pickled_spec(files, fresh=True, endless=True)
        waiting, task = deque(range(len(shares))), partial(_task, code_version(), spec, work)
        deaths = Counter[int]()

        def retry(sent: _SentJob) -> None:
            sent.future.release()
            deaths[sent.index] = count_death(deaths[sent.index], sent.at, endless=True)
            if deaths[sent.index] > MOST_DEATHS:
                raise died_too_often()
            waiting.append(sent.index)

        while waiting or self._unfinished:
            workers = self._poll_workers()
            for key, one in list(self._unfinished.items()):
                if one.worker not in workers:
                    retry(self._unfinished.pop(key))
                elif not one.reported and time.monotonic() - one.at > _QUEUED_SECONDS:
                    one.reported = True
                    _report(f"Share {one.index + 1} waits for a job at {one.worker} to end.")
            while waiting and workers:
                index = waiting.popleft()
                load = Counter(one.worker for one in self._unfinished.values())
                self._send(partial(task, shares[index]), index, min(workers, key=load.__getitem__))
            if sent := self._next_finished(len(shares)):
                if (result := self._result(sent.future)) is None:
                    retry(sent)
                else:
                    yield sent.index, unpickle_result(result)

    def _pickled_spec(self, files: Sequence[str | Path], fresh: bool, endless: bool) -> bytes:
        return pickle.dumps(JobSpec(UserFiles.pack(files, _report), self._topic, fresh, endless))

    def _send(self, task: Callable[[str], Any], index: int, worker: str | None = None) -> None:
        key, how = next(self._keys), {"workers": [worker], "priority": 10} if worker else {}
        future = self._client.submit(task(key), key=key, **how)
        self._unfinished[key] = _SentJob(future, index, worker)
        future.add_done_callback(self._events.put)

    def _next_finished(self, total: int) -> _SentJob | None:
        """Handles one event, and returns its job if the event is that a job has ended."""
        try:
            event = self._events.get(timeout=_POLL_SECONDS)
        except Empty:
            return None
        if not isinstance(event, dict):
            return self._unfinished.pop(event.key, None)
        sys.stderr.write(event.get("printed", ""))
        if sent := self._unfinished.get(event.get("began", "")):
            sent.reported = True
            _report(f"Share {sent.index + 1} of {total} runs at {sent.worker}.")
        return None

    def _poll_workers(self) -> dict[str, int]:
        """Each worker's threads. It tells the user when a worker has gone, or there is none."""
        if self._polled and time.monotonic() - self._polled < _POLL_SECONDS:
            return self._threads
        try:
            threads: dict[str, int] = self._client.nthreads()
        except (OSError, RuntimeError, AttributeError, CancelledError):
            raise self._lost() from None
        for gone in self._threads.keys() - threads.keys():
            _report(f"The worker at {gone} has gone. Any work that it had will be done again.")
        if not threads and (self._threads or not self._polled):
            _report(f"The scheduler at {self._address} has no workers. Waiting for one.")
        self._threads, self._polled = threads, time.monotonic()
        return threads

    def _lost(self) -> WorkError:
        return WorkError(f"The scheduler at {self._address} has gone, or has cancelled the jobs.")

    def _result(self, future: Any) -> bytes | None:
        """None if Dask has given it up, for being on too many workers when they died."""
        try:
            result, printed = future.result()
        except distributed.KilledWorker:
            return None
        except (CancelledError, OSError):
            raise self._lost() from None
        finally:
            future.release()
        if result is None:
            raise WorkError(
                f"The worker at {printed} has no Overheard, or an older one. "
                f"Install {code_version()} there, with its cluster extra."
            )
        sys.stderr.write(printed)
        return bytes(result)


def _task(
    caller_version: str, spec: bytes, work: object, job: object, key: str
) -> Callable[[], Any]:
    """A closure is sent whole, so the scheduler needs no Overheard. And Dask, which shows and
    logs a task's arguments, has none to show: a job can hold passwords.
    """
    pickled_job = cloudpickle.dumps((work, job))

    def overheard() -> Any:
        try:
            from overheard_lab.workers.dask_worker import run_job
        except ImportError:
            from distributed import get_worker

            return None, get_worker().address
        return run_job(caller_version, spec, pickled_job, key)

    return overheard


@contextmanager
def connected(address: str) -> Iterator[DaskClient]:
    """Leaving cancels the jobs that are unfinished."""
    with ExitStack() as exits:
        # Dask would tell of each mishap in tracebacks, beside the plain message.
        for log in map(logging.getLogger, ("distributed", "distributed.client")):
            exits.callback(log.setLevel, log.level)
            log.setLevel(logging.CRITICAL + 1)
        client = _client(address)
        try:
            yield DaskClient(address, client)
        finally:
            with suppress(OSError):
                client.close(timeout=CONNECT_SECONDS)


def _client(address: str) -> Any:
    dask: Any = distributed
    try:
        # Given no address, Dask would start a cluster of its own.
        if not dask.comm.get_address_host_port(address)[0]:
            raise ValueError
    except (ValueError, NotImplementedError):
        raise WorkError(
            f"{address!r} is not a scheduler's address, such as tls://10.0.0.5:8786."
        ) from None
    is_tls = address.startswith("tls://")
    if is_tls and not dask.Security().tls_client_cert:
        raise WorkError(f"{address} needs a certificate. Set {_TLS_SETTINGS}.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", dask.versions.VersionMismatchWarning)
            return dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except OSError:
        or_else = f" Or it refuses the certificate: check {_TLS_SETTINGS}." if is_tls else ""
        raise WorkError(f"No Dask scheduler answers at {address}.{or_else}") from None
    except (TypeError, ValueError, OverflowError) as error:
        raise WorkError(f"Cannot use the scheduler at {address}: {error}") from None
