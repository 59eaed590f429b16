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
        files = {folder / to: file.read_bytes() for to, file in shipped_files(shipped).items()}
        write_new(path, files.pop(path).decode(), files)
    command = shlex.join(["overheard", "play", str(folder), "--watch"])
    show(f"Wrote {path}. Play it as you edit, with: {command}")


def write_new(path: Path, text: str, others: Mapping[Path, bytes] = {}) -> None:
    """Writes scenario.toml or study.toml and its schema, unless any of the files is there."""
    from overheard_cli.schemas import file_name, schema_text, with_schema_line

    kind = path.stem
    files = {path: with_schema_line(kind, text).encode(), **others}
    try:
        for path in files:
            if path.exists():
                raise Mistake(f"Cannot write {path}: File exists.")
        files[next(iter(files)).with_name(file_name(kind))] = schema_text(kind).encode()
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
    except OSError as error:
        raise Mistake(f"Cannot write {path}: {error.strerror}.") from None
