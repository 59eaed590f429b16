"""Finding a world's names in its quests' words, and comparing sentences without them."""

import re

from overheard_server.world.records import Item
from overheard_server.world.state import World

BLANK = "_"
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+|(?<=[.!?][\"'\u2019\u201d])\s+")


class Names:
    """It goes by the words as they are read, so a name counts whether or not it was a mention."""

    def __init__(self, world: World) -> None:
        sorts = (world.sort_of(Item("", sort)).name for sort in world.scenario.items)
        names = {*map(world.name, (*world.agents, *world.index.rooms)), *sorts}
        any_name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        self._name = re.compile(rf"(?<!\w)(?:[Tt]he )?({any_name})(?!\w)")

    def within(self, text: str) -> list[str]:
        return self._name.findall(text)

    def sentences(self, text: str) -> list[str]:
        """With a blank for each name and number."""
        blanked = re.sub(r"\d+", BLANK, self._name.sub(BLANK, text))
        return [sentence for sentence in _BETWEEN_SENTENCES.split(blanked) if sentence]
