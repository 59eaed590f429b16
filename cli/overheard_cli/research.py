"""`simulate`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from overheard_cli import common
from overheard_cli.common import AsJson, Mistake, ScenarioName

MOST_MINUTES = 7 * 24 * 60


def simulate(
    scenario: ScenarioName = None,
    minutes: Annotated[float, typer.Option(help="How long to play, up to a week.")] = 10,
    seed: Annotated[int, typer.Option(help="The same seed plays the same game.")] = 0,
    data: Annotated[Path | None, typer.Option(help="A new folder to keep the world in.")] = None,
    generator: Annotated[
        str | None,
        typer.Option(help="Make every leader use story, thesis, random or module:Class."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Let the cast play by itself, in virtual time."""
    from overheard_bots.roles.leader import find_generator
    from overheard_lab import simulation

    if not 0 < minutes <= MOST_MINUTES:
        raise Mistake(f"--minutes must be above 0 and at most {MOST_MINUTES}.")
    town = common.load(scenario)
    if generator:
        try:
            find_generator(generator)
        except ValueError as error:
            raise Mistake(f"--generator: {error}") from None
        town = simulation.with_generator(town, generator)
    with common.simulating("Playing", minutes, data) as (folder, bar):
        result = simulation.simulate(town, minutes, seed, folder, bar)
    if as_json:
        print(json.dumps(result))
    for name, value in () if as_json else result.items():
        if isinstance(value, dict):
            value = ", ".join(f"{key} {count}" for key, count in value.items())
        print(f"{name.replace('_', ' ').capitalize():<28}{value}")
    if result["bot_crashes"]:
        raise Mistake("Bots crashed during the run, as logged above, so do not trust its figures.")
