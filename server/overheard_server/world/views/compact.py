"""Drafts as the parts of compact updates, which `overheard_client.protocol.compact` reads."""

from typing import Any

from overheard_client.protocol.compact import CAME, DROPPED, TOOK, WENT
from overheard_server.world.records import Agent
from overheard_server.world.state import World
from overheard_server.world.views import games, parts

# The predicates of a step's facts, and the room's one edit.
_DEEDS = {
    ("Move", "left"): WENT,
    ("Move", "arrived"): CAME,
    ("Pickup", "taken"): TOOK,
    ("Drop", "LocatedIn", "landed"): DROPPED,
}


def part(world: World, room: str, edits: dict[str, Any], facts: list[Any], now: float) -> Any:
    """What a room's bystanders see of one step."""
    kind = _DEEDS.get((*[copy["predicate"] for copy in facts], *edits))
    if kind is not None and (deed := _deed(kind, world, room, edits, facts, now)):
        return deed
    return {"now": now, **edits, "facts": facts} if facts else {"now": now, **edits}


def _deed(
    kind: int, world: World, room: str, edits: dict[str, Any], facts: list[Any], now: float
) -> list[Any] | None:
    """None unless the reader would make exactly this of it. An extension can record any fact."""
    (first, *more), [[subject, *others]] = facts, edits.values()
    if others or len(first) != 3 or (terms := first["terms"])["time"] != now:
        return None
    deed = [kind, first["id"], now, agent := terms["agent"]]
    if kind in (WENT, CAME):
        way, exits = (terms["origin"], terms["room"]), world.index.exits[room]
        here, other = way if kind == WENT else way[::-1]
        if here != room or other not in exits or agent != (subject["id"] if kind else subject):
            return None
        return [*deed, exits.index(other), subject["rank"]] if kind else [*deed, exits.index(other)]
    item, quantity = terms["item"], terms["quantity"]
    if kind == TOOK:
        return [*deed, item, quantity] if (terms["room"], item) == (room, subject) else None
    sighting = {"time": now, "item": item, "room": room, "quantity": quantity}
    is_plain = (terms["room"], item, quantity) == (room, subject["id"], subject["quantity"])
    if is_plain and (len(more[0]), more[0]["terms"], more[0].get("seen")) == (4, sighting, now):
        return [*deed, item, quantity, more[0]["id"], subject["name"]]
    return None


def room_at(world: World, agent: Agent) -> dict[str, Any]:
    """Who and what is in a room whose place the reader has."""
    # By id, since the order in which they came is not to be seen.
    room, agents, people = agent.room, world.agents, sorted(world.occupants[agent.room])
    at = {
        "ranks": {id: agents[id].rank for id in people if agents[id].rank},
        "items": parts.items_in(world, room),
        "groups": parts.groups(world, room),
        "matches": [games.match(world, match) for match in world.matches_in(room)],
    }
    return {"id": room, "people": people} | {name: it for name, it in at.items() if it}


def own_move(world: World, agent: str, room: str, copy: Any, now: float) -> list[Any] | None:
    """As a part, if the copy is of this agent's walk out of that room."""
    is_move = copy["predicate"] == "Move"
    return _deed(WENT, world, room, {"left": [agent]}, [copy], now) if is_move else None


def with_repeats_numbered(entries: list[Any]) -> list[list[Any]]:
    """For one message. A part that it has already is replaced by its number among the parts."""
    numbers: dict[int, int] = {}
    numbered = []
    for agent, *own in entries:
        numbered.append(entry := [agent])
        for it in own:
            if (number := numbers.get(id(it))) is None:
                numbers[id(it)] = len(numbers)
                entry.append(it)
            else:
                entry.append(number)
    return numbered
