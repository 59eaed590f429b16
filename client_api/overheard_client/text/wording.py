"""Filling in a message with words of any length."""

import re
from typing import Protocol

from overheard_client.things import Thing
from overheard_client.words import Catalogue, Noun

# Fluent takes nothing of over 2,500 characters, which a crowd's names or a typed line can pass.
_LONGEST = 200
_STAND_IN = re.compile("\x01(\\d+)\x01")


class Worded(Protocol):
    @property
    def catalogue(self) -> Catalogue: ...


def say(reader: Worded, id: str, /, **arguments: object) -> str:
    """A person, item or room stands for its bare name, and anything but a number for its `str`."""
    held: dict[str, str] = {}
    given: dict[str, str | float] = {}
    for name, value in arguments.items():
        if isinstance(value, Thing):
            value = Noun(value.name, value.gender)
        if isinstance(value, int | float):
            given[name] = value
        elif len(words := str(value)) > _LONGEST or not words.isprintable():
            given[name] = f"\x01{len(held)}\x01"
            held[str(len(held))] = words
        else:
            given[name] = value if isinstance(value, Noun) else words
    return _STAND_IN.sub(lambda it: held.get(it[1], ""), reader.catalogue.text(id, **given))
