"""How a mistake in a kind of quest is placed and worded."""

from collections.abc import Collection
from difflib import get_close_matches

# The keys and list indexes that lead to a value.
Place = tuple[str | int, ...]
Mistake = tuple[Place, str]

_MOST_CHOICES = 12


def quote(word: object) -> str:
    return f'"{str(word)[:70]}"'


def near_miss(word: str, known: Collection[str], likeness: float = 0.6) -> str | None:
    spellings = {it.casefold(): it for it in known}
    close = get_close_matches(word.casefold(), spellings, 1, likeness)
    return spellings[close[0]] if close else None


def hint(word: str, known: Collection[str]) -> str:
    if meant := near_miss(word, known):
        return f"; did you mean {quote(meant)}?"
    return f"; the choices are {', '.join(known)}" if 0 < len(known) <= _MOST_CHOICES else ""


def unknown(what: str, word: str, known: Collection[str]) -> str:
    return f"unknown {what} {quote(word)}{hint(word, known)}"
