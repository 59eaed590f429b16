"""The words that a player types, in the world's language and in English."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from overheard_client.protocol.strings import name_key
from overheard_client.words import Catalogue, catalogue_for
from overheard_client.words.sources import slug

Kind = Literal["command", "field", "word", "kind"]


def plain_key(text: str) -> str:
    """Equal for words that differ only in case or accents."""
    letters = unicodedata.normalize("NFD", name_key(text))
    # Only these marks are accents. Other scripts' are vowels.
    return "".join(it for it in letters if not "\u0300" <= it <= "\u036f")


class TypedWords:
    """The code knows each by a key, such as "turn_in". typed.ftl has the names."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogues = own, english = catalogue, catalogue_for()
        self._names: dict[tuple[Kind, str], list[str]] = {}
        self._synonyms: list[dict[str, str]] = []
        for it in own, english:
            pairs = (pair.partition("=") for pair in it.text("typed-synonyms").split(","))
            self._synonyms.append({plain_key(word): plain_key(name) for word, _, name in pairs})
        sums = self._listed("money", amount=1) | self._listed("money", amount=2)
        self.currency = {word for word in sums if not word.isdecimal()}
        self.fillers = self._listed("typed-fillers") | self.currency
        self.place_fillers = self._listed("typed-place-fillers")

    def name(self, kind: Kind, key: str) -> str:
        """As help and completion show it."""
        return self._both(kind, key)[0]

    def is_english(self, kind: Kind, key: str) -> bool:
        return len({*self._both(kind, key)}) == 1

    def meant(self, kind: Kind, typed: str, keys: Iterable[str]) -> str | None:
        """A key itself comes first, so that no translation can hide a documented word."""
        keys, word = list(keys), plain_key(typed)
        if (key := next((it for it in keys if name_key(it) == name_key(typed)), None)) is not None:
            return key
        for spelling in self.spellings(word):
            for language in (0, 1):
                for key in keys:
                    if plain_key(self._both(kind, key)[language]) == spelling:
                        return key
        return None

    def means(self, typed: str, word: str) -> bool:
        return self.meant("word", typed, [word]) is not None

    def spellings(self, typed: str) -> list[str]:
        """Its plain key, and those of what it is a synonym of."""
        word = plain_key(typed)
        return [word, *(table[word] for table in self._synonyms if word and word in table)]

    def _both(self, kind: Kind, key: str) -> list[str]:
        if (kind, key) not in self._names:
            id = f"typed-{kind}-{slug(key)}"
            self._names[kind, key] = [
                "_".join(it.text(id).split()) if id in it else key for it in self._catalogues
            ]
        return self._names[kind, key]

    def _listed(self, id: str, **arguments: int) -> set[str]:
        texts = (it.text(id, **arguments) for it in self._catalogues)
        return {word for text in texts for word in plain_key(text).split()}


@lru_cache(maxsize=16)
def typed_words(catalogue: Catalogue) -> TypedWords:
    return TypedWords(catalogue)
