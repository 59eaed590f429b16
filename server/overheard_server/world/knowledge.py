"""Who holds which copy of each fact."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from operator import attrgetter
from typing import cast

import orjson

from overheard_client.protocol.accounts import is_denial
from overheard_client.protocol.messages import Account, FactCopy, Term, Version
from overheard_server.world import beliefs
from overheard_server.world.archive import Archive
from overheard_server.world.fact_store import ById, FactStore, Later, later_key, page_name
from overheard_server.world.facts import Copy, Fact, Predicate
from overheard_server.world.journals import JOURNAL_PAGES, Journal

# A journal is read in parts that double from this, so a short search loads little.
_FIRST_PART = 16


class Knowledge:
    """Every fact, and each agent's journal: the numbers of its facts, in the order it got them.

    A fact is entered again whenever the copy improves, so a position in the journal serves a
    client as a cursor, and tells it nothing about anybody else.
    """

    def __init__(self, predicates: Mapping[str, Predicate], archive: Archive) -> None:
        self._archive = archive
        archive.kinds["journal"] = JOURNAL_PAGES
        self.facts = FactStore(predicates, archive)
        self.by_id = ById(self.facts)
        self.agents: dict[str, int] = {}
        self.journals: list[Journal] = []
        # How many of the facts never happened.
        self.inventions = 0
        # While a step may yet be undone: each journal given a copy, and its tail's length before.
        self.entered: list[tuple[Journal, int]] | None = None

    def add_agent(self, agent: str) -> None:
        number = self.agents[agent] = len(self.journals)
        self.journals.append(Journal(self._archive, number))

    def journal(self, agent: str) -> Sequence[int]:
        return self.journals[self.agents[agent]]

    def record(
        self,
        id: str,
        step: int,
        predicate: str,
        values: Sequence[Term],
        witnesses: Iterable[tuple[int, Iterable[str]]],
        author: str | None = None,
    ) -> Fact:
        number, journals, numbered = self.facts.made, self.journals, []
        for mask, agents in witnesses:
            numbers = list(map(self.agents.__getitem__, agents))
            numbered.append((mask, numbers))
            for agent in numbers:
                journals[agent].tail.append(number)
        self.inventions += author is not None
        return self.facts.add(id, step, author, predicate, values, numbered)

    def _later(self, agent: str, fact: int) -> Later | None:
        return self.facts.page(fact).later.get(later_key(fact, self.agents[agent]))

    def _testimony(self, agent: str, fact: int) -> str | None:
        return later[4] if (later := self._later(agent, fact)) else None

    def held(self, agent: str, fact: Fact) -> Copy | None:
        if later := self._later(agent, fact.number):
            mask, source, seen, position, testimony = later
            held = orjson.loads(testimony)[1] if testimony else None
            return Copy(mask, source, seen, position, held)
        number = self.agents[agent]
        for mask, agents in fact.witnesses:
            if number in agents:
                copy = fact.witnessed(mask)
                if fact.author:
                    copy.held = self._seen_by_holder(fact, copy)
                return copy
        return None

    def _seen_by_holder(self, fact: Fact, saw: Copy) -> FactCopy:
        """An invention's one witness is its author."""
        shown = fact.shown(saw)
        if fact.author:
            shown["invented"] = True
        return shown

    def copy(self, agent: str, fact_id: str) -> FactCopy | None:
        """None alike for a fact that the agent lacks and for one that does not exist."""
        if (number := self.facts.number(fact_id)) is None:
            return None
        copy = self.held(agent, fact := self.facts.numbered(number))
        return fact.shown(copy) if copy else None

    def made_with(self, fact: Fact) -> list[Fact]:
        """All those of its step. Unlike `made_in`, it reads only their own pages."""
        before, after = (
            list(takewhile(lambda it: it.step == fact.step, map(self.facts.numbered, numbers)))
            for numbers in (range(fact.number)[::-1], range(fact.number, len(self.facts)))
        )
        return before[::-1] + after

    def made_in(self, step: int) -> list[Fact]:
        step_of = attrgetter("step")
        first = bisect_left(self.facts, step, key=step_of)
        return self.facts[first : bisect_right(self.facts, step, first, key=step_of)]

    def learn(
        self, agent: str, fact: Fact, mask: int, source: str | None, seen: float | None
    ) -> Copy | None:
        """Merge a copy into what the agent holds. Returns the result, if that added anything."""
        if self._testimony(agent, fact.number):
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
        if packed := self._testimony(agent, fact.number):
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
        testimony = orjson.dumps([saw and (saw.mask, saw.seen), held]).decode()
        if self._testimony(agent, fact.number) == testimony:
            return None
        mask = fact.predicate.mask_of_all_but(held["terms"])
        copy = Copy(mask, held.get("source"), held.get("seen"), -1, held)
        return self._enter(agent, fact, copy, testimony)

    def _enter(self, agent: str, fact: Fact, copy: Copy, testimony: str | None = None) -> Copy:
        number, archive = self.agents[agent], self._archive
        journal, page = self.journals[number], archive.edit(page_name(fact.number))
        copy.position = journal.filed + len(journal.tail)
        row = copy.mask, copy.source, copy.seen, copy.position, testimony
        archive.put(page.later, later_key(fact.number, number), row)
        if self.entered is not None:
            self.entered.append((journal, len(journal.tail)))
        journal.tail.append(fact.number)
        return copy

    def was_told(self, agent: str, position: int) -> bool:
        """Whether the agent has been told of the fact at this place in its journal. It is cheap."""
        return self._testimony(agent, self.journal(agent)[position]) is not None

    def entry(self, agent: str, position: int) -> tuple[Fact, Copy] | None:
        """What stands at this place in the agent's journal, unless it stands again further on."""
        fact = self.facts.as_known_to(self.journal(agent)[position], self.agents[agent])
        copy = self.held(agent, fact)
        return (fact, copy) if copy and copy.position in (-1, position) else None

    def newest(self, agent: str, most: int) -> range:
        """The last so many places in the agent's journal, the latest first."""
        return range(len(self.journal(agent)))[::-1][:most]

    def loaded_parts(self, agent: str, positions: range) -> Iterator[range]:
        """These places in the agent's journal, a part at a time, each with its pages in memory."""
        archive, size = self._archive, _FIRST_PART
        while positions:
            part, positions, size = positions[:size], positions[size:], 2 * size
            if not archive.is_whole:
                journal = self.journals[self.agents[agent]]
                archive.need(journal.page_names(part))
                archive.need({page_name(journal[at]) for at in part})
            yield part
