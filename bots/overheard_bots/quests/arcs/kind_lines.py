"""Where the lines of each kind of quest are: in the catalogues, or else in an author's table."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from typing import Any

from overheard_bots.quests.arcs.kind_format import inherited
from overheard_bots.speech import Voice, with_written
from overheard_client.bot_lines import STORY_KEYS, VOICES, Place, story_id, story_messages
from overheard_client.words import Line, catalogue_for


class KindLines:
    """`own` has an author's tables. A key of one replaces all the shipped lines under that key."""

    def __init__(self, voice: Voice, own: Mapping[str, Mapping[str, Any]]) -> None:
        self._own, self._written = own, dict[str, str]()
        for name, table in own.items():
            self._written |= story_messages(name, table)
        self.catalogue = with_written(voice.catalogue, self._written)
        self._found: dict[tuple[str, Place], Sequence[Line]] = {}

    def versions(self, kind: str, *place: str | int) -> Sequence[Line]:
        if (kind, place) not in self._found:
            id, table = story_id(kind, place), self._own.get(kind)
            is_shipped = table is None or (inherited(kind, table) and place[0] not in table)
            is_there = id in (self.catalogue if is_shipped else self._written)
            self._found[kind, place] = self.catalogue.lines(id) if is_there else ()
        return self._found[kind, place]


def with_lines(name: str, shipped: Mapping[str, Any]) -> dict[str, Any]:
    """A shipped table with its English lines in it, as an author would have written them."""
    table, english = deepcopy(dict(shipped)), catalogue_for()
    for holder, key, place in _places(table) if table else ():
        if (id := story_id(name, place)) in english:
            holder[key] = [english.say(line, _as_slots(line)) for line in english.lines(id)]
    return table


def _places(table: dict[str, Any]) -> Iterator[tuple[dict[str, Any], str, Place]]:
    parts: list[tuple[dict[str, Any], Place]] = [(table, ())]
    parts += [(it, ("branches", name)) for name, it in table.get("branches", {}).items()]
    parts += [(it, ("twists", n)) for n, it in enumerate(table.get("twists", ()))]
    yield from ((part, key, (*within, key)) for part, within in parts for key in STORY_KEYS)
    voices: dict[str, Any] = {}
    yield from ((voices, voice, ("voices", voice)) for voice in VOICES)
    if voices:
        table["voices"] = voices


def _as_slots(line: Line) -> dict[str, str]:
    return {name: f"{{{name.replace('-', '.')}}}" for name in line.variables}
