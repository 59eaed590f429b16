"""`overheard study sheet`: write free answers as a sheet for coding."""

from pathlib import Path
from typing import Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.commands.study.arguments import study_tables
from overheard_cli.printing import show
from overheard_cli.stores import store_at


def sheet(
    data: opt.Stored,
    out: Annotated[Path, typer.Option(help="A new .csv or .xlsx file.")] = Path("sheet.csv"),
    seed: opt.Seed = 0,
) -> None:
    """Write the free answers as a sheet for coding, shuffled and blind to condition."""
    from overheard_client.text.plurals import counted
    from overheard_lab.studies.coding_sheet import write_sheet

    tables = study_tables(data)
    count = write_sheet(tables, out, seed)
    answers = counted(count, "synthetic answer" if tables.synthetic else "answer")
    show(
        f"{out} has {answers}. "
        "Each coder fills in the `code` column of a copy, with a category or its number.",
        f"Then: overheard study codes {store_at(data)} FIRST{out.suffix} [SECOND{out.suffix}]",
    )
