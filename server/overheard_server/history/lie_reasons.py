"""Why a bot lied, as it wrote in its note "lie" just before."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import orjson


class Reason(NamedTuple):
    """`word` is such as "frame". `why` is a sentence, which names people as `{ID}`."""

    word: str
    why: str


class Reasons:
    """Made from each note's step, author and text. Whatever is not a reason is passed over."""

    def __init__(self, notes: Iterable[tuple[int, str, str]] = ()) -> None:
        self._given: defaultdict[tuple[str, str], list[tuple[int, Reason]]] = defaultdict(list)
        for step, author, text in sorted(notes):
            try:
                note = orjson.loads(text)
            except orjson.JSONDecodeError:
                continue
            if isinstance(note, dict):
                fact, word, why = note.get("fact"), note.get("reason"), note.get("why", "")
                if isinstance(fact, str) and isinstance(word, str) and isinstance(why, str):
                    self._given[author, fact].append((step, Reason(word, why)))

    def before(self, step: int, author: str, fact: str) -> Reason | None:
        """The last that this author gave for a lie about this fact."""
        given = self._given.get((author, fact), [])
        return next((reason for written, reason in reversed(given) if written < step), None)
