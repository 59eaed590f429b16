"""`overheard playtest`: have bots test a scenario."""

from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from overheard_cli import options as opt
from overheard_cli import tuning
from overheard_cli.errors import Mistake
from overheard_cli.loading import load_town, using_generator
from overheard_cli.printing import show_result, text_width
from overheard_cli.progress import progress, simulating
from overheard_cli.seeds import read_seeds
from overheard_cli.stores import refuse_urls

if TYPE_CHECKING:
    from overheard_scenarios import Scenario

MOST_MINUTES = 24 * 60
MOST_STORIES = 10_000


class Aim(StrEnum):
    DELAY = "delay"
    QUESTS = "quests"
    DOORS = "doors"
    ITEMS = "items"
    MEMORY = "memory"
    RANK = "rank"
    PURSES = "purses"


def playtest(
    scenario: opt.ScenarioName = None,
    minutes: Annotated[
        float | None,
        typer.Option(help="How long to play, up to a day; 12, or 60 with --lies or --stories."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same result; 0 by default.")
    ] = None,
    data: Annotated[Path | None, typer.Option(help="A new folder to keep the world in.")] = None,
    rude: Annotated[
        bool, typer.Option("--rude", help="Send in players who try to spoil the town instead.")
    ] = False,
    aims: Annotated[
        list[Aim] | None,
        typer.Option("--aim", case_sensitive=False, help="With --rude, try only this."),
    ] = None,
    lies: Annotated[
        bool, typer.Option("--lies", help="Measure the cast's lies, and their effects, instead.")
    ] = False,
    stories: Annotated[
        bool, typer.Option("--stories", help="Measure the depth and variety of quests instead.")
    ] = False,
    seeds: Annotated[
        str | None,
        typer.Option(help="With --lies or --stories, pool these seeds, such as 1-10 or 3,7."),
    ] = None,
    stored: Annotated[
        Path | None,
        typer.Option(help="With --stories, measure this data folder, or each seed-N in it."),
    ] = None,
    read: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_STORIES, help="With --stories, print so many of them whole."),
    ] = None,
    generator: opt.Generator = None,
    language: opt.Language = None,
    no_control: Annotated[
        bool, typer.Option("--no-control", help="With --lies, skip the runs with credulous bots.")
    ] = False,
    jobs: opt.Jobs = None,
    as_json: opt.AsJson = False,
) -> None:
    """Have bots explore a scenario, and report what they never reach, and why."""
    from overheard_lab import playtest as testing
    from overheard_lab.playtest.printout import lines

    if lies + rude + stories > 1:
        raise Mistake("Give --lies, --rude or --stories, but only one.")
    if not stories and (stored or read):
        raise Mistake("--stored and --read are for measuring stories. Add --stories.")
    if stored:
        if (
            {scenario, minutes, seed, seeds, data, generator, language} != {None}
            or aims
            or no_control
        ):
            raise Mistake("--stored plays nothing, so it takes only --read, --jobs and --json.")
        _measure_stored_stories(stored, read or 0, jobs, as_json)
        return
    if minutes is None:
        minutes = 60 if lies or stories else 12
    if not 0 < minutes <= MOST_MINUTES:
        raise Mistake(f"--minutes must be above 0 and at most {MOST_MINUTES}.")
    if aims and not rude:
        raise Mistake("--aim is for rude players. Add --rude.")
    if rude and data:
        raise Mistake("--rude plays many worlds and keeps none. Leave out --data.")
    if no_control and not lies:
        raise Mistake("--no-control is for measuring lies. Add --lies.")
    if not (lies or stories) and (seeds is not None or jobs):
        raise Mistake("--seeds and --jobs are for pooling seeds. Add --lies or --stories.")
    if seeds is not None and seed is not None:
        raise Mistake("Give --seed or --seeds, not both.")
    town, seed = using_generator(load_town(scenario, language), generator), seed or 0
    chosen = [seed] if seeds is None else read_seeds(seeds)
    if stories:
        _measure_stories(town, minutes, chosen, data, read or 0, jobs, as_json)
        return
    if lies:
        _measure_lies(town, minutes, chosen, not no_control, data, jobs, as_json)
        return
    if rude:
        _play_rudely(town, minutes, seed, aims or [], as_json)
        return
    with simulating("Play-testing", minutes, data) as (folder, bar):
        result = testing.playtest(town, minutes, seed, folder, bar)
    show_result(as_json, result, lines(result))
    if result["crashes"]:
        raise Mistake("A bot or a rule crashed, as logged above, which may explain some misses.")


def _measure_lies(
    town: "Scenario",
    minutes: float,
    seeds: list[int],
    control: bool,
    data: Path | None,
    jobs: int | None,
    as_json: bool,
) -> None:
    from overheard_lab.playtest.lies import lies_playtest
    from overheard_lab.playtest.lies.printout import lines
    from overheard_lab.workers import Workers

    with progress("Playing") as bar:
        result = lies_playtest(
            town, minutes, seeds, control=control, data=data, workers=Workers(jobs), progress=bar
        )
    _show_figures(as_json, result, lines(result))


def _measure_stories(
    town: "Scenario",
    minutes: float,
    seeds: list[int],
    data: Path | None,
    read: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    from overheard_lab.playtest.stories import stories_playtest
    from overheard_lab.playtest.stories.printout import lines
    from overheard_lab.workers import Workers

    with progress("Playing") as bar:
        result = stories_playtest(
            town, minutes, seeds, read=read, data=data, workers=Workers(jobs), progress=bar
        )
    _show_figures(as_json, result, lines(result, text_width()))


def _measure_stored_stories(folder: Path, read: int, jobs: int | None, as_json: bool) -> None:
    from overheard_lab.playtest.stories import stored_stories
    from overheard_lab.playtest.stories.printout import lines
    from overheard_lab.workers import Workers

    refuse_urls(folder)
    with progress("Reading") as bar:
        result = stored_stories(folder, read=read, workers=Workers(jobs), progress=bar)
    _show_figures(as_json, result, lines(result, text_width()))


def _show_figures(as_json: bool, result: dict[str, Any], lines: Iterable[str]) -> None:
    show_result(as_json, result, lines)
    if result["crashes"]:
        raise Mistake("A bot or a rule crashed, as logged above, so do not trust these figures.")


def _play_rudely(
    town: "Scenario", minutes: float, seed: int, aims: list[Aim], as_json: bool
) -> None:
    from overheard_lab.playtest.rude import lines, rude_playtest

    tuning.allow_many_sockets()
    with progress("Playing rudely") as bar:
        result = rude_playtest(town, minutes, seed, aims, progress=bar)
    show_result(as_json, result, lines(result))
    if not result["passed"]:
        raise Mistake("A rude player succeeded, or could not make the attempt.")
