"""Who holds which copy of each fact."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from math import isnan, nan
from operator import attrgetter
from struct import Struct

from overheard_client.protocol.messages import FactCopy, Term
from overheard_server.world.facts import ById, Copy, Fact, FactStore, Predicate

# A copy that was told or improved: its key, mask, source's number or -1, position, and when it was
# seen or NaN. Chapters store these rows as they are.
LATER = Struct("<QQiId")


def later_key(fact: int, agent: int) -> int:
    return fact << 32 | agent


class Knowledge:
    """Every fact, and each agent's journal: the numbers of its facts, in the order it got them.

    A fact is entered again whenever the copy improves, so a position in the journal serves a
    client as a cursor, and tells it nothing about anybody else.
    """

    def __init__(self, predicates: Mapping[str, Predicate]) -> None:
        self.facts = FactStore(predicates)
        self.by_id = ById(self.facts)
        self.agents: dict[str, int] = {}
        self.journals: list[array[int]] = []
        # LATER rows are only added. `latest` has the offset of the last one for each key.
        self.later = bytearray()
        self.latest: dict[int, int] = {}
        self._ids: list[str] = []

    def add_agent(self, agent: str) -> None:
        self.agents[agent] = len(self._ids)
        self._ids.append(agent)
        self.journals.append(array("I"))

    def journal(self, agent: str) -> "array[int]":
        return self.journals[self.agents[agent]]

    def record(
        self,
        id: str,
        step: int,
        predicate: str,
        values: Sequence[Term],
        witnesses: Iterable[tuple[int, Iterable[str]]],
    ) -> Fact:
        number, journals, numbered = len(self.facts.ends) - 1, self.journals, []
        for mask, agents in witnesses:
            numbers = list(map(self.agents.__getitem__, agents))
            numbered.append((mask, numbers))
            for agent in numbers:
                journals[agent].append(number)
        return self.facts.add(id, step, predicate, values, numbered)

    def held(self, agent: str, fact: Fact) -> Copy | None:
        number = self.agents[agent]
        offset = self.latest.get(later_key(fact.number, number))
        if offset is not None:
            _, mask, source, position, seen = LATER.unpack_from(self.later, offset)
            teller = None if source < 0 else self._ids[source]
            return Copy(mask, teller, None if isnan(seen) else seen, position)
        for mask, agents in fact.witnesses:
            if number in agents:
                return fact.witnessed(mask)
        return None

    def copy(self, agent: str, fact_id: str) -> FactCopy | None:
        """None alike for a fact that the agent lacks and for one that does not exist."""
        fact = self.by_id.get(fact_id)
        copy = fact and self.held(agent, fact)
        return fact.shown(copy) if fact and copy else None

    def made_in(self, step: int) -> list[Fact]:
        step_of = attrgetter("step")
        first = bisect_left(self.facts, step, key=step_of)
        return self.facts[first : bisect_right(self.facts, step, first, key=step_of)]

    def learn(
        self, agent: str, fact: Fact, mask: int, source: str | None, seen: float | None
    ) -> Copy | None:
        """Merge a copy into what the agent holds. Returns the result, if that added anything."""
        if old := self.held(agent, fact):
            mask &= old.mask
            if seen is None or (old.seen is not None and old.seen > seen):
                seen = old.seen
            if mask == old.mask and seen == old.seen:
                return None
        number = self.agents[agent]
        journal = self.journals[number]
        copy = Copy(mask, source, seen, len(journal))
        self.keep(fact.number, number, copy)
        journal.append(fact.number)
        return copy

    def keep(self, fact: int, agent: int, copy: Copy) -> None:
        key = later_key(fact, agent)
        source = -1 if copy.source is None else self.agents[copy.source]
        seen = nan if copy.seen is None else copy.seen
        self.latest[key] = len(self.later)
        self.later += LATER.pack(key, copy.mask, source, copy.position, seen)

    def entry(self, agent: str, position: int) -> tuple[Fact, Copy] | None:
        """What stands at this place in the agent's journal, unless it stands again further on."""
        fact = self.facts.as_known_to(self.journal(agent)[position], self.agents[agent])
        copy = self.held(agent, fact)
        return (fact, copy) if copy and copy.position in (-1, position) else None
