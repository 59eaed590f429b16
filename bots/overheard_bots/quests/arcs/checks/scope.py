"""The names that have a value at one point of a kind, and what each stands for."""

from dataclasses import dataclass, field, replace

from overheard_bots.quests.arcs.checks.mistakes import hint, quote, unknown
from overheard_bots.quests.arcs.checks.vocabulary import Vocabulary
from overheard_bots.quests.arcs.names import FACT_PARTS, GROUPS

THINGS = ("agent", "item", "room")
# What a name can stand for. The parts of one can also be numbers, words and groups.
NAMEABLE = (*THINGS, "fact")
GROUP = "group"
_PARTS = {"agent": {"room": "room"}, "item": {"room": "room", "holder": "agent"}}
_FACT_PART_SORTS = {"tellers": GROUP, "when": "word"}


class NameMistake(Exception):
    """Its argument is the cause."""


@dataclass
class Sort:
    """What a name stands for, once that is known. All that must agree share one."""

    word: str | None = None

    def agree(self, other: "Sort", path: str) -> None:
        if self.word and other.word and self.word != other.word:
            raise NameMistake(f"${path} is {in_words(self.word)}, not {in_words(other.word)}")
        self.word = other.word = self.word or other.word


def in_words(sort: str) -> str:
    return {"agent": "a person", "item": "an item"}.get(sort, f"a {sort}")


@dataclass
class Scope:
    """`sure` has the names and parts that a line can always show."""

    vocabulary: Vocabulary
    sorts: dict[str, Sort] = field(default_factory=dict)
    sure: set[str] = field(default_factory=set)

    def copy(self) -> "Scope":
        return replace(self, sorts={**self.sorts}, sure={*self.sure})

    def is_new(self, path: str) -> bool:
        return "." not in path and path not in self.sorts and path not in GROUPS

    def add(self, name: str, sort: Sort, is_sure: bool = True) -> None:
        if not self.is_new(name):
            raise NameMistake(f"the name {quote(name)} has a value already; choose another")
        self.sorts[name] = sort
        if is_sure:
            self.sure.add(name)
        if not name.isidentifier():
            raise NameMistake(f"a name is one word, such as thief, and not {quote(name)}")
        if sort.word not in (None, *NAMEABLE):
            what, sort.word = in_words(str(sort.word)), None
            raise NameMistake(f"a name stands for a person, item, room or fact, and not {what}")

    def sort_of(self, path: str) -> Sort:
        name, *parts = path.split(".")
        if self.is_new(name):
            raise NameMistake(f"nothing gives {quote(name)} a value by now{hint(name, self.sorts)}")
        sort = self.sorts.get(name) or Sort(GROUP)
        for part in parts:
            if sort.word is None:
                return Sort()
            known = self._parts(sort.word)
            if part not in known:
                raise NameMistake(unknown(f"part of {in_words(sort.word)}:", part, known))
            sort = Sort(known[part])
        return sort

    def _parts(self, sort: str) -> dict[str, str]:
        if sort != "fact":
            return _PARTS.get(sort, {})
        terms = {term: min(sorts) for term, sorts in self.vocabulary.terms().items()}
        plain = {term: it for term, it in terms.items() if it not in ("quest", "question")}
        return plain | {part: _FACT_PART_SORTS.get(part, "agent") for part in FACT_PARTS}
