"""The extension that an evening's world has, beside the rules of any town with lies."""

from typing import Literal

from overheard_server.extend import Action, Turn, fields, move_item, predicate, rule
from overheard_server.world import changes as c

# Only an item with this tag catches the eye.
NOTABLE = "notable"
_TRACES = ("Concealed", "Tampered", "Assault")

PREDICATES = [
    predicate(
        "Lingered",
        "agent room period item",
        "{agent} spent half-hour {period} in {room}[, near {item}]",
        period="number",
    ),
    predicate("Concealed", "agent item room", "{agent} hid {item} in {room}"),
    predicate("Tampered", "agent item room", "{agent} did mischief with {item} in {room}"),
]


class Linger(Action):
    """Settle here for this half-hour, where the whole room sees you."""

    type: Literal["linger"] = "linger"


class Conceal(Action):
    """Hide something here, where only a search will find it."""

    type: Literal["conceal"] = "conceal"
    item: fields.OwnItem


class Tamper(Action):
    """Use something up in doing mischief here."""

    type: Literal["tamper"] = "tamper"
    item: fields.OwnItem


class Search(Action):
    """Find out what was done here and when, though not by whom."""

    type: Literal["search"] = "search"


@rule(Linger)
def linger(turn: Turn, _: Linger) -> None:
    world, me = turn.world, turn.me
    notable = (it.id for it in world.items_in(me.room) if NOTABLE in world.sort_of(it).tags)
    turn.record(
        "Lingered",
        turn.everyone(me.room),
        agent=me.id,
        room=me.room,
        period=int(turn.now * 2 // turn.rules.seconds_per_hour),
        item=next(notable, None),
    )


@rule(Conceal)
def conceal(turn: Turn, action: Conceal) -> None:
    _use_up(turn, "Concealed", action.item)


@rule(Tamper)
def tamper(turn: Turn, action: Tamper) -> None:
    _use_up(turn, "Tampered", action.item)


def _use_up(turn: Turn, deed: str, item: str) -> None:
    me = turn.me
    turn.record(deed, turn.everyone(me.room), agent=me.id, item=item, room=me.room)
    move_item(turn, turn.own_item(item), None)


@rule(Search)
def search(turn: Turn, _: Search) -> None:
    turn.need_power("confiscate", turn.world.catalogue.text("law-cannot-search"))
    knowledge = turn.world.knowledge
    for fact in knowledge.by_id.values():
        is_real = not fact.author
        if is_real and fact.predicate.name in _TRACES and turn.me.room in fact.values:
            turn.add(c.Learned(turn.me.id, fact.id, fact.predicate.mask(["agent"]), None, None))
