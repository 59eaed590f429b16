"""`overheard study new`: write a starter study."""

from pathlib import Path
from typing import Annotated

import typer

from overheard_cli.commands.new import write_new
from overheard_cli.printing import show


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to write it in.")],
) -> None:
    """Write a commented study of generated quests, to run or to adapt."""
    from overheard_scenarios.templates import thesis_study

    write_new(path := folder / "study.toml", thesis_study())
    show(f"Wrote {path}. Fill in its blanks, and then: overheard check {folder}")
