"""What agents think of each other, as they last wrote it in their note "opinions"."""

from collections.abc import Iterator
from typing import NamedTuple

import orjson

from overheard_server.world.state import World

NOTE = "opinions"
STRONGEST = 100


class Opinion(NamedTuple):
    agent: str
    about: str
    value: int


def opinions(world: World) -> Iterator[Opinion]:
    """A player can write anything in a note, so whatever is not an opinion is passed over."""
    for agent in world.agents:
        try:
            note = orjson.loads(world.personal.notes.get(agent, {}).get(NOTE, "{}"))
        except orjson.JSONDecodeError:
            continue
        for about, value in sorted(note.items()) if isinstance(note, dict) else ():
            somebody_else = about in world.agents and about != agent
            if somebody_else and type(value) is int and abs(value) <= STRONGEST:
                yield Opinion(agent, about, value)
