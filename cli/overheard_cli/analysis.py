"""`export`, `audit`, `why` and `report`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from overheard_cli.common import AsJson, Mistake
from overheard_cli.plain import show

if TYPE_CHECKING:
    from overheard_server.store.source import Source

Stored = Annotated[
    str, typer.Argument(metavar="DIR", help="A data folder, in use or not, or a database's URL.")
]
OneWorld = Annotated[str | None, typer.Option(help="Only this one of the stored worlds.")]


def store_at(data: str) -> "Source":
    from overheard_server.store.source import source

    return source(data)


def export(
    data: Stored,
    out: Annotated[Path, typer.Option(help="The folder to write the tables in.")],
    as_json: AsJson = False,
    identified: Annotated[
        bool,
        typer.Option("--identified", help="Add a table of a study's outside ids and codes."),
    ] = False,
) -> None:
    """Write every world's tables, and a study's, as JSON Lines and CSV."""
    import overheard_lab.export

    manifest = overheard_lab.export.export(store_at(data), out, identified=identified)
    if as_json:
        print(json.dumps(manifest))
        return
    width = max(12, *map(len, manifest["tables"]))
    for name, table in manifest["tables"].items():
        show(f"{name:<{width}}{table['rows']:>12,}")
    show(f"The tables and their manifest are in {out}.")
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
    from overheard_lab.narration import clock
    from overheard_lab.why import explain, lines, list_quests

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
    as_json: AsJson = False,
) -> None:
    """Write one HTML page on a study's results, or on a world's quests, news and opinions."""
    from overheard_lab.report import write_page, write_report
    from overheard_lab.studies.tables import read_tables

    folder, found, lines = store_at(data), {}, []
    if world is None and (tables := read_tables(folder)):
        from overheard_lab.studies.report import figures, headline, page

        found = figures(tables, coded or (), keep_inattentive=keep_inattentive)
        write_page(out, lambda: page(found))
        lines.append(headline(found))
    elif coded or keep_inattentive:
        cause = "Leave out --world." if world else f"{folder} holds no study."
        raise Mistake(f"--coded and --keep-inattentive are for a study's report. {cause}")
    else:
        write_report(folder, out, world)
    if as_json:
        print(json.dumps({"out": str(out), **found}))
    else:
        show(*lines, f"The report is in {out}.")
