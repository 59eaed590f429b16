"""An interaction is an action and the kind of thing that it is done to."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from overheard_client import Agent, Item, Person
from overheard_client.agent import as_ids

# What an action is done to, where it names several things.
_TARGETS = ("target", "item", "to", "quest", "station")
# These teach nothing about the kind of quest that they end.
_REFUSALS = ("decline_quest", "abandon_quest", "withdraw_quest")
KINDS_OF_PERSON = ("civilian", "ally", "own leader", "rival", "rival leader")


class Interaction(NamedTuple):
    action: str
    target: str = ""


def kind_of_person(me: Agent, person: Person) -> str:
    if person.faction is None:
        return "civilian"
    if person.faction == me.faction:
        return "own leader" if person.leader else "ally"
    return "rival leader" if person.leader else "rival"


def is_banned(me: Agent, item: Item) -> bool:
    return me.laws.is_banned(item.id, me.laws.all)


def kind_of_item(me: Agent, item: Item) -> str:
    return "gold" if item.sort == "gold" else "contraband" if is_banned(me, item) else "lawful item"


def _kinds_in_view(me: Agent) -> dict[str, str]:
    room = me.room
    return {
        **{person.id: kind_of_person(me, person) for person in room.people},
        **{item.id: kind_of_item(me, item) for item in (*room.items, *me.inventory)},
        **{beyond.id: "room" for beyond in room.exits},
        **{station.id: station.name for station in room.stations},
        **{quest.id: f"{quest.kind} quest" for quest in me.open_quests},
    }


def interactions(me: Agent, actions: list[Mapping[str, Any]]) -> list[Interaction]:
    """What each of these actions would be, as the agent sees things now."""
    kinds = _kinds_in_view(me)

    def one(action: Mapping[str, Any]) -> Interaction:
        if action["type"] in _REFUSALS:
            return Interaction(action["type"])
        if action["type"] == "drop" and not action.get("item"):
            return Interaction("drop", "gold")
        # A quest is what is turned in, whatever item proves it.
        names = ("quest",) if action["type"] == "turn_in" else (*_TARGETS, *action)
        ids = (as_ids(action.get(name)) for name in names)
        target = next((kinds[id] for id in ids if isinstance(id, str) and id in kinds), "")
        return Interaction(action["type"], target)

    return [one(action) for action in actions]
