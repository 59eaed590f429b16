"""One seed, played by the cast alone and then counted."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from overheard_bots import Bot
from overheard_bots.cast import find_role
from overheard_client import Person
from overheard_lab.playtest.lies.counts import Counts, count_beliefs, count_lies, count_sources
from overheard_lab.playtest.pooling import played
from overheard_scenarios import Scenario
from overheard_server.history.lies import LieTracker
from overheard_server.history.replay import replays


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
        member.name: find_role(scenario.role_of(member)).Settings.model_validate(
            scenario.settings_of(member)
        )
        for member in scenario.cast
    }
    return [name for name, chosen in settings.items() if chosen.weighs_sources]


def play(job: Job) -> Counts:
    # The bots themselves are kept, since their trust is in no log.
    counts, bots = Counts(job.seed), list[Bot]()
    town = _credulous(job.scenario) if job.is_control else job.scenario
    with (
        played(town, job.minutes, job.seed, job.folder, bots.append) as (folder, counts.crashes),
        replays(folder) as worlds,
    ):
        replay = next(worlds)
        tracker = LieTracker.following(replay)
        for _ in replay:
            pass
    judged = [bot for bot in bots if bot.me.name in job.judged]
    count_lies(counts, tracker)
    count_beliefs(counts, replay.world, [bot.me.id for bot in judged])
    if not job.is_control:
        count_sources(counts, tracker, {bot.me.id: partial(_trust, bot) for bot in judged})
    return counts


def _trust(bot: Bot, source: str) -> float:
    person = bot.me.find(source, Person)
    assert person, "a bot knows who told it something"
    return bot.kb.trust.of(person)


def _credulous(scenario: Scenario) -> Scenario:
    cast = [
        member.model_copy(update={"settings": {**member.settings, "weighs_sources": False}})
        for member in scenario.cast
    ]
    return scenario.model_copy(update={"cast": cast})
