"""`overheard check`: find the mistakes in a scenario or a study, and summarise it."""

from pathlib import Path
from typing import Annotated

import typer

from overheard_cli.loading import load_plan, load_town
from overheard_cli.printing import show


def check(
    path: Annotated[str, typer.Argument(help="A scenario's or a study's file or folder.")],
) -> None:
    """Find the mistakes in a scenario or a study, without running it."""
    from overheard_scenarios.studies.loading import study_at

    study = study_at(Path(path))
    if study is None or (Path(path) / "scenario.toml").exists():
        _check_scenario(path)
    if study:
        _check_study(study)


def _check_scenario(path: str) -> None:
    from overheard_server.world.founding import rulebook_for

    town = load_town(path)
    rulebook_for(town)
    counts = f"{len(town.rooms)} rooms, {len(town.items)} sorts of item"
    print(f"{town.name} is sound: {counts}, and a cast of {len(town.cast)}.")


def _check_study(path: Path) -> None:
    from overheard_lab.studies.design_summary import summary
    from overheard_scenarios.studies.summary import blanks, doubts
    from overheard_server.world.founding import rulebook_for

    plan = load_plan(path)
    for town in plan.towns.values():
        rulebook_for(town)
    show(f"{plan.study.name} is sound.")
    show(*(f"  {heading:<12}{text}" for heading, text in summary(plan)))
    if remarks := [*map(str, blanks(path)), *doubts(plan)]:
        show("Before you invite anybody:", *(f"  {remark}" for remark in remarks))
