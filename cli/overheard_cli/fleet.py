"""`bots`."""

from typing import Annotated

import typer

from overheard_cli import common
from overheard_cli.common import DEFAULT_DATA, DEFAULT_URL, Data, Key, Mistake, ScenarioName, Url


def bots(
    scenario: ScenarioName = None,
    url: Url = DEFAULT_URL,
    data: Data = DEFAULT_DATA,
    key: Key = None,
    only: Annotated[
        list[str] | None, typer.Option(help="Run only this name, role or faction. Repeatable.")
    ] = None,
    world: common.World = None,
) -> None:
    """Run a scenario's cast, or part of it, against a server."""
    from overheard_bots.cast import run_cast
    from overheard_client import Refused, connect
    from overheard_client.protocol.text import name_key
    from overheard_lab.launch import cast_parts

    town = common.load(scenario)
    labels = {m.name: {name_key(m.name), m.role, m.faction} for m in town.cast}
    for wanted in only or ():
        if not any(name_key(wanted) in known for known in labels.values()):
            raise Mistake(f"{town.name}'s cast has no name, role or faction {wanted!r}.")
    chosen = {name_key(wanted) for wanted in only or ()}
    parts = cast_parts(town, common.operator_key(key, data))
    parts = [part for part in parts if not chosen or chosen & labels[part.name]]
    if not parts:
        raise Mistake(f"{town.name} has no cast.")

    async def run() -> None:
        async with connect(url) as client:
            there = (await client.about(world))["name"]
            if name_key(there) != name_key(town.name):
                raise Mistake(f"{url} is serving {there}, not {town.name}. Name its scenario.")
            print(f"{len(parts)} bots are joining {there}. Ctrl-C stops them.", flush=True)
            try:
                await run_cast(client, parts, world)
            except Refused as refusal:
                if refusal.code != "wrong_password":
                    raise
                raise Mistake("The server did not accept that operator's key.") from None

    common.run_until_stopped(run())
