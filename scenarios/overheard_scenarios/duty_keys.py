"""The keys of rooms, items, stations and factions in a duty. The bots check all else about it."""

from collections.abc import Iterator, Mapping
from typing import Any

from overheard_client.protocol.strings import name_key

# As a room: where the member starts.
HOME = "$home"
# What each key of a duty names, and what follows each word of a condition.
_KEYS = {"item": "item", "station": "station"} | dict.fromkeys(
    ("room", "rooms", "from", "to"), "room"
)
_WORDS = {"in": "room", "sees": "faction", "carrying": "item or tag"}


def _texts(value: object) -> list[tuple[tuple[int, ...], str]]:
    """A list of one may be written without its brackets."""
    entries = (
        [((n,), it) for n, it in enumerate(value)] if isinstance(value, list) else [((), value)]
    )
    return [(place, name_key(it)) for place, it in entries if isinstance(it, str)]


def references(duty: object) -> Iterator[tuple[tuple[str | int, ...], str, str]]:
    """The place of each within the duty, what it is the key of, and the key."""
    if not isinstance(duty, dict):
        return
    for key, kind in _KEYS.items():
        for place, text in _texts(duty.get(key)):
            yield (key, *place), kind, text
    for place, text in _texts(duty.get("when")):
        word, _, rest = text.removeprefix("not ").partition(" ")
        if word in _WORDS and rest:
            yield ("when", *place), _WORDS[word], rest


def with_names(duty: Any, rooms: Mapping[str, str], stations: Mapping[str, str]) -> Any:
    """A bot knows rooms and stations only by their names, and items by their keys."""
    if not isinstance(duty, dict):
        return duty
    named: dict[Any, Any] = {
        key: list(it) if isinstance(it, list) else it for key, it in duty.items()
    }
    for (key, *within), kind, text in references(duty):
        name = {"room": rooms, "station": stations}.get(kind, {}).get(text, text)
        holder, slot = (named[key], within[0]) if within else (named, key)
        holder[slot] = name_key(holder[slot]).removesuffix(text) + name
    return named
