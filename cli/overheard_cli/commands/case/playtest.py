"""`overheard case playtest`: measure a house's cases over many seeds."""

from typing import Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.commands.case.arguments import DEFAULT_HOUSE, House, Level, load_house
from overheard_cli.printing import show_result
from overheard_cli.progress import progress
from overheard_cli.seeds import read_seeds


def playtest(
    house: House = DEFAULT_HOUSE,
    seeds: Annotated[str, typer.Option(help="A case for each, such as 1-200.")] = "1-20",
    difficulty: Annotated[
        Level | None, typer.Option(case_sensitive=False, help="Only this one of the three.")
    ] = None,
    jobs: opt.Jobs = None,
    as_json: opt.AsJson = False,
) -> None:
    """Make many cases, set each detective on them, and look for shortcuts."""
    from overheard_lab.cases import playtest as cases
    from overheard_lab.workers import Workers

    scenario, numbers, results = load_house(house, None), read_seeds(seeds), {}
    for level in [difficulty] if difficulty else Level:
        with progress(f"Solving {level} cases") as bar:
            results[level.value] = cases.playtest(
                scenario, level.difficulty, numbers, Workers(jobs), bar
            )
    lines = (line for it in results.items() for line in cases.printout(*it))
    show_result(as_json, results, lines)
