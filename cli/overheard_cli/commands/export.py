"""`overheard export`: write a store's contents as tables."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.printing import show
from overheard_cli.stores import store_at


def export(
    data: opt.Stored,
    out: Annotated[Path, typer.Option(help="The folder to write the tables in.")],
    as_json: opt.AsJson = False,
    identified: Annotated[
        bool,
        typer.Option("--identified", help="Add a table of a study's outside ids and codes."),
    ] = False,
    exclude: opt.Exclude = None,
) -> None:
    """Write every world's tables, and a study's, as JSON Lines, CSV and an Excel workbook."""
    import overheard_lab.export
    from overheard_lab.studies.exclusions import read_exclusions

    folder = store_at(data)
    left_out = read_exclusions(folder, exclude or ())
    manifest = overheard_lab.export.export(folder, out, identified=identified, exclusions=left_out)
    if as_json:
        print(json.dumps(manifest | ({"exclusions": asdict(left_out)} if exclude else {})))
        return
    width = max(12, *map(len, manifest["tables"]))
    for name, table in manifest["tables"].items():
        show(f"{name:<{width}}{table['rows']:>12,}")
    show(f"The tables and their manifest are in {out}. For Excel, open tables.xlsx.")
    if exclude:
        show(f"Excluded, with their answers left out: {len(left_out.reasons):,}.")
        show(*left_out.mismatch_lines())
    if "study" in manifest:
        show(f"{out / 'codebook.txt'} explains every column and question.")
    if manifest.get("synthetic"):
        show("SYNTHETIC: these data are from a rehearsal by bots, not from people.")
    if identified:
        show("identities.csv and identities.jsonl say who the participants are. Do not share them.")
