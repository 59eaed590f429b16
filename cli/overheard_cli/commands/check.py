"""`overheard check`: find the mistakes in a scenario or a study, and summarise it."""

from pathlib import Path
from typing import Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.commands.study.arguments import plan_and_warnings, study_language
from overheard_cli.loading import load_town, remarks_on
from overheard_cli.printing import show


def check(
    path: Annotated[str, typer.Argument(help="A scenario's or a study's file or folder.")],
    language: opt.Language = None,
) -> None:
    """Find the mistakes in a scenario or a study, without running it."""
    from overheard_scenarios.studies.loading import study_at

    study = study_at(Path(path))
    if study is None or (Path(path) / "scenario.toml").exists():
        _check_scenario(path, language)
    if study:
        _check_study(study, study_language(language))


def _check_scenario(path: str, language: str | None) -> None:
    from overheard_client.text.plurals import counted
    from overheard_scenarios.loading import find_scenario
    from overheard_server.world.founding import rulebook_for

    town = load_town(path, language)
    rulebook_for(town)
    counts = f"{counted(len(town.rooms), 'room')}, {counted(len(town.items), 'sort')} of item"
    if town.art:
        counts += f", {counted(len(town.art.pictures), 'picture')}"
    people = f"and a cast of {len(town.cast)}"
    if house := town.case:
        people = f"{len(house.guests)} guests and {counted(len(house.crimes), 'crime')}"
    print(f"{town.name} is sound: {counts}, {people}.")
    show(*remarks_on(town, find_scenario(path)))


def _check_study(path: Path, language: str | None) -> None:
    from overheard_lab.studies.design_summary import summary
    from overheard_scenarios.studies.summary import doubts
    from overheard_server.world.founding import rulebook_for

    plan, warnings = plan_and_warnings(path, language)
    for town in plan.towns.values():
        rulebook_for(town)
    show(f"{plan.study.name} is sound.")
    show(*(f"  {heading:<12}{text}" for heading, text in summary(plan)))
    if remarks := [*warnings, *doubts(plan)]:
        show("Before you invite anybody:", *(f"  {remark}" for remark in remarks))
