"""Finding a world's names in its quests' words, and comparing sentences without them."""

import re

from overheard_client.words.nouns import capital, with_article
from overheard_server.world.records import Item
from overheard_server.world.state import World

BLANK = "_"
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+|(?<=[.!?][\"'\u2019\u201d])\s+")


def _any_of(words: set[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


class Names:
    """It goes by the words as they are read, so a name counts whether or not it was a mention."""

    def __init__(self, world: World) -> None:
        sorts = (world.sort_of(Item("", sort)).name for sort in world.scenario.items)
        names = {*map(world.name, (*world.agents, *world.index.rooms)), *sorts}
        articles = {with_article(it.article, "") for it in world.scenario.rooms.values()}
        articles |= {with_article(it.article, "") for it in world.scenario.items.values()}
        any_article = _any_of({*articles, *map(capital, articles)})
        self._name = re.compile(rf"(?<!\w)(?:{any_article})?({_any_of(names)})(?!\w)")
        # From the source, since formatting the list would contract it.
        listing = world.catalogue.sources["contractions"]
        pairs = (it.partition("=") for it in listing.split(","))
        self._apart = {
            case(together.strip()): case(apart.strip())
            for apart, _, together in pairs
            for case in (str, capital)
        }

    def within(self, text: str) -> list[str]:
        return self._name.findall(text)

    def sentences(self, text: str) -> list[str]:
        """With a blank for each name and number. "Del" is "de el", whose article goes too."""
        apart = re.sub(r"\w+", lambda word: self._apart.get(word[0], word[0]), text)
        blanked = re.sub(r"\d+", BLANK, self._name.sub(BLANK, apart))
        return [sentence for sentence in _BETWEEN_SENTENCES.split(blanked) if sentence]
