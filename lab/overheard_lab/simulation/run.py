"""A world and its cast in one process, in virtual time."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from overheard_bots import Bot
from overheard_bots.cast import Part, join, run_cast
from overheard_client import Client, connect
from overheard_client.transports import LocalTransport
from overheard_lab.simulation.cast_parts import cast_parts
from overheard_lab.simulation.cast_parts import rare_garbage_collection as rare_garbage_collection
from overheard_lab.simulation.crashes import Crashes
from overheard_lab.simulation.summary import summary
from overheard_lab.simulation.virtual_time import run_virtually
from overheard_scenarios import Scenario
from overheard_scenarios.variation import with_generator as with_generator
from overheard_server.errors import SetupError
from overheard_server.gateway.gateway import Gateway
from overheard_server.gateway.in_process import LocalLine
from overheard_server.gateway.startup import open_gateway
from overheard_server.runtime.services import Services, inline
from overheard_server.store import tables
from overheard_server.store.batch import Batch
from overheard_server.store.folder import Store, unwritable

_PROGRESS_SECONDS = 15
_STEPS_PER_COMMIT = 1_000


@dataclass(frozen=True)
class LocalWorld:
    gateway: Gateway
    client: Client


class BulkStore(Store):
    """A simulation acknowledges nothing to anybody outside it, so it can commit seldom."""

    def __init__(self, folder: Path, steps: int) -> None:
        super().__init__(folder, durable=False)
        self._kept, self.steps = Batch(), steps

    def commit(self, batch: Batch) -> None:
        kept = self._kept
        kept.clocks |= batch.clocks
        kept.erasures += batch.erasures
        for table, rows in batch.added.items():
            kept.added[table] += rows
        for table, latest in batch.replaced.items():
            kept.replaced[table] |= latest
        # An erasure must not take rows that come after it.
        if kept.erasures or len(kept.added.get(tables.log, ())) >= self.steps:
            self._kept = Batch()
            super().commit(kept)


@asynccontextmanager
async def local_world(
    scenario: Scenario, folder: str | Path, seed: int, steps_per_commit: int = 0
) -> AsyncIterator[LocalWorld]:
    """A new world, and a client that reaches it with no socket or thread."""
    store = BulkStore(Path(folder), steps_per_commit)
    if store.worlds:
        store.close()
        raise SetupError(f"{folder} already holds a world. Give a new --data folder.")
    services = Services(disk=inline, hashing=inline, compiling=inline)
    async with (
        open_gateway(store, scenario, services, seed=seed) as gateway,
        connect(LocalTransport(partial(LocalLine, gateway))) as client,
    ):
        try:
            yield LocalWorld(gateway, client)
        finally:
            # Closing the gateway makes a last commit, which takes the rest with it.
            store.steps = 0
    if gateway.outbox.failure:
        raise unwritable(Path(folder), OSError(gateway.outbox.failure))


def simulate(
    scenario: Scenario,
    minutes: float,
    seed: int,
    folder: Path,
    progress: Callable[[float], object] = float,
) -> dict[str, Any]:
    """Play, store and sum up. `progress` is called with the minutes played so far."""
    with rare_garbage_collection():
        with Crashes() as crashes:
            run_virtually(play_out(scenario, minutes * 60, seed, folder, progress))
        counts = summary(folder, minutes * 60)
    return {
        "scenario": scenario.name,
        "minutes": minutes,
        "seed": seed,
        **counts,
        "bot_crashes": len(crashes.errors),
    }


async def play_out(
    scenario: Scenario,
    seconds: float,
    seed: int,
    folder: str | Path,
    progress: Callable[[float], object],
    visitors: Sequence[Part] = (),
) -> list[Bot]:
    """Run the cast, and any `visitors` as players beside it. It returns the visitors' bots."""
    async with local_world(scenario, folder, seed, _STEPS_PER_COMMIT) as local:
        parts = cast_parts(scenario, local.gateway.operator_key)
        bots = [await join(local.client, part, seed=seed, executor=inline) for part in visitors]
        cast = asyncio.create_task(run_cast(local.client, parts, seed=seed, executor=inline))
        playing = [cast, *(asyncio.create_task(bot.run()) for bot in bots)]
        played = 0.0
        try:
            while played < seconds and local.gateway.serving:
                stretch = min(_PROGRESS_SECONDS, seconds - played)
                await asyncio.sleep(stretch)
                played += stretch
                progress(played / 60)
                if cast.done():
                    cast.result()
        finally:
            for task in playing:
                task.cancel()
            await asyncio.gather(*playing, return_exceptions=True)
    return bots
