"""Everything that one agent has been told the name of, and its facts with their indexes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import cast

from overheard_client.facts import Fact
from overheard_client.protocol.messages import About, FactCopy, Named
from overheard_client.things import Item, Person, Room, Thing

_KINDS: dict[str, type[Thing]] = {"agent": Person, "item": Item, "room": Room}


class Memory:
    def __init__(self, about: About) -> None:
        self.predicates = {spec["name"]: spec for spec in about["predicates"]}
        self.things: dict[str, Thing] = {}
        self.quest_kinds: dict[str, str] = {}
        # All in the order in which each fact was last added to.
        self.facts: dict[str, Fact] = {}
        self.by_predicate: defaultdict[str, dict[str, Fact]] = defaultdict(dict)
        self.by_value: defaultdict[str, dict[str, Fact]] = defaultdict(dict)
        # Past this many facts, the oldest are dropped from here. The server still has them.
        self.capacity: int | None = None
        self.has_dropped = False
        self._police = {f["id"] for f in about["factions"] if "arrest" in f["powers"]}
        self.meet(about["names"])

    def meet(self, names: Mapping[str, Named]) -> None:
        for id, named in names.items():
            if named["kind"] == "quest":
                self.quest_kinds[id] = named["name"]
            elif id not in self.things:
                self.things[id] = _KINDS[named["kind"]](id, named)

    def person(self, id: str) -> Person:
        return cast(Person, self.things[id])

    def item(self, id: str) -> Item:
        return cast(Item, self.things[id])

    def room(self, id: str) -> Room:
        return cast(Room, self.things[id])

    def is_contraband(self, item: str) -> bool:
        return self.item(item).illegal

    def is_officer(self, agent: str) -> bool:
        return self.person(agent).faction in self._police

    def learn(self, copies: Iterable[FactCopy]) -> list[Fact]:
        """Keep these copies, and return the facts that are new or improved."""
        gained = []
        for copy in copies:
            fact = self.facts.get(copy["id"])
            if fact is None:
                fact = Fact(self, copy)
            elif fact.copy == copy:
                continue
            fact.copy = copy
            self._file(fact)
            gained.append(fact)
        return gained

    def trim(self) -> None:
        """A tenth at a time, since finding the front of a dict is slow after many deletions."""
        if self.capacity is not None and len(self.facts) > self.capacity * 1.1 + 100:
            self.has_dropped = True
            for fact in list(islice(self.facts.values(), len(self.facts) - self.capacity)):
                for index in self._indexes(fact):
                    index.pop(fact.id, None)

    def put_first(self, ids: list[str]) -> None:
        """These were loaded last, but are older than the rest."""
        older = set(ids)
        for fact in [*(self.facts[id] for id in ids), *self._except(older)]:
            self._file(fact)

    def _except(self, ids: set[str]) -> list[Fact]:
        return [fact for id, fact in self.facts.items() if id not in ids]

    def _indexes(self, fact: Fact) -> list[dict[str, Fact]]:
        values = fact.copy["terms"].values()
        named = [self.by_value[value] for value in values if isinstance(value, str)]
        return [self.facts, self.by_predicate[fact.predicate], *named]

    def _file(self, fact: Fact) -> None:
        id = fact.id
        if id in self.facts:
            for index in self._indexes(fact):
                index.pop(id, None)
        for index in self._indexes(fact):
            index[id] = fact
