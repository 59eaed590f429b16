"""A world and its cast in one process, in virtual time."""

import asyncio
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from overheard_bots import Bot
from overheard_bots.cast import Part, join, run_cast
from overheard_lab.progress import no_progress
from overheard_lab.simulation.cast_parts import cast_parts
from overheard_lab.simulation.crashes import Crashes
from overheard_lab.simulation.garbage_collection import rare_garbage_collection
from overheard_lab.simulation.local_world import STEPS_PER_COMMIT, LocalWorld, local_world
from overheard_lab.simulation.summary import Summary
from overheard_lab.simulation.virtual_time import run_virtually
from overheard_lab.tasks import cancel_all
from overheard_scenarios import Scenario
from overheard_server.runtime.services import inline

_PROGRESS_SECONDS = 15


def simulate(
    scenario: Scenario,
    minutes: float,
    seed: int,
    folder: Path,
    progress: Callable[[float], object] = no_progress,
) -> dict[str, Any]:
    """Play, store and sum up. `progress` is called with the minutes played so far."""

    async def play() -> Summary:
        async with local_world(scenario, folder, seed, STEPS_PER_COMMIT) as local:
            summary = Summary(local.gateway.running_world().engine)
            await _play(local, minutes * 60, seed, progress)
        return summary

    with rare_garbage_collection(), Crashes() as crashes:
        summary = run_virtually(play())
    return {
        "scenario": scenario.name,
        "minutes": minutes,
        "seed": seed,
        **summary.figures(minutes * 60),
        "bot_crashes": len(crashes.errors),
    }


async def play_scenario(
    scenario: Scenario,
    seconds: float,
    seed: int,
    folder: str | Path,
    progress: Callable[[float], object] = no_progress,
    visitors: Sequence[Part] = (),
    on_join: Callable[[Bot], object] | None = None,
) -> list[Bot]:
    """Run the cast, and any `visitors` as players beside it. It returns the visitors' bots.

    `on_join` is called with each bot of the cast.
    """
    async with local_world(scenario, folder, seed, STEPS_PER_COMMIT) as local:
        return await _play(local, seconds, seed, progress, visitors, on_join)


async def _play(
    local: LocalWorld,
    seconds: float,
    seed: int,
    progress: Callable[[float], object],
    visitors: Sequence[Part] = (),
    on_join: Callable[[Bot], object] | None = None,
) -> list[Bot]:
    parts = cast_parts(local.gateway.running_world().world.scenario, local.gateway.operator_key)
    bots = [await join(local.client, part, seed=seed, executor=inline) for part in visitors]
    cast = asyncio.create_task(
        run_cast(local.client, parts, seed=seed, executor=inline, on_join=on_join)
    )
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
        await cancel_all(playing)
    return bots
