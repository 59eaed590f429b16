"""`overheard playtest`: have bots test a scenario."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from overheard_cli import options as opt
from overheard_cli import tuning
from overheard_cli.errors import Mistake
from overheard_cli.loading import load_town
from overheard_cli.printing import show_result
from overheard_cli.progress import progress, simulating

if TYPE_CHECKING:
    from overheard_scenarios import Scenario

MOST_MINUTES = 24 * 60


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
    minutes: Annotated[float, typer.Option(help="How long to play, up to a day.")] = 12,
    seed: opt.Seed = 0,
    data: Annotated[Path | None, typer.Option(help="A new folder to keep the world in.")] = None,
    rude: Annotated[
        bool, typer.Option("--rude", help="Send in players who try to spoil the town instead.")
    ] = False,
    aims: Annotated[
        list[Aim] | None,
        typer.Option("--aim", case_sensitive=False, help="With --rude, try only this."),
    ] = None,
    as_json: opt.AsJson = False,
) -> None:
    """Have bots explore a scenario, and report what they never reach, and why."""
    from overheard_lab import playtest as testing
    from overheard_lab.playtest.printout import lines

    if not 0 < minutes <= MOST_MINUTES:
        raise Mistake(f"--minutes must be above 0 and at most {MOST_MINUTES}.")
    if aims and not rude:
        raise Mistake("--aim is for rude players. Add --rude.")
    if rude and data:
        raise Mistake("--rude plays many worlds and keeps none. Leave out --data.")
    town = load_town(scenario)
    if rude:
        _play_rudely(town, minutes, seed, aims or [], as_json)
        return
    with simulating("Play-testing", minutes, data) as (folder, bar):
        result = testing.playtest(town, minutes, seed, folder, bar)
    show_result(as_json, result, lines(result))
    if result["crashes"]:
        raise Mistake("A bot or a rule crashed, as logged above, which may explain some misses.")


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
