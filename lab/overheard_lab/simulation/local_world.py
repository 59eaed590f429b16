"""A world that is served inside this process, with no socket or thread."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from overheard_client import Client, connect
from overheard_client.transports import LocalTransport
from overheard_scenarios import Scenario
from overheard_server.errors import SetupError
from overheard_server.gateway.gateway import Gateway
from overheard_server.gateway.in_process import InProcessConnection
from overheard_server.gateway.startup import open_gateway
from overheard_server.runtime.services import Executor, Services, inline
from overheard_server.store import tables
from overheard_server.store.batch import Batch
from overheard_server.store.folder import Store, unwritable

STEPS_PER_COMMIT = 1_000


@dataclass(frozen=True)
class LocalWorld:
    gateway: Gateway
    client: Client


class BulkStore(Store):
    """A simulation acknowledges nothing to anybody outside it, so it can commit seldom.

    It commits once it holds `steps` steps. Set that to 0 before the last commit.
    """

    def __init__(self, folder: Path, steps: int) -> None:
        super().__init__(folder, durable=False)
        self._pending, self.steps = Batch(), steps

    def commit(self, batch: Batch) -> None:
        pending = self._pending
        pending.clocks |= batch.clocks
        pending.erasures += batch.erasures
        pending.pages |= batch.pages
        pending.packed_steps |= batch.packed_steps
        for table, rows in batch.added.items():
            pending.added[table] += rows
        for table, latest in batch.replaced.items():
            pending.replaced[table] |= latest
        # An erasure must not take rows that come after it, and pages are about to leave memory.
        is_urgent = pending.erasures or batch.on_stored
        if is_urgent or len(pending.added.get(tables.log, ())) >= self.steps:
            self._pending = Batch()
            super().commit(pending)


def local_client(gateway: Gateway, **options: Any) -> AbstractAsyncContextManager[Client]:
    return connect(LocalTransport(partial(InProcessConnection, gateway, **options)))


@asynccontextmanager
async def local_world(
    scenario: Scenario,
    folder: str | Path,
    seed: int,
    steps_per_commit: int = 0,
    hashing: Executor = inline,
) -> AsyncIterator[LocalWorld]:
    """A new world, and a client that reaches it with no socket or thread."""
    store = BulkStore(Path(folder), steps_per_commit)
    if store.worlds:
        store.close()
        raise SetupError(f"{folder} already holds a world. Give a new --data folder.")
    services = Services(disk=inline, hashing=hashing, compiling=inline)
    async with (
        open_gateway(store, scenario, services, seed=seed) as gateway,
        local_client(gateway) as client,
    ):
        try:
            yield LocalWorld(gateway, client)
        finally:
            # Closing the gateway makes a last commit, which takes the rest with it.
            store.steps = 0
    if gateway.outbox.failure:
        raise unwritable(Path(folder), OSError(gateway.outbox.failure))
