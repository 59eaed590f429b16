"""A world and its cast in one process, in virtual time."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from overheard_bots.cast import run_cast
from overheard_client import Client, connect
from overheard_client.transports import LocalTransport
from overheard_lab.launch import cast_parts
from overheard_lab.replay import replays
from overheard_lab.virtual_time import run_virtually
from overheard_scenarios import Scenario
from overheard_server.errors import SetupError
from overheard_server.gateway.gateway import Gateway
from overheard_server.gateway.local import LocalLine
from overheard_server.gateway.opening import open_gateway
from overheard_server.gateway.runtime import Runtime, inline
from overheard_server.store.folder import Store, unwritable
from overheard_server.world.changes import QuestOffered

_PROGRESS_SECONDS = 15


@dataclass(frozen=True)
class LocalWorld:
    gateway: Gateway
    client: Client


@asynccontextmanager
async def local_world(scenario: Scenario, folder: Path, seed: int) -> AsyncIterator[LocalWorld]:
    """A new world, and a client that reaches it with no socket or thread."""
    store = Store(folder, durable=False)
    if store.worlds:
        store.close()
        raise SetupError(f"{folder} already holds a world. Give a new --data folder.")
    runtime = Runtime(disk=inline, hashing=inline)
    async with (
        open_gateway(store, scenario, runtime, seed=seed) as gateway,
        connect(LocalTransport(partial(LocalLine, gateway))) as client,
    ):
        yield LocalWorld(gateway, client)
    if gateway.outbox.failure:
        raise unwritable(folder, OSError(gateway.outbox.failure))


def simulate(
    scenario: Scenario,
    minutes: float,
    seed: int,
    folder: Path,
    progress: Callable[[float], object] = float,
) -> dict[str, Any]:
    """Play, store and sum up. `progress` is called with the minutes played so far."""
    run_virtually(_play(scenario, minutes * 60, seed, folder, progress))
    return {"scenario": scenario.name, "minutes": minutes, "seed": seed, **summary(folder)}


async def _play(
    scenario: Scenario, seconds: float, seed: int, folder: Path, progress: Callable[[float], object]
) -> None:
    async with local_world(scenario, folder, seed) as local:
        parts = cast_parts(scenario, local.gateway.operator_key)
        cast = asyncio.create_task(run_cast(local.client, parts, seed=seed))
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
            cast.cancel()
            await asyncio.gather(cast, return_exceptions=True)


def summary(folder: Path) -> dict[str, Any]:
    """Counted from the stored log, so that it says what a researcher would find there."""
    with replays(folder) as worlds:
        replay = next(worlds)
        world, actions, hearsay = replay.world, 0, set()
        for logged, _ in replay:
            actions += logged.agent is not None
            for change in logged.changes:
                if isinstance(change, QuestOffered) and change.offer.reason:
                    copy = world.knowledge.copy(change.offer.giver, change.offer.reason)
                    if copy and "source" in copy:
                        hearsay.add(change.quest)
    done = [quest for quest in world.quests.values() if quest.status == "completed"]
    factions = Counter(world.agents[quest.offer.giver].faction for quest in done)
    return {
        "actions": actions,
        "facts": len(world.knowledge.facts),
        "quests_assigned": len(world.quests),
        "quests_completed": len(done),
        "completed_from_hearsay": sum(quest.id in hearsay for quest in done),
        "completed_by_faction": {name: factions[name] for name in world.scenario.factions},
        "completed_by_kind": dict(sorted(Counter(quest.offer.kind for quest in done).items())),
    }
