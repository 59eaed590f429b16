"""`export`, `audit`, `why` and `report`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from overheard_cli.common import AsJson, Mistake
from overheard_cli.plain import show

if TYPE_CHECKING:
    from overheard_lab.studies.exclusions import Exclusions
    from overheard_server.store.source import Source

Stored = Annotated[
    str, typer.Argument(metavar="DIR", help="A data folder, in use or not, or a database's URL.")
]
OneWorld = Annotated[str | None, typer.Option(help="Only this one of the stored worlds.")]
Exclude = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="FILE", help="Prolific's export, or a list of ids to leave out. May be repeated."
    ),
]


def store_at(data: str) -> "Source":
    from overheard_server.store.source import source

    return source(data)


def _exclusions(folder: "Source", files: list[Path] | None) -> "Exclusions":
    from overheard_lab.studies.exclusions import Exclusions, read_exclusions

    return read_exclusions(folder, files) if files else Exclusions()


def _mismatches(exclusions: "Exclusions") -> list[str]:
    """For the researcher's eyes: they are in no page or table, since they name people."""
    headings = {
        "To be excluded, but not in the study (they withdrew, never consented, or are mistyped)": (
            exclusions.unmatched
        ),
        "Not in Prolific's export, and not excluded": exclusions.unlisted,
    }
    return [f"{heading}: {', '.join(ids)}" for heading, ids in headings.items() if ids]


def export(
    data: Stored,
    out: Annotated[Path, typer.Option(help="The folder to write the tables in.")],
    as_json: AsJson = False,
    identified: Annotated[
        bool,
        typer.Option("--identified", help="Add a table of a study's outside ids and codes."),
    ] = False,
    exclude: Exclude = None,
) -> None:
    """Write every world's tables, and a study's, as JSON Lines, CSV and an Excel workbook."""
    import overheard_lab.export

    folder = store_at(data)
    left_out = _exclusions(folder, exclude)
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
        show(*_mismatches(left_out))
    if "study" in manifest:
        show(f"{out / 'codebook.txt'} explains every column and question.")
    if manifest.get("synthetic"):
        show("SYNTHETIC: these data are from a rehearsal by bots, not from people.")
    if identified:
        show("identities.csv and identities.jsonl say who the participants are. Do not share them.")


def audit(data: Stored, world: OneWorld = None, as_json: AsJson = False) -> None:
    """Check that every quest was made of what its giver knew."""
    import overheard_lab.audit

    found = overheard_lab.audit.audit(store_at(data), world)
    if as_json:
        print(json.dumps({"ok": found.ok, **asdict(found)}))
    else:
        for failure in found.failures:
            show(f"Quest {failure.quest} ({failure.world}, step {failure.step}): {failure.message}")
        failed = len({(failure.world, failure.quest) for failure in found.failures})
        show(
            f"{found.quests - failed} of {found.quests} quests pass. With a reason: "
            f"{found.with_reason}. With one that the giver only heard of: {found.from_hearsay}."
        )
        if found.erased:
            show(f"With words that were erased, and so not checked: {found.erased}.")
    if not found.ok:
        raise typer.Exit(1)


def why(
    data: Stored,
    quest: Annotated[
        str | None,
        typer.Argument(metavar="[QUEST]", help="Its id, or the start of it. Leave out to list."),
    ] = None,
    world: OneWorld = None,
    as_json: AsJson = False,
) -> None:
    """Trace a quest's reason from the event, through each teller, to its giver."""
    from overheard_lab.why import explain, lines, list_quests
    from overheard_server.history.narration import clock

    if quest is not None:
        chain = explain(store_at(data), quest, world)
        if as_json:
            print(json.dumps(asdict(chain)))
        else:
            show(*lines(chain))
        return
    quests = list_quests(store_at(data), world)
    if as_json:
        print(json.dumps({"quests": [asdict(listed) for listed in quests]}))
        return
    several = len({listed.world for listed in quests}) > 1
    for q in quests:
        where = f"{q.world}  " if several else ""
        what = f"{q.title} ({q.giver.name} to {q.receiver.name})"
        show(f"{where}{q.id}  {clock(q.offered)}  {q.kind:<11}  {q.outcome:<9}  {what}")
    if not quests:
        show("No quest has been offered.")


def report(
    data: Stored,
    out: Annotated[Path, typer.Option(help="The file to write.")] = Path("report.html"),
    world: OneWorld = None,
    coded: Annotated[
        list[Path] | None,
        typer.Option(help="A study's coded free answers. Give it twice for two coders."),
    ] = None,
    keep_inattentive: Annotated[
        bool, typer.Option("--keep-inattentive", help="Keep those who failed an attention check.")
    ] = False,
    exclude: Exclude = None,
    as_json: AsJson = False,
) -> None:
    """Write one HTML page on a study's results, or on a world's quests, news and opinions."""
    import overheard_lab.report
    from overheard_lab.output.html_page import write_page
    from overheard_lab.output.subjects import stored_subject
    from overheard_lab.studies.tables import read_tables

    folder, found, lines = store_at(data), {}, []
    subject = stored_subject(folder)
    if world is None and (tables := read_tables(folder)):
        from overheard_lab.studies.report import figures, headline, page

        left_out = _exclusions(folder, exclude)
        found = figures(left_out.applied(tables), coded or (), keep_inattentive=keep_inattentive)
        write_page(out, subject, lambda: page(found))
        lines = [*headline(found), *_mismatches(left_out)]
        found |= {"exclusions": asdict(left_out)} if exclude else {}
    elif coded or keep_inattentive or exclude:
        cause = "Leave out --world." if world else f"{folder} holds no study."
        raise Mistake(
            f"--coded, --exclude and --keep-inattentive are for a study's report. {cause}"
        )
    else:
        write_page(out, subject, lambda: overheard_lab.report.report(folder, world))
    if as_json:
        print(json.dumps({"out": str(out), **found}))
    else:
        show(*lines, f"The report is in {out}.")
