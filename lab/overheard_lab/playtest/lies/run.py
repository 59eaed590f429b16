"""One seed, played by the cast alone and then counted."""

import asyncio
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from overheard_bots import Bot
from overheard_bots.cast import find_role, join
from overheard_client import Person
from overheard_lab.playtest.lies.counts import Counts, count_beliefs, count_lies, count_sources
from overheard_lab.simulation.cast_parts import cast_parts
from overheard_lab.simulation.crashes import Crashes
from overheard_lab.simulation.garbage_collection import rare_garbage_collection
from overheard_lab.simulation.local_world import STEPS_PER_COMMIT, local_world
from overheard_lab.simulation.virtual_time import run_virtually
from overheard_lab.tasks import cancel_all
from overheard_scenarios import Scenario
from overheard_server.history.lies import LieTracker
from overheard_server.history.replay import replays
from overheard_server.runtime.services import inline

_SETTING = "weighs_sources"


@dataclass(frozen=True)
class Job:
    """`judged` names the bots whose beliefs count. In a control, they believe the first teller."""

    scenario: Scenario
    minutes: float
    seed: int
    judged: list[str]
    folder: Path | None = None
    is_control: bool = False


def weighers(scenario: Scenario) -> list[str]:
    """The names of the cast who weigh their sources."""
    settings = {
        member.name: find_role(member.role).Settings.model_validate(scenario.settings_of(member))
        for member in scenario.cast
    }
    return [name for name, chosen in settings.items() if chosen.weighs_sources]


def play(job: Job) -> Counts:
    counts = Counts(job.seed)
    place = nullcontext(job.folder) if job.folder else TemporaryDirectory()
    with place as folder, rare_garbage_collection():
        with Crashes() as crashes:
            bots = run_virtually(_play_cast(job, Path(folder)))
        with replays(Path(folder)) as worlds:
            replay = next(worlds)
            tracker = LieTracker.following(replay)
            for _ in replay:
                pass
    judged = [bot for bot in bots if bot.me.name in job.judged]
    counts.crashes = len(crashes.errors)
    count_lies(counts, tracker)
    count_beliefs(counts, replay.world, [bot.me.id for bot in judged])
    if not job.is_control and hasattr(bots[0].kb, "trust"):
        count_sources(counts, tracker, {bot.me.id: partial(_trust, bot) for bot in judged})
    return counts


def _trust(bot: Bot, source: str) -> float:
    person = bot.me.find(source, Person)
    assert person, "a bot knows who told it something"
    return float(bot.kb.trust.of(person))  # type: ignore[attr-defined, unused-ignore]


async def _play_cast(job: Job, folder: Path) -> list[Bot]:
    """The game that `simulate` plays. It returns the bots, whose trust is in no log."""
    bots: list[Bot] = []
    playing: list[asyncio.Task[None]] = []
    async with local_world(job.scenario, folder, job.seed, STEPS_PER_COMMIT) as local:
        end = asyncio.get_running_loop().time() + job.minutes * 60
        try:
            for part in cast_parts(job.scenario, local.gateway.operator_key):
                if job.is_control:
                    part = replace(part, settings={**part.settings, _SETTING: False})
                bots.append(await join(local.client, part, seed=job.seed, executor=inline))
                playing.append(asyncio.create_task(bots[-1].run()))
            await asyncio.sleep(end - asyncio.get_running_loop().time())
        finally:
            await cancel_all(playing)
    return bots
