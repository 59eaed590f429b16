"""Bots go through a whole study, to test its design and its analysis.

The real study runner, its worlds and their casts run in one process and in virtual time.
"""

import asyncio
import gc
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, aclosing
from itertools import accumulate
from pathlib import Path
from typing import Any

from overheard_client import Client
from overheard_lab.progress import no_progress
from overheard_lab.simulation.cast_parts import cast_parts
from overheard_lab.simulation.cast_runner import CastRunner
from overheard_lab.simulation.crashes import Crashes
from overheard_lab.simulation.garbage_collection import rare_garbage_collection
from overheard_lab.simulation.local_world import BulkStore, local_client
from overheard_lab.simulation.virtual_time import run_virtually
from overheard_lab.studies.rehearsal.assumptions import Assumptions, Mishaps
from overheard_lab.studies.rehearsal.findings import findings
from overheard_lab.studies.rehearsal.participants import ParticipantBot, Rehearsal
from overheard_scenarios import Scenario
from overheard_scenarios.studies.model import Plan
from overheard_server.errors import SetupError
from overheard_server.gateway.gateway import Gateway
from overheard_server.runtime.services import Services, inline
from overheard_server.studies.startup import open_study

__all__ = ["Assumptions", "Mishaps", "rehearse"]

EFFECTS = (0.3, 0.5, 0.8)
_STEPS_PER_COMMIT = 2_000
_PROGRESS_SECONDS = 10


def rehearse(
    plan: Plan,
    assumed: Assumptions,
    folder: Path,
    detect: Sequence[float] = EFFECTS,
    progress: Callable[[float, float], object] = no_progress,
) -> dict[str, Any]:
    """Fill a new data folder, and say what that showed. `detect` are the effects to plan for."""
    # The sweep after each world then skips the libraries.
    gc.freeze()
    try:
        with rare_garbage_collection():
            rehearsal, bots = run_virtually(_run(plan, assumed, folder, progress))
    finally:
        gc.unfreeze()
    return findings(rehearsal, bots, detect)


class _LocalCasts:
    gateway: Gateway

    def __init__(self, seed: int) -> None:
        self.runner = CastRunner(self.connect, seed, inline)
        self.dismissed = 0

    def connect(self) -> AbstractAsyncContextManager[Client]:
        return local_client(self.gateway)

    def launch(self, world: str, scenario: Scenario) -> None:
        self.runner.start(world, cast_parts(scenario, self.gateway.operator_key))

    def dismiss(self, world: str) -> None:
        self.runner.dismiss(world)
        self.dismissed += 1

    async def aclose(self) -> None:
        await self.runner.close()


async def _run(
    plan: Plan, assumed: Assumptions, folder: Path, progress: Callable[[float, float], object]
) -> tuple[Rehearsal, list[ParticipantBot]]:
    """Until everybody has finished or timed out. Raises SetupError at the first crash."""
    store, casts = BulkStore(folder, _STEPS_PER_COMMIT), _LocalCasts(assumed.seed)
    clock = asyncio.get_running_loop().time
    services = Services(disk=inline, hashing=inline, compiling=inline, scrubbing=inline, wall=clock)
    with Crashes() as crashes:
        async with (
            open_study(store, plan, casts, services, rehearsal=assumed.seed) as runner,
            aclosing(casts),
        ):
            casts.gateway = gateway = runner.gateway
            rehearsal = Rehearsal(runner, assumed, casts.connect)
            random = assumed.random("arrivals")
            bots = [ParticipantBot(rehearsal, number) for number in range(assumed.participants)]
            times = accumulate(random.expovariate(assumed.arrivals / 60) for _ in bots)
            tasks = [asyncio.create_task(bot.run(at)) for bot, at in zip(bots, times, strict=True)]
            try:
                while runner.waiting or gateway.running_worlds or not all(t.done() for t in tasks):
                    dismissed, casts.dismissed = casts.dismissed, 0
                    await asyncio.sleep(_PROGRESS_SECONDS)
                    if dismissed:
                        # A world is full of cycles, and the collector has been told to hold back.
                        gc.collect()
                    progress(sum(bot.progress for bot in bots), len(bots))
                    if crashes.errors or casts.runner.failures or not gateway.serving:
                        break
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)
                # Saving anything now makes a commit, which takes the rest with it.
                store.steps = 0
                for participant in runner.stored.participants.values():
                    runner.record_store.save(participant)
    if failure := gateway.outbox.failure:
        raise SetupError(f"The rehearsal in {folder} stopped after a failure: {failure}.")
    if crashes.errors or casts.runner.failures:
        raise SetupError(
            f"A bot or a rule crashed, as logged above, so the rehearsal in {folder} is unfinished."
        )
    return rehearsal, bots
