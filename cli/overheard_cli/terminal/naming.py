"""Finding the person, item or room that some words mean."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from overheard_cli.errors import Mistake
from overheard_client import Agent, Item, Person, Room
from overheard_client.protocol.strings import name_key
from overheard_client.text.typed_words import plain_key, typed_words
from overheard_client.text.views import either
from overheard_client.text.wording import say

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


def match(me: Agent, words: str, things: Iterable[T]) -> T | None:
    """By the whole name, or else by the start of any word in it. Equal items are one choice."""
    key, plain, listed = name_key(words), plain_key(words), list(things)
    tests: tuple[Callable[[T], bool], ...] = (
        lambda thing: words == thing.id or key in (name_key(thing.name), name_key(thing.phrase)),
        lambda thing: _is_called(thing, plain),
        lambda thing: f" {plain}" in f" {plain_key(thing.name)}",
    )
    for test in tests if plain else ():
        found = [thing for thing in listed if test(thing)]
        names = list(dict.fromkeys(thing.name for thing in found))
        if len(names) > 1:
            raise Mistake(say(me, "terminal-which-name", names=either(me, names[:6])))
        if found:
            return found[0]
    return None


def _is_called(thing: Thing, plain: str) -> bool:
    return plain in (plain_key(thing.name), plain_key(thing.phrase))


def find(me: Agent, words: str) -> Thing | None:
    """Anything that was heard of, by its whole name."""
    plain = plain_key(words)
    known = (thing for kind in _KNOWN.values() for thing in me.heard_of(kind))
    return me.find(words) or next((thing for thing in known if _is_called(thing, plain)), None)


def without_fillers(me: Agent, words: str) -> str:
    """As in "go to the market". A name may itself begin with such a word."""
    typed = typed_words(me.catalogue)
    first, _, rest = words.partition(" ")
    while rest and plain_key(first) in typed.fillers | typed.place_fillers and not find(me, words):
        words = rest
        first, _, rest = words.partition(" ")
    return words


def heard_of(me: Agent, words: str) -> Thing | None:
    """Something in view or on the map, or by its whole name anything that was heard of."""
    near = [*in_view(me), *rooms(me)]
    whole = (thing for thing in near if name_key(thing.name) == name_key(words))
    return next(whole, None) or find(me, words) or match(me, words, near)


def need(me: Agent, words: str) -> Thing:
    if thing := heard_of(me, words):
        return thing
    raise Mistake(say(me, "terminal-not-heard-of", typed=words))
