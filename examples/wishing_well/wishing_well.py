"""An extension: one new action, and the fact that it makes."""

from typing import Literal

from overheard_server.extend import Action, Refused, Turn, fields, predicate, rule

PREDICATES = [
    predicate(
        "Wish",
        "agent target room blessing",
        "{agent} wished {target} {blessing} in {room}",
        blessing="word",
    )
]


class Wish(Action):
    """Make a wish for somebody here. Only they hear what you wished."""

    label = "Wish {target} {blessing}"
    type: Literal["wish"] = "wish"
    target: fields.PersonHere
    blessing: Literal["luck", "riches", "silence"]


@rule(Wish)
def wish(turn: Turn, action: Wish) -> None:
    me, target = turn.me, turn.person(action.target)
    if turn.world.name(me.room) != "Well Yard":
        raise Refused("no_well", "A wish needs a well.")
    turn.cool_down("wish", 10)
    onlookers = {agent: ["blessing"] for agent in turn.everyone(me.room)}
    turn.record(
        "Wish",
        [me.id, target.id],
        onlookers,
        agent=me.id,
        target=target.id,
        room=me.room,
        blessing=action.blessing,
    )
