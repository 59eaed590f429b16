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
from overheard_lab.workers.user_files import UserFiles, edition
from overheard_lab.workers.worker_process import (
    SETTLED_SECONDS,
    TRIES,
    WorkError,
    killed_too_often,
    unpack,
)

CONNECT_SECONDS = 10.0
# The scheduler is given only so many jobs beyond its threads, and only so many bytes of them.
_AHEAD, _AHEAD_BYTES = 200, 200_000_000
_LOOK_SECONDS = 1.0
_QUEUED_SECONDS = 5.0
_TLS_SETTINGS = "DASK_DISTRIBUTED__COMM__TLS__CA_FILE, __CLIENT__CERT and __CLIENT__KEY"


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


@dataclass
class _Sent:
    future: Any
    index: int
    worker: str | None
    at: float = field(default_factory=time.monotonic)
    accounted_for: bool = False


class DaskClient:
    def __init__(self, address: str, client: Any) -> None:
        self._address, self._client = address, client
        self._threads: dict[str, int] = {}
        self._looked: float | None = None
        self._topic = f"overheard-{secrets.token_hex(8)}"
        self._keys = (f"{self._topic}-{number}" for number in itertools.count())
        self._out: dict[str, _Sent] = {}
        # Futures that have ended, and word from the workers.
        self._news: SimpleQueue[Any] = SimpleQueue()
        client.subscribe_topic(self._topic, lambda event: self._news.put(event[1]))

    def workers(self) -> list[str]:
        """Waits until there is one."""
        while not self._look():
            time.sleep(_LOOK_SECONDS)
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
        terms = pickle.dumps(
            JobSpec(UserFiles.pack(files, _say), self._topic, fresh, endless=False)
        )
        waiting, task = deque(range(len(jobs))), partial(_task, edition(), terms, work)
        while waiting or self._out:
            threads = sum(self._look().values())
            room = count or threads + min(_AHEAD, _AHEAD_BYTES // len(terms))
            while waiting and len(self._out) < room:
                index = waiting.popleft()
                self._send(partial(task, jobs[index]), index)
            if sent := self._next(len(jobs)):
                if (answer := self._answer(sent.future)) is None:
                    raise killed_too_often()
                yield sent.index, unpack(answer)

    def keep(
        self, work: Callable[[Any], Any], shares: Sequence[Any], files: Sequence[str | Path]
    ) -> Iterator[tuple[int, Any]]:
        """Endless jobs hold no thread, so Dask would not keep them apart. They are placed here."""
        terms = pickle.dumps(
            JobSpec(UserFiles.pack(files, _say), self._topic, fresh=True, endless=True)
        )
        waiting, task = deque(range(len(shares))), partial(_task, edition(), terms, work)
        deaths = Counter[int]()

        def again(sent: _Sent) -> None:
            sent.future.release()
            settled = time.monotonic() - sent.at > SETTLED_SECONDS
            deaths[sent.index] = 1 if settled else deaths[sent.index] + 1
            if deaths[sent.index] > TRIES:
                raise killed_too_often()
            waiting.append(sent.index)

        while waiting or self._out:
            workers = self._look()
            for key, one in list(self._out.items()):
                if one.worker not in workers:
                    again(self._out.pop(key))
                elif not one.accounted_for and time.monotonic() - one.at > _QUEUED_SECONDS:
                    one.accounted_for = True
                    _say(f"Share {one.index + 1} waits for a job at {one.worker} to end.")
            while waiting and workers:
                index, load = waiting.popleft(), Counter(one.worker for one in self._out.values())
                self._send(partial(task, shares[index]), index, min(workers, key=load.__getitem__))
            if sent := self._next(len(shares)):
                if (answer := self._answer(sent.future)) is None:
                    again(sent)
                else:
                    yield sent.index, unpack(answer)

    def _send(self, task: Callable[[str], Any], index: int, worker: str | None = None) -> None:
        key, how = next(self._keys), {"workers": [worker], "priority": 10} if worker else {}
        future = self._client.submit(task(key), key=key, **how)
        self._out[key] = _Sent(future, index, worker)
        future.add_done_callback(self._news.put)

    def _next(self, total: int) -> _Sent | None:
        """A job that has ended, if that is the next news, and comes soon."""
        try:
            news = self._news.get(timeout=_LOOK_SECONDS)
        except Empty:
            return None
        if not isinstance(news, dict):
            return self._out.pop(news.key, None)
        sys.stderr.write(news.get("printed", ""))
        if sent := self._out.get(news.get("began", "")):
            sent.accounted_for = True
            _say(f"Share {sent.index + 1} of {total} runs at {sent.worker}.")
        return None

    def _look(self) -> dict[str, int]:
        """Each worker's threads. It says what has changed for the worse."""
        if self._looked and time.monotonic() - self._looked < _LOOK_SECONDS:
            return self._threads
        try:
            threads: dict[str, int] = self._client.nthreads()
        except (OSError, RuntimeError, AttributeError, CancelledError):
            raise self._lost() from None
        for gone in self._threads.keys() - threads.keys():
            _say(f"The worker at {gone} has gone. Any work that it had will be done again.")
        if not threads and (self._threads or not self._looked):
            _say(f"The scheduler at {self._address} has no workers. Waiting for one.")
        self._threads, self._looked = threads, time.monotonic()
        return threads

    def _lost(self) -> WorkError:
        return WorkError(f"The scheduler at {self._address} has gone, or has cancelled the jobs.")

    def _answer(self, future: Any) -> bytes | None:
        """None if Dask has given it up, for being on too many workers when they died."""
        try:
            answer, printed = future.result()
        except distributed.KilledWorker:
            return None
        except (CancelledError, OSError):
            raise self._lost() from None
        finally:
            future.release()
        if answer is None:
            raise WorkError(
                f"The worker at {printed} has no Overheard, or an older one. "
                f"Install {edition()} there, with its cluster extra."
            )
        sys.stderr.write(printed)
        return bytes(answer)


def _task(wanted: str, terms: bytes, work: object, job: object, key: str) -> Callable[[], Any]:
    """A closure is sent whole, so the scheduler needs no Overheard. And Dask, which shows and
    logs a task's arguments, has none to show: an order can hold passwords.
    """
    order = cloudpickle.dumps((work, job))

    def overheard() -> Any:
        try:
            from overheard_lab.workers.dask_worker import perform
        except ImportError:
            from distributed import get_worker

            return None, get_worker().address
        return perform(wanted, terms, order, key)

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
