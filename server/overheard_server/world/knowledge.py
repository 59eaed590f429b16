"""Who holds which copy of each fact."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from math import isnan, nan
from operator import attrgetter
from struct import Struct
from typing import cast

import orjson

from overheard_client.protocol.accounts import is_denial
from overheard_client.protocol.messages import Account, FactCopy, Term, Version
from overheard_server.world import beliefs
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
        # In a world with lies, for each key with accounts: the JSON of the mask and `seen` of what
        # the holder saw for itself, or null, and of the copy that it goes by.
        self.testimony: dict[int, bytes] = {}
        # The numbers of the facts that never happened, each with its author.
        self.inventions: dict[int, str] = {}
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
        offset = self.latest.get(key := later_key(fact.number, number))
        if offset is not None:
            _, mask, source, position, seen = LATER.unpack_from(self.later, offset)
            teller = None if source < 0 else self._ids[source]
            held = orjson.loads(self.testimony[key])[1] if key in self.testimony else None
            return Copy(mask, teller, None if isnan(seen) else seen, position, held)
        for mask, agents in fact.witnesses:
            if number in agents:
                copy = fact.witnessed(mask)
                if fact.number in self.inventions:
                    copy.held = self._seen_by_holder(fact, copy)
                return copy
        return None

    def _seen_by_holder(self, fact: Fact, saw: Copy) -> FactCopy:
        """An invention's one witness is its author."""
        shown = fact.shown(saw)
        if fact.number in self.inventions:
            shown["invented"] = True
        return shown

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
        if self.testimony and later_key(fact.number, self.agents[agent]) in self.testimony:
            saw, accounts, believed = self._evidence(agent, fact)
            now_seen = Copy(mask & saw.mask if saw else mask, None, seen)
            return self._weigh(agent, fact, now_seen, accounts, believed)
        if old := self.held(agent, fact):
            mask &= old.mask
            if seen is None or (old.seen is not None and old.seen > seen):
                seen = old.seen
            if mask == old.mask and seen == old.seen:
                return None
        return self._enter(agent, fact, Copy(mask, source, seen))

    def hear(self, agent: str, fact: Fact, account: Account) -> Copy | None:
        """Keep an account. Returns the agent's copy, if that changed."""
        saw, accounts, believed = self._evidence(agent, fact)
        # One that says nothing only makes the fact known.
        if account["terms"] or is_denial(account) or "seen" in account:
            accounts = beliefs.with_account(accounts, account, believed)
        elif self.held(agent, fact):
            return None
        return self._weigh(agent, fact, saw, accounts, believed, account["source"])

    def believe(
        self, agent: str, fact: Fact, account: int | None, doubt: Version | None
    ) -> Copy | None:
        saw, accounts, believed = self._evidence(agent, fact)
        if doubt:
            own = cast(Account, {"source": agent, **doubt})
            accounts = beliefs.with_account(accounts, own, believed)
            account = accounts.index(own)
        return self._weigh(agent, fact, saw, accounts, account) if accounts else None

    def _evidence(self, agent: str, fact: Fact) -> tuple[Copy | None, list[Account], int | None]:
        """What the agent saw, the accounts that it holds, and which it has chosen."""
        if packed := self.testimony.get(later_key(fact.number, self.agents[agent])):
            saw, held = orjson.loads(packed)
            saw = saw and Copy(saw[0], None, saw[1])
            return saw, held.get("accounts", []), held.get("believed")
        return self.held(agent, fact), [], None

    def _weigh(
        self,
        agent: str,
        fact: Fact,
        saw: Copy | None,
        accounts: list[Account],
        believed: int | None,
        teller: str | None = None,
    ) -> Copy | None:
        own = self._seen_by_holder(fact, saw) if saw else None
        held = beliefs.gone_by(fact, own, accounts, believed)
        if teller and not saw:
            held.setdefault("source", teller)
        key = later_key(fact.number, self.agents[agent])
        packed = orjson.dumps([saw and (saw.mask, saw.seen), held])
        if self.testimony.get(key) == packed:
            return None
        # orjson's result keeps its whole buffer, which is 4 kB at the least.
        self.testimony[key] = bytes(memoryview(packed))
        mask = fact.predicate.mask_of_all_but(held["terms"])
        return self._enter(agent, fact, Copy(mask, held.get("source"), held.get("seen"), -1, held))

    def _enter(self, agent: str, fact: Fact, copy: Copy) -> Copy:
        number = self.agents[agent]
        copy.position = len(self.journals[number])
        self.keep(fact.number, number, copy)
        self.journals[number].append(fact.number)
        return copy

    def keep(self, fact: int, agent: int, copy: Copy) -> None:
        key = later_key(fact, agent)
        source = -1 if copy.source is None else self.agents[copy.source]
        seen = nan if copy.seen is None else copy.seen
        self.latest[key] = len(self.later)
        self.later += LATER.pack(key, copy.mask, source, copy.position, seen)

    def was_told(self, agent: str, position: int) -> bool:
        """Whether the agent has been told of the fact at this place in its journal. It is cheap."""
        return later_key(self.journal(agent)[position], self.agents[agent]) in self.testimony

    def entry(self, agent: str, position: int) -> tuple[Fact, Copy] | None:
        """What stands at this place in the agent's journal, unless it stands again further on."""
        fact = self.facts.as_known_to(self.journal(agent)[position], self.agents[agent])
        copy = self.held(agent, fact)
        return (fact, copy) if copy and copy.position in (-1, position) else None
