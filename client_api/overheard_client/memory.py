"""One agent's memory: the people, items and rooms that it has heard of, and its facts, indexed."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from copy import copy as shallow_copy
from functools import cached_property
from itertools import islice
from math import inf
from sys import intern
from typing import Any, cast

from overheard_client.facts import Fact
from overheard_client.protocol.law import NO_FACTION, Lawbook, kinds
from overheard_client.protocol.messages import About, FactCopy, Named
from overheard_client.things import Item, Person, Room, Thing, Things
from overheard_client.words import catalogue_for
from overheard_client.words.sources import ENGLISH

_KINDS: dict[str, type[Thing]] = {"agent": Person, "item": Item, "room": Room}
# Every witness of an event gets the same copy at about the same time. Agents in one process
# share it, which saves most of a fleet's memory. Copies are never edited.
_recent_copies: dict[str, FactCopy] = {}
_RECENT_COPIES_KEPT = 2_000
# A quest whose kind is dropped reads as any quest.
_QUEST_KINDS_KEPT = 2_000


class Memory:
    def __init__(self, about: About, holder: str = "") -> None:
        self.holder = holder
        self.catalogue = catalogue_for(about.get("language", ENGLISH), about.get("messages"))
        self.predicates = {spec["name"]: spec for spec in about["predicates"]}
        self.things = Things()
        # The same, for where an id is known to be a person's, an item's or a room's.
        self.people = cast(dict[str, Person], self.things)
        self._items = cast(dict[str, Item], self.things)
        self._rooms = cast(dict[str, Room], self.things)
        self.quest_kinds: dict[str, str] = {}
        # For each item that has look-alikes, the key of the index that they share.
        self._sort_keys: dict[str, str] = {}
        # All in the order in which each fact was last added to.
        self.facts: dict[str, Fact] = {}
        self.by_predicate: defaultdict[str, dict[str, Fact]] = defaultdict(dict)
        self._by_value: defaultdict[str, dict[str, Fact]] = defaultdict(dict)
        # Those still to be added to that one. Most agents seldom ask for facts by value.
        self._unindexed: dict[str, Fact] = {}
        self.with_accounts: dict[str, Fact] = {}
        self._crimes: dict[str, Fact] = {}
        self._unjudged: dict[str, Fact] = {}
        # Past this many facts, the oldest are dropped from here. The server still has them.
        self.capacity: int | None = None
        self.has_dropped = False
        # The world's clock at the latest update.
        self.now = 0.0
        # Up to this time it may have dropped some facts and kept others.
        self.gaps_until = -inf
        self._about = about
        self.meet(about["names"])

    @cached_property
    def laws(self) -> Lawbook:
        about = self._about
        return Lawbook(about["laws"], self, about["start_hour"], about["seconds_per_hour"])

    @property
    def by_value(self) -> dict[str, dict[str, Fact]]:
        by_value, sort_keys = self._by_value, self._sort_keys
        for id, fact in self._unindexed.items():
            for value in fact.copy["terms"].values():
                if isinstance(value, str):
                    by_value[sort_keys.get(value, value)][id] = fact
        self._unindexed.clear()
        return by_value

    @property
    def crimes(self) -> dict[str, Fact]:
        if self._unjudged:
            broken = self.laws.broken
            self._crimes.update({id: it for id, it in self._unjudged.items() if broken(it.copy)})
            self._unjudged.clear()
        return self._crimes

    def meet(self, names: Mapping[str, Named]) -> None:
        for id, named in names.items():
            if named["kind"] == "quest":
                self.quest_kinds[id] = named["name"]
            elif self.things.get(id) is None:
                thing = self.things[id] = _KINDS[named["kind"]](id, named)
                if isinstance(thing, Item) and thing.sort:
                    self._sort_keys[intern(id)] = intern(f"sort {thing.sort}")

    def person(self, id: str) -> Person:
        return self.people[id]

    def item(self, id: str) -> Item:
        return self._items[id]

    def room(self, id: str) -> Room:
        return self._rooms[id]

    def is_contraband(self, item: str) -> bool:
        return self.item(item).illegal

    def alike(self, named: str, shown: str) -> bool:
        sort_keys = self._sort_keys
        return sort_keys.get(named, named) == sort_keys.get(shown, shown)

    def index_key(self, value: str) -> str:
        """Look-alikes share an index, since a pattern that names one matches them all."""
        return self._sort_keys.get(value, value)

    def faction_of(self, id: str) -> str | None:
        person = self.things.get(id)
        return person.faction or NO_FACTION if isinstance(person, Person) else None

    def kinds_of(self, id: str) -> list[str]:
        item = self.things.get(id)
        return kinds(item.sort, item.tags, item.illegal) if isinstance(item, Item) else []

    def copy_of(self, id: str) -> FactCopy | None:
        fact = self.facts.get(id)
        return fact.copy if fact else None

    def as_said(self, copies: list[FactCopy]) -> Fact:
        """The last of a telling's copies. It quotes the others, and nothing that is known here."""
        return self.holding_only(copies).facts[copies[-1]["id"]]

    def holding_only(self, copies: list[FactCopy]) -> "Memory":
        """One with the same names, for putting these copies into words."""
        heard = shallow_copy(self)
        heard.facts = {copy["id"]: Fact(heard, copy) for copy in copies}
        return heard

    def learn(self, copies: Iterable[FactCopy]) -> list[tuple[Fact, FactCopy | None]]:
        """Keep these copies. Returns each fact that is new or changed, and the copy it replaced."""
        gained: list[tuple[Fact, FactCopy | None]] = []
        for copy in copies:
            copy = _shared(copy)
            fact = self.facts.get(copy["id"])
            if fact is None:
                fact, before = Fact(self, copy), None
            elif fact.copy == copy:
                continue
            else:
                # While it still has the values that it was indexed by.
                self._remove_from_indexes(fact)
                before, fact.copy = fact.copy, copy
            fact.learnt = self.now
            self._add_to_indexes(fact)
            gained.append((fact, before))
        return gained

    def trim(self) -> None:
        """A tenth at a time, since finding the front of a dict is slow after many deletions."""
        if self.capacity is not None and len(self.facts) > self.capacity * 1.1 + 100:
            self._drop(list(islice(self.facts.values(), len(self.facts) - self.capacity)))

    def forget(self, facts: Iterable[Fact], at_hand: Iterable[Item] = ()) -> None:
        """Drop these, but for any that are cited by a fact that stays.

        The items that are then neither mentioned nor at hand are put away.
        """
        going = {it.id: self.facts[it.id] for it in facts if it.id in self.facts}
        staying = [it for id, it in self.facts.items() if id not in going]
        mentioned = {item.id for item in at_hand}
        while staying:
            terms: Mapping[str, Any] = staying.pop().copy["terms"]
            for value in terms.values():
                cited = value.get("fact") if isinstance(value, dict) else value
                if isinstance(cited, str):
                    mentioned.add(cited)
                    if cited in going:
                        staying.append(going.pop(cited))
        self.gaps_until = max([self.gaps_until, *(it.learnt for it in going.values())])
        self._drop(list(going.values()))
        for id in self.things.put_away(mentioned):
            self._sort_keys.pop(id, None)
        for id in list(self.quest_kinds)[:-_QUEST_KINDS_KEPT]:
            del self.quest_kinds[id]

    def _drop(self, facts: list[Fact]) -> None:
        self.has_dropped = self.has_dropped or bool(facts)
        for fact in facts:
            self._remove_from_indexes(fact)
        # Each retelling has an index of its own, which would otherwise stay for good.
        for value in [value for value, index in self._by_value.items() if not index]:
            del self._by_value[value]

    def put_first(self, ids: list[str]) -> None:
        """These were loaded last, but are older than the rest."""
        older = set(ids)
        newer = [fact for id, fact in self.facts.items() if id not in older]
        for fact in [*(self.facts[id] for id in ids), *newer]:
            self._remove_from_indexes(fact)
            self._add_to_indexes(fact)

    def _remove_from_indexes(self, fact: Fact) -> None:
        del self.facts[fact.id], self.by_predicate[fact.predicate][fact.id]
        self.with_accounts.pop(fact.id, None)
        if self._unjudged.pop(fact.id, None) is None:
            self._crimes.pop(fact.id, None)
        if self._unindexed.pop(fact.id, None) is None:
            for value in fact.copy["terms"].values():
                if isinstance(value, str):
                    self._by_value.get(self.index_key(value), {}).pop(fact.id, None)

    def _add_to_indexes(self, fact: Fact) -> None:
        id = fact.id
        self.facts[id] = self.by_predicate[fact.predicate][id] = self._unindexed[id] = fact
        if "accounts" in fact.copy:
            self.with_accounts[id] = fact
        if fact.predicate in self.laws.by_deed:
            self._unjudged[id] = fact


def _shared(copy: FactCopy) -> FactCopy:
    last = _recent_copies.get(copy["id"])
    if last == copy:
        return last
    if len(_recent_copies) >= _RECENT_COPIES_KEPT:
        _recent_copies.clear()
    _recent_copies[copy["id"]] = copy
    return copy
