"""Finding the person, item or room that some words mean."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from overheard_cli.errors import Mistake
from overheard_client import Agent, Item, Person, Room
from overheard_client.protocol.strings import name_key

Thing = Person | Item | Room
T = TypeVar("T", bound=Thing)
# A story can name anything that its teller has heard of.
_KNOWN: dict[str | None, type[Thing]] = {
    "known_person": Person,
    "known_item": Item,
    "known_room": Room,
}


def rooms(me: Agent) -> list[Room]:
    """Those explored, and those seen from next door."""
    return list(dict.fromkeys([*me.map, *(exit for room in me.map for exit in room.exits)]))


def in_view(me: Agent) -> list[Thing]:
    return [*me.room.people, *me.room.items, *me.inventory, *me.room.exits]


def choices(me: Agent, pick: str | None) -> Sequence[Thing]:
    """What a field can name, by where its schema says to pick from."""
    if pick in _KNOWN:
        near = [thing for thing in in_view(me) if isinstance(thing, _KNOWN[pick])]
        return [*near, *me.heard_of(_KNOWN[pick])]
    offered = me.trade.theirs.items if me.trade else []
    sought = [quest.item for quest in me.open_quests if quest.item]
    sources: dict[str | None, Sequence[Thing]] = {
        "exit": me.room.exits,
        "person": me.room.people,
        "floor_item": me.room.items,
        "own_item": me.inventory,
        "any_item": [*offered, *sought],
    }
    return sources.get(pick, ())


def match(words: str, things: Iterable[T]) -> T | None:
    """By the whole name, or else by the start of any word in it. Equal items are one choice."""
    key, listed = name_key(words), list(things)
    tests: tuple[Callable[[T], bool], ...] = (
        lambda thing: words == thing.id or key in (name_key(thing.name), name_key(thing.phrase)),
        lambda thing: f" {key}" in f" {name_key(thing.phrase)}".replace(" the ", " "),
    )
    for test in tests if key else ():
        found = [thing for thing in listed if test(thing)]
        names = list(dict.fromkeys(thing.name for thing in found))
        if len(names) > 1:
            raise Mistake(f"Which do you mean: {' or '.join(names[:6])}?")
        if found:
            return found[0]
    return None


def heard_of(me: Agent, words: str) -> Thing | None:
    """Something in view or on the map, or by its whole name anything that was heard of."""
    near = [*in_view(me), *rooms(me)]
    whole = (thing for thing in near if name_key(thing.name) == name_key(words))
    return next(whole, None) or me.find(words) or match(words, near)


def need(me: Agent, words: str) -> Thing:
    if thing := heard_of(me, words):
        return thing
    raise Mistake(f"You have not heard of {words!r}.")
