"""`overheard report`: write an HTML page on a world or a study."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.errors import Mistake
from overheard_cli.printing import show_result
from overheard_cli.stores import store_at


def report(
    data: opt.Stored,
    out: Annotated[Path, typer.Option(help="The file to write.")] = Path("report.html"),
    world: opt.OneWorld = None,
    coded: Annotated[
        list[Path] | None,
        typer.Option(help="A study's coded free answers. Give it twice for two coders."),
    ] = None,
    keep_inattentive: Annotated[
        bool, typer.Option("--keep-inattentive", help="Keep those who failed an attention check.")
    ] = False,
    exclude: opt.Exclude = None,
    as_json: opt.AsJson = False,
) -> None:
    """Write one HTML page on a study's results, or on a world's quests, news and opinions."""
    import overheard_lab.report
    from overheard_lab.output.html_page import write_page
    from overheard_lab.output.subjects import stored_subject
    from overheard_lab.studies.exclusions import read_exclusions
    from overheard_lab.studies.tables import read_tables

    folder, found, lines = store_at(data), {}, []
    subject = stored_subject(folder)
    if world is None and (tables := read_tables(folder)):
        from overheard_lab.studies.report import figures, headline, page

        left_out = read_exclusions(folder, exclude or ())
        found = figures(left_out.applied(tables), coded or (), keep_inattentive=keep_inattentive)
        write_page(out, subject, lambda: page(found))
        lines = [*headline(found), *left_out.mismatch_lines()]
        found |= {"exclusions": asdict(left_out)} if exclude else {}
    elif coded or keep_inattentive or exclude:
        cause = "Leave out --world." if world else f"{folder} holds no study."
        raise Mistake(
            f"--coded, --exclude and --keep-inattentive are for a study's report. {cause}"
        )
    else:
        write_page(out, subject, lambda: overheard_lab.report.report(folder, world))
    show_result(as_json, {"out": str(out), **found}, [*lines, f"The report is in {out}."])
