"""A bot's voice: the lines of speech.ftl and quests.ftl, and its own versions of them."""

from collections.abc import Mapping, Sequence
from copy import copy
from random import Random
from typing import Any

from overheard_client.bot_lines import LIKE, PLAIN, line_id, line_source, voice_messages
from overheard_client.words import Catalogue, Line, capital
from overheard_client.words.catalogue import Argument
from overheard_client.words.sources import variable

# Versions with `{slots}`, by the key of their line.
Lines = Mapping[str, Sequence[str]]


def with_written(catalogue: Catalogue, written: Mapping[str, str]) -> Catalogue:
    """An author's lines replace the game's, but not the world's messages, which translate them."""
    return catalogue.under({id: it for id, it in written.items() if id not in catalogue.own})


class Voice:
    """`names` are the voices in which it looks for a line, in turn."""

    def __init__(self, catalogue: Catalogue, settings: Any, rng: Random) -> None:
        name, tables = settings.voice, settings.voices
        like = str(tables.get(name, {}).get(LIKE, PLAIN)).strip().casefold()
        self.names = tuple(dict.fromkeys((name, like, PLAIN)))
        written: dict[str, str] = {}
        for voice in self.names:
            written |= voice_messages(voice, tables.get(voice, {}))
        own = {key: line_source(it) for key, it in settings.lines.items()} | settings.messages
        private = {line_id(key, name): it for key, it in own.items()}
        self.catalogue = with_written(catalogue, written).under(private)
        self._last: dict[str, Line] = {}
        self._rng = rng

    def adding(self, written: Mapping[str, str]) -> "Voice":
        """The same voice with further messages, which keeps its own track of what it last said."""
        voice = copy(self)
        voice.catalogue, voice._last = with_written(self.catalogue, written), {}
        return voice

    def versions(self, key: str) -> Sequence[Line]:
        return self.catalogue.lines(
            self.catalogue.first_of(*(line_id(key, it) for it in self.names))
        )

    def line(self, key: str, **slots: object) -> str:
        """One version of the line, never the same twice running, with objects as mentions."""
        given = {variable(name): it for name, it in slots.items() if it is not None}
        versions = self.versions(key)
        usable = [it for it in versions if given.keys() >= {*it.variables}] or versions
        fresh = [it for it in usable if it != self._last.get(key)]
        chosen = self._last[key] = self._rng.choice(fresh or usable)
        arguments = {name: _argument(given[name]) for name in chosen.variables if name in given}
        return capital(self.catalogue.say(chosen, arguments))


def _argument(value: object) -> Argument:
    value = getattr(value, "mention", value)
    return value if isinstance(value, Argument) else str(value)
