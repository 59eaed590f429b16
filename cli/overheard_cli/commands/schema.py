"""`overheard schema`: write the JSON Schemas of the files that an author writes."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from overheard_cli.errors import Mistake
from overheard_cli.printing import show


class Kind(StrEnum):
    SCENARIO = "scenario"
    STUDY = "study"
    PUZZLE = "puzzle"
    POPULATIONS = "populations"


def schema(
    kind: Annotated[
        Kind | None, typer.Argument(case_sensitive=False, help="Only this one; all by default.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="The folder to write in. Without it, one is printed and all go here.",
        ),
    ] = None,
) -> None:
    """Write JSON Schemas, with which an editor completes and checks your TOML files."""
    from overheard_cli.schemas import file_name, schema_text

    if kind and out is None:
        print(schema_text(kind), end="")
        return
    for each in [kind] if kind else Kind:
        path = (out or Path()) / file_name(each)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(schema_text(each).encode())
        except OSError as error:
            raise Mistake(f"Cannot write {path}: {error.strerror}.") from None
        show(f"Wrote {path}.")
    show(f"Begin a file with a line such as: #:schema ./{file_name(kind or Kind.SCENARIO)}")
