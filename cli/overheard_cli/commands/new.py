"""`overheard new`: write a starter scenario, or a copy of a shipped one."""

import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from overheard_cli.errors import Mistake
from overheard_cli.printing import show


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to write it in.")],
    shipped: Annotated[
        str | None,
        typer.Option("--from", metavar="NAME", help="Copy this shipped scenario, with its art."),
    ] = None,
) -> None:
    """Write a small, commented scenario to start from, or copy a shipped one."""
    from overheard_scenarios.templates import shipped_files, starter

    path = folder / "scenario.toml"
    if shipped is None:
        write_new(path, starter())
    else:
        _write_all({folder / to: file.read_bytes() for to, file in shipped_files(shipped).items()})
    command = shlex.join(["overheard", "play", str(folder), "--data", str(folder / "data")])
    show(f"Wrote {path}. Play it with: {command}")


def write_new(path: Path, text: str) -> None:
    _write_all({path: text.encode()})


def _write_all(files: Mapping[Path, bytes]) -> None:
    """Writes none of them if any is there already."""
    try:
        for path in files:
            if path.exists():
                raise Mistake(f"Cannot write {path}: File exists.")
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(data)
    except OSError as error:
        raise Mistake(f"Cannot write {path}: {error.strerror}.") from None
