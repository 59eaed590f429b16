"""One seed's stories: played by the cast alone and then read from the log, or only read."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from overheard_bots import Bot
from overheard_client import Refused
from overheard_lab.audit import Failure, audit
from overheard_lab.playtest.hard_stages import Fates, stage_fates
from overheard_lab.playtest.pooling import played
from overheard_lab.playtest.stories.records import Story, stories_in
from overheard_scenarios import Scenario
from overheard_server.history.replay import replays_at
from overheard_server.history.seeds import simulation_seeds
from overheard_server.store.source import read_transaction


@dataclass(frozen=True)
class Job:
    scenario: Scenario
    minutes: float
    seed: int
    folder: Path | None


@dataclass
class Run:
    """A log has no crashes or refusals, so only a run that was played here can count them.

    The `seed` of a world that was served is a secret, and is None.
    """

    scenario: str
    seed: int | None
    seconds: float
    offers: int
    stories: list[Story]
    fates: Fates
    audit_failures: list[Failure] = field(default_factory=list)
    crashes: int | None = None
    refusals: Counter[str] | None = None


def read_store(folder: Path) -> list[Run]:
    """A run for each world in it."""
    runs = {}
    with read_transaction(folder) as connection:
        seeds = simulation_seeds(connection)
        for replay in replays_at(connection):
            stories, world = stories_in(replay), replay.world
            seed = seeds.get(world.id)
            name, fates = world.scenario.name, stage_fates(world, world.quests.values())
            runs[world.id] = Run(name, seed, world.time, len(world.quests), stories, fates)
    for failure in audit(folder).failures:
        runs[failure.world].audit_failures.append(failure)
    return list(runs.values())


def play(job: Job) -> Run:
    refusals = Counter[str]()

    def count_refusals(bot: Bot) -> None:
        offer = bot.me.offer_quest

        async def counted(*arguments: Any, **keywords: Any) -> Any:
            try:
                return await offer(*arguments, **keywords)
            except Refused as refusal:
                refusals[f"{refusal.code}: {refusal}"] += 1
                raise

        bot.me.offer_quest = counted  # type: ignore[method-assign]

    with played(job.scenario, job.minutes, job.seed, job.folder, count_refusals) as (at, crashes):
        [run] = read_store(at)
    run.seed, run.crashes, run.refusals = job.seed, crashes, refusals
    return run
