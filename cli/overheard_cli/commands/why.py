"""`overheard why`: trace how a quest's giver learnt its reason, or what came of a lie."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.printing import show_result
from overheard_cli.stores import store_at

if TYPE_CHECKING:
    from overheard_server.store.source import Source


def why(
    data: opt.Stored,
    id: Annotated[
        str | None,
        typer.Argument(
            metavar="ID", help="A quest's or a fact's, or the start of it. Leave out to list."
        ),
    ] = None,
    lies: Annotated[bool, typer.Option("--lies", help="List the lies, not the quests.")] = False,
    world: opt.OneWorld = None,
    as_json: opt.AsJson = False,
) -> None:
    """Trace a quest's reason back to the event, or follow a lie to what it caused."""
    from overheard_lab.why import explain, follow_lies, lie_lines, lines

    store = store_at(data)
    if id is None:
        (_list_lies if lies else _list_quests)(store, world, as_json)
    # Every fact's id begins so, and no quest's.
    elif lies or id.startswith("f"):
        found = follow_lies(store, id, world)
        show_result(as_json, asdict(found), lie_lines(found))
    else:
        chain = explain(store, id, world)
        show_result(as_json, asdict(chain), lines(chain))


def _list_quests(store: "Source", world: str | None, as_json: bool) -> None:
    from overheard_lab.why import list_quests
    from overheard_server.history.narration import clock

    quests = list_quests(store, world)
    several = len({listed.world for listed in quests}) > 1
    rows, width = [], max([11, *(len(q.kind) for q in quests)])
    for q in quests:
        where = f"{q.world}  " if several else ""
        what = f"{q.title} ({q.giver.name} to {q.receiver.name})"
        rows.append(
            f"{where}{q.id}  {clock(q.offered)}  {q.kind:<{width}}  {q.outcome:<11}  {what}"
        )
    show_result(as_json, {"quests": [*map(asdict, quests)]}, rows or ["No quest has been offered."])


def _list_lies(store: "Source", world: str | None, as_json: bool) -> None:
    from overheard_lab.why import list_lies
    from overheard_server.history.lie_story import headline
    from overheard_server.history.narration import clock

    lies = list_lies(store, world)
    several = len({lie.world for lie in lies}) > 1
    rows = []
    for lie in lies:
        where = f"{lie.world}  " if several else ""
        what = f"{headline(lie)} ({lie.outcome})"
        rows.append(f"{where}{lie.fact}  {clock(lie.time)}  {lie.way:<8}  {what}")
    show_result(as_json, {"lies": [*map(asdict, lies)]}, rows or ["Nobody has lied."])
