"""`overheard new`: write a starter scenario."""

from pathlib import Path
from typing import Annotated

import typer

from overheard_cli.errors import Mistake


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to write it in.")],
) -> None:
    """Write a small, commented scenario to start from."""
    from overheard_scenarios import starter

    write_new(path := folder / "scenario.toml", starter())
    print(f"Wrote {path}. Play it with: overheard play {folder} --data {folder / 'data'}")


def write_new(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise Mistake(f"Cannot write {path}: {error.strerror}.") from None
