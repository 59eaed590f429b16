"""`new`, `check` and `scenario`."""

from pathlib import Path
from typing import Annotated

import typer

from overheard_cli import common
from overheard_cli.common import Mistake

scenario = typer.Typer(help="Print a generated scenario.", no_args_is_help=True)


def write_new(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise Mistake(f"Cannot write {path}: {error.strerror}.") from None


def new(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Write a small, commented scenario to start from."""
    from overheard_scenarios import starter

    write_new(path := folder / "scenario.toml", starter())
    print(f"Wrote {path}. Play it with: overheard play {folder} --data {folder / 'data'}")


def check(
    path: Annotated[str, typer.Argument(help="A scenario's or a study's file or folder.")],
) -> None:
    """Name each mistake in a scenario or a study."""
    from overheard_cli.study_authoring import check_study
    from overheard_scenarios.studies.loading import study_at

    study = study_at(Path(path))
    if study is None or (Path(path) / "scenario.toml").exists():
        _check_scenario(path)
    if study:
        check_study(study)


def _check_scenario(path: str) -> None:
    from overheard_server.gateway.startup import rulebook_for

    town = common.load(path)
    rulebook_for(town)
    counts = f"{len(town.rooms)} rooms, {len(town.items)} sorts of item"
    print(f"{town.name} is sound: {counts}, and a cast of {len(town.cast)}.")


@scenario.command()
def ring(rooms: Annotated[int, typer.Option(help="How many rooms.")] = 10) -> None:
    """A ring of rooms with no cast and no limits, for load tests."""
    from overheard_scenarios import ring

    print(ring(rooms), end="")
