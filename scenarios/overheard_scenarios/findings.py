"""Collects the mistakes in one file, leaving out those that only follow from another."""

import copy
import difflib
from collections.abc import Collection
from functools import cache

from overheard_scenarios.model import KEY_LENGTH, Scenario, Table
from overheard_scenarios.problems import Place, Problem, ScenarioError, quote, show_place
from overheard_scenarios.toml_lines import line_numbers

MOST_PROBLEMS = 100
_MOST_CHOICES = 10
# Pairs of characters compared, so that many typos among many rooms cannot take quadratic time.
_GUESSING_BUDGET = 5_000_000


class Findings:
    """Places are given with normalised keys, and reported as the author spelled them."""

    # Where the keys of the outermost table go.
    top = "at the top of the file, above every [table]"

    def __init__(self, text: str, origin: str, outermost: type[Table] = Scenario) -> None:
        self.outermost = outermost
        # Where that table is in the file. Places are given from there.
        self._root: Place = ()
        self._text, self._origin = text, origin
        # The text is scanned only once there is a mistake to place.
        self._lines = cache(line_numbers)
        self._found: dict[tuple[Place, str], None] = {}
        self._spellings: dict[Place, str] = {}
        self._broken: set[Place] = set()
        self._guesses: dict[tuple[str, str], str | None] = {}
        self._budget = _GUESSING_BUDGET

    def for_overrides(self, root: Place) -> "Findings":
        """Takes the places of a scenario, and reports them under `root` in this study's file."""
        within = copy.copy(self)
        within.outermost, within.top, within._root = Scenario, "directly under `overrides`", root
        # Another scenario has other words to guess among.
        within._guesses, within._budget = {}, _GUESSING_BUDGET
        return within

    def note_spelling(self, place: Place, written: str) -> None:
        if place[-1] != written:
            self._spellings[self._root + place] = written

    def mark_broken(self, place: Place) -> None:
        """Marks a value as reported and replaced, so that nothing more is said about it."""
        self._broken.add(self._root + place)

    def intact(self, *place: str | int) -> bool:
        """Whether the value here is the author's own, and not a replacement."""
        place = self._root + place
        return not self._broken or all(
            place[:end] not in self._broken for end in range(1, len(place) + 1)
        )

    def is_whole(self, section: str) -> bool:
        """Whether nothing in this section has been replaced."""
        place = (*self._root, section)
        return all(broken[: len(place)] != place for broken in self._broken)

    def has_any_in(self, section: str) -> bool:
        written = self._written((section,))
        return any(place[: len(written)] == written for place, _ in self._found)

    def line(self, place: Place) -> int:
        return self._line_of(self._written(place))

    def add(self, place: Place, cause: str, *, key: str | None = None) -> None:
        """Records a mistake at a place, or at a key of that table that has no normalised form."""
        if not self.intact(*place):
            return
        written = self._written(place) + (() if key is None else (key,))
        if len(self._found) == MOST_PROBLEMS and (written, cause) not in self._found:
            more = f"there are more mistakes than these {MOST_PROBLEMS}"
            raise ScenarioError([*self.problems(), Problem(self._origin, None, "", more)])
        self._found[written, cause] = None

    def guess(self, kind: str, word: str, known: Collection[str]) -> str | None:
        """The nearest of the known words of this kind, if any is near."""
        if (kind, word) not in self._guesses and self._budget > 0 and len(word) <= KEY_LENGTH:
            self._budget -= (len(word) + 1) * sum(map(len, known))
            close = difflib.get_close_matches(word, known, n=1)
            self._guesses[kind, word] = close[0] if close else None
        return self._guesses.get((kind, word))

    def hint(self, kind: str, word: str, known: Collection[str]) -> str:
        """What to add to the report of an unknown word."""
        if guess := self.guess(kind, word, known):
            return f"; did you mean {quote(guess)}?"
        if not known:
            return f"; the {self.outermost.__name__.lower()} has none"
        return f"; the choices are {', '.join(known)}" if len(known) <= _MOST_CHOICES else ""

    def unknown(self, kind: str, word: str, known: Collection[str]) -> str:
        return f"unknown {kind} {quote(word)}{self.hint(kind, word, known)}"

    def problems(self) -> list[Problem]:
        problems = [
            Problem(self._origin, self._line_of(place), show_place(place), cause)
            for place, cause in self._found
        ]
        return sorted(problems, key=lambda problem: problem.line or 0)

    def _line_of(self, written: Place) -> int:
        """If the place is absent, that of the nearest table around it."""
        lines = self._lines(self._text)
        while written and written not in lines:
            written = written[:-1]
        return lines.get(written, 1)

    def _written(self, place: Place) -> Place:
        place = self._root + place
        return tuple(self._spellings.get(place[: n + 1], part) for n, part in enumerate(place))
