"""Master facts, and copies of them.

A mask is a set of bits, one for each term in the predicate's order.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any, cast

from overheard_client.protocol.messages import FactCopy, PredicateSpec, Term, Version
from overheard_client.protocol.patterns import named_ids

SIGHTING = "LocatedIn"
TIME_BIT = 1


# Pairs of a mask and its agents. Once unpacked, a pair is a list.
Witnesses = list[tuple[int, list[int]]]


class Predicate:
    """A predicate's declaration, with its terms as bits."""

    def __init__(self, spec: PredicateSpec) -> None:
        self.spec = spec
        self.name = spec["name"]
        self.kinds = spec["terms"]
        self.bits = {term: 1 << position for position, term in enumerate(self.kinds)}
        self.fact_terms = [term for term, kind in self.kinds.items() if kind == "fact"]
        self.embeds = bool(self.fact_terms) or "question" in self.kinds
        self.numbers = [term for term, kind in self.kinds.items() if kind == "number"]
        self.quotes = self.kinds.get("said") == "said"
        self._naming = [t for t, kind in self.kinds.items() if kind not in ("fact", "word", "time")]

    def mask(self, terms: Iterable[str]) -> int:
        hidden = set(terms)
        # What was said of a cited fact is a secret whenever that fact is.
        if self.quotes and "fact" in hidden:
            hidden.add("said")
        return sum(self.bits[term] for term in hidden)

    def mask_of_all_but(self, terms: Mapping[str, object]) -> int:
        return sum(bit for term, bit in self.bits.items() if term not in terms)

    def is_optional(self, term: str) -> bool:
        """Whether an event may lack it."""
        return term in self.spec.get("optional", ())

    def masked(self, mask: int) -> list[str]:
        return [term for term, bit in self.bits.items() if mask & bit]

    def named(self, copy: FactCopy) -> list[str]:
        """The people, things, rooms and quests that the copy shows."""
        found = [copy["source"]] if "source" in copy else []
        for value in map(copy["terms"].get, self._naming):
            if isinstance(value, str):
                found.append(value)
            elif isinstance(value, dict):
                found += _named_within(value)
        if "cleared" in copy:
            found.append(copy["cleared"])
        for account in copy.get("accounts", ()):
            found += self.named(cast(FactCopy, account))
        return found


def _named_within(value: Any) -> list[str]:
    """In a question, or in what was said. It may list words too, which name nothing."""
    found = [*named_ids(value), *([value["cleared"]] if "cleared" in value else [])]
    inner = [term for term in value.get("terms", {}).values() if isinstance(term, dict)]
    return found + [id for term in inner for id in _named_within(term)]


@dataclass(slots=True)
class Copy:
    """`position` is its place in the holder's journal, and -1 for an untouched witness's.

    A copy with accounts, or of the holder's own invention, is kept whole, as `held`.
    """

    mask: int
    source: str | None = None
    seen: float | None = None
    position: int = -1
    held: FactCopy | None = None


@dataclass(slots=True)
class Fact:
    """`witnesses` gives agents by their order of creation. One with an `author` never happened."""

    id: str
    number: int
    step: int
    author: str | None
    predicate: Predicate
    values: Sequence[Term]
    witnesses: Witnesses

    def witnessed(self, mask: int) -> Copy:
        if self.predicate.name != SIGHTING or mask & TIME_BIT:
            return Copy(mask)
        time = self.values[0]
        return Copy(mask, None, time if isinstance(time, float) else None)

    def shown(self, copy: Copy) -> FactCopy:
        """The copy as it may be sent or matched: built up from its visible terms alone."""
        if copy.held:
            return copy.held
        predicate, mask = self.predicate, copy.mask
        terms = zip(predicate.bits, self.values, strict=False)
        shown: FactCopy
        if mask:
            visible = [not mask & bit for bit in predicate.bits.values()]
            shown = {
                "id": self.id,
                "predicate": predicate.name,
                "terms": dict(compress(terms, visible)),
                "masked": predicate.masked(mask),
            }
        else:
            shown = {"id": self.id, "predicate": predicate.name, "terms": dict(terms)}
        if copy.source is not None:
            shown["source"] = copy.source
        if copy.seen is not None:
            shown["seen"] = copy.seen
        return shown

    def with_terms(self, terms: Mapping[str, Term]) -> FactCopy:
        """A copy that has these terms, whatever the real ones are."""
        kinds = self.predicate.kinds
        ordered = {term: terms[term] for term in kinds if term in terms}
        copy: FactCopy = {"id": self.id, "predicate": self.predicate.name, "terms": ordered}
        if masked := [term for term in kinds if term not in terms]:
            copy["masked"] = masked
        return copy

    def as_said(self, speaker: str, version: Version) -> FactCopy:
        told = {**self.with_terms(version["terms"]), "source": speaker}
        return cast(FactCopy, told | {key: it for key, it in version.items() if key != "terms"})
