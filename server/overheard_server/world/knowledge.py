"""Master facts, and who holds which copy.

A mask is a set of bits, one for each term in the predicate's order. Witnesses are stored once
per fact, packed and grouped by mask. Only a copy that was told or improved is an object.
"""

import sys
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter

from overheard_client.protocol.messages import FactCopy, PredicateSpec, Term
from overheard_client.protocol.patterns import named_ids

SIGHTING = "LocatedIn"
TIME_BIT = 1


class Predicate:
    """A predicate's declaration, with its terms as bits."""

    def __init__(self, spec: PredicateSpec) -> None:
        self.spec = spec
        self.name = spec["name"]
        self.kinds = spec["terms"]
        self.bits = {term: 1 << position for position, term in enumerate(self.kinds)}
        self.fact_terms = [term for term, kind in self.kinds.items() if kind == "fact"]

    def mask(self, terms: Iterable[str]) -> int:
        return sum(self.bits[term] for term in set(terms))

    def masked(self, mask: int) -> list[str]:
        return [term for term, bit in self.bits.items() if mask & bit]

    def named(self, copy: FactCopy) -> list[str]:
        """The people, things, rooms and quests that the copy shows."""
        found = [copy["source"]] if "source" in copy else []
        for term, value in copy["terms"].items():
            if isinstance(value, dict):
                found += named_ids(value)
            elif isinstance(value, str) and self.kinds[term] not in ("fact", "word"):
                found.append(value)
        return found


@dataclass(slots=True)
class Copy:
    """`position` is its place in the holder's journal, and -1 for an untouched witness's."""

    mask: int
    source: str | None = None
    seen: float | None = None
    position: int = -1


@dataclass(slots=True)
class Fact:
    id: str
    number: int
    step: int
    predicate: Predicate
    values: tuple[Term, ...]
    witnesses: tuple[tuple[int, "array[int]"], ...]
    later: dict[int, Copy] | None = None

    def witnessed(self, mask: int) -> Copy:
        time = self.values[0]
        confirmed = self.predicate.name == SIGHTING and not mask & TIME_BIT
        return Copy(mask, seen=time if confirmed and isinstance(time, float) else None)

    def shown(self, copy: Copy) -> FactCopy:
        """The copy as it may be sent or matched: built up from its visible terms alone."""
        mask, bits = copy.mask, self.predicate.bits
        terms = {
            term: value
            for (term, bit), value in zip(bits.items(), self.values, strict=True)
            if not mask & bit
        }
        shown: FactCopy = {"id": self.id, "predicate": self.predicate.name, "terms": terms}
        if mask:
            shown["masked"] = self.predicate.masked(mask)
        if copy.source is not None:
            shown["source"] = copy.source
        if copy.seen is not None:
            shown["seen"] = copy.seen
        return shown


class Knowledge:
    """Every fact, and each agent's journal: the numbers of its facts, in the order it got them.

    A fact is entered again whenever the copy improves, so a position in the journal serves a
    client as a cursor, and tells it nothing about anybody else.
    """

    def __init__(self) -> None:
        self.facts: list[Fact] = []
        self.by_id: dict[str, Fact] = {}
        self.agents: dict[str, int] = {}
        self.journals: list[array[int]] = []
        # The (fact, agent) numbers of `later` copies that no snapshot holds yet.
        self.unsaved: dict[tuple[int, int], None] = {}

    def enrol(self, agent: str) -> None:
        self.agents[agent] = len(self.journals)
        self.journals.append(array("I"))

    def journal(self, agent: str) -> "array[int]":
        return self.journals[self.agents[agent]]

    def shelve(
        self,
        id: str,
        step: int,
        predicate: Predicate,
        values: Sequence[Term],
        witnesses: Iterable[tuple[int, Iterable[int]]],
    ) -> Fact:
        """Keep a master, without touching any journal."""
        shared = tuple([sys.intern(v) if isinstance(v, str) else v for v in values])
        packed = tuple([(mask, array("I", agents)) for mask, agents in witnesses])
        fact = Fact(id, len(self.facts), step, predicate, shared, packed)
        self.facts.append(fact)
        self.by_id[id] = fact
        return fact

    def record(
        self,
        id: str,
        step: int,
        predicate: Predicate,
        values: Sequence[Term],
        witnesses: Iterable[tuple[int, Iterable[str]]],
    ) -> Fact:
        numbered = [(mask, [self.agents[a] for a in agents]) for mask, agents in witnesses]
        fact = self.shelve(id, step, predicate, values, numbered)
        for _, numbers in numbered:
            for number in numbers:
                self.journals[number].append(fact.number)
        return fact

    def held(self, agent: str, fact: Fact) -> Copy | None:
        number = self.agents[agent]
        if fact.later and (copy := fact.later.get(number)):
            return copy
        for mask, agents in fact.witnesses:
            if number in agents:
                return fact.witnessed(mask)
        return None

    def copy(self, agent: str, fact_id: str) -> FactCopy | None:
        """None alike for a fact that the agent lacks and for one that does not exist."""
        fact = self.by_id.get(fact_id)
        copy = fact and self.held(agent, fact)
        return fact.shown(copy) if fact and copy else None

    def made_with(self, fact: Fact) -> list[Fact]:
        """All the facts of the step that made this one."""
        step = attrgetter("step")
        first = bisect_left(self.facts, fact.step, key=step)
        return self.facts[first : bisect_right(self.facts, fact.step, first, key=step)]

    def learn(self, agent: str, fact: Fact, heard: Copy) -> bool:
        """Merge a copy into what the agent holds, and say whether that added anything."""
        mask, seen = heard.mask, heard.seen
        if old := self.held(agent, fact):
            mask &= old.mask
            if seen is None or (old.seen is not None and old.seen > seen):
                seen = old.seen
            if (mask, seen) == (old.mask, old.seen):
                return False
        number = self.agents[agent]
        journal = self.journals[number]
        if fact.later is None:
            fact.later = {}
        fact.later[number] = Copy(mask, heard.source, seen, len(journal))
        journal.append(fact.number)
        self.unsaved[fact.number, number] = None
        return True

    def entry(self, agent: str, position: int) -> tuple[Fact, Copy] | None:
        """What stands at this place in the agent's journal, unless it stands again further on."""
        fact = self.facts[self.journal(agent)[position]]
        copy = self.held(agent, fact)
        return (fact, copy) if copy and copy.position in (-1, position) else None
