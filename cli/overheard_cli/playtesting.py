"""`playtest`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from overheard_cli import common, plain
from overheard_cli.common import AsJson, Mistake, ScenarioName, Seed

MOST_MINUTES = 24 * 60


def playtest(
    scenario: ScenarioName = None,
    minutes: Annotated[float, typer.Option(help="How long to play, up to a day.")] = 12,
    seed: Seed = 0,
    data: Annotated[Path | None, typer.Option(help="A new folder to keep the world in.")] = None,
    as_json: AsJson = False,
) -> None:
    """Send in four kinds of tester, and name what they never reach, and why."""
    from overheard_lab import playtest as testing
    from overheard_lab.playtest.wording import lines

    if not 0 < minutes <= MOST_MINUTES:
        raise Mistake(f"--minutes must be above 0 and at most {MOST_MINUTES}.")
    town = common.load(scenario)
    with common.simulating("Play-testing", minutes, data) as (folder, bar):
        result = testing.playtest(town, minutes, seed, folder, bar)
    if as_json:
        print(json.dumps(result))
    else:
        plain.show(*lines(result))
    if result["crashes"]:
        raise Mistake("A bot or a rule crashed, as logged above, which may explain some misses.")
