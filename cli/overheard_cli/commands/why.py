"""`overheard why`: trace how a quest's giver learnt its reason."""

from dataclasses import asdict
from typing import Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.printing import show_result
from overheard_cli.stores import store_at


def why(
    data: opt.Stored,
    quest: Annotated[
        str | None,
        typer.Argument(metavar="QUEST", help="Its id, or the start of it. Leave out to list."),
    ] = None,
    world: opt.OneWorld = None,
    as_json: opt.AsJson = False,
) -> None:
    """Trace a quest's reason from the event, through each teller, to its giver."""
    from overheard_lab.why import explain, lines, list_quests
    from overheard_server.history.narration import clock

    if quest is not None:
        chain = explain(store_at(data), quest, world)
        show_result(as_json, asdict(chain), lines(chain))
        return
    quests = list_quests(store_at(data), world)
    several = len({listed.world for listed in quests}) > 1
    rows = []
    for q in quests:
        where = f"{q.world}  " if several else ""
        what = f"{q.title} ({q.giver.name} to {q.receiver.name})"
        rows.append(f"{where}{q.id}  {clock(q.offered)}  {q.kind:<11}  {q.outcome:<9}  {what}")
    show_result(as_json, {"quests": [*map(asdict, quests)]}, rows or ["No quest has been offered."])
