"""Keeping a server's lease, on a thread that no commit and no loading world holds up."""

import threading
from collections.abc import Callable
from time import monotonic

from overheard_server.store.postgres import cause_of
from overheard_server.store.shared import SharedStore

LEASE_SECONDS = 10.0
RENEWALS_PER_LEASE = 5
# An event loop that has not turned for this many leases is as good as frozen.
STUCK_LEASES = 1.5


class Lease:
    def __init__(self, store: SharedStore, on_loss: Callable[[str], None]) -> None:
        self._store, self._on_loss = store, on_loss
        # Counted from before each renewal is sent, so it passes before the database's does.
        self._good_until = store.joined + store.lease_seconds
        self._alive_at, self._agents = monotonic(), 0
        self._ended = threading.Event()
        threading.Thread(target=self._renew, name="lease", daemon=True).start()

    @property
    def good(self) -> bool:
        return monotonic() < self._good_until

    def report_alive(self, agents: int) -> None:
        """The event loop's sign of life."""
        self._alive_at, self._agents = monotonic(), agents

    def end(self) -> None:
        self._ended.set()

    def _renew(self) -> None:
        seconds, cause = self._store.lease_seconds, "its lease ran out"
        try:
            while not self._ended.wait(seconds / RENEWALS_PER_LEASE):
                asked = monotonic()
                if asked - self._alive_at > STUCK_LEASES * seconds:
                    break
                if not self._store.renew(self._agents):
                    break
                self._good_until = asked + seconds
        except Exception as error:
            cause = cause_of(error)
        if not self._ended.is_set():
            self._on_loss(cause)
