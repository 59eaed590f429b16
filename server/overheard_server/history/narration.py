"""A stored world's facts, texts and times in words, as its players would read them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from overheard_client import Fact, fact_words
from overheard_client.memory import Memory
from overheard_client.protocol.accounts import in_version
from overheard_client.protocol.messages import About, FactCopy, Named, Version
from overheard_client.protocol.patterns import Pattern
from overheard_server.world.facts import Copy
from overheard_server.world.facts import Fact as StoredFact
from overheard_server.world.personal import ERASED
from overheard_server.world.records import Quest
from overheard_server.world.state import World
from overheard_server.world.views.parts import spelled_out


@dataclass(frozen=True)
class Party:
    id: str
    name: str


def party(world: World, id: str) -> Party:
    return Party(id, world.name(id))


class Narrator:
    def __init__(self, world: World) -> None:
        self._world = world
        specs = [predicate.spec for predicate in world.predicates.values()]
        self._memory = Memory(cast(About, {"predicates": specs, "factions": [], "names": {}}))
        self._memory.catalogue = world.catalogue

    def sentence(self, copy: FactCopy, held: Callable[[str], FactCopy | None]) -> str:
        """`held` gives the same holder's copies of the facts that this one embeds."""
        memory, waiting = self._memory, [copy]
        memory.facts.clear()
        while waiting:
            layer = waiting.pop()
            memory.facts[layer["id"]] = Fact(memory, layer)
            for id in self._world.predicates[layer["predicate"]].named(layer):
                if id not in memory.things and (named := self._named(id)):
                    memory.meet({id: named})
            inner = (held(id) for id in embedded(self._world, layer) if id not in memory.facts)
            waiting += filter(None, inner)
        return fact_words.sentence(memory, copy)

    def event(self, fact: str) -> str:
        """What really happened, with nothing masked. An invention is as it was made up."""
        return self.sentence(self._master(fact), self._without_motive)

    def version(self, fact: str, said: Version) -> str:
        return self.sentence(in_version(self._master(fact), said), self._without_motive)

    def inventor(self, fact: str) -> Party | None:
        author = self._world.knowledge.by_id[fact].author
        return party(self._world, author) if author else None

    def _without_motive(self, id: str) -> FactCopy:
        """In a feud each deed cites the last, and one "because" is enough for a sentence."""
        copy = self._master(id)
        predicate = self._world.predicates[copy["predicate"]]
        for term in predicate.fact_terms:
            if predicate.is_optional(term):
                copy["terms"][term] = None
        return copy

    def _master(self, id: str) -> FactCopy:
        return in_full(self._world, self._world.knowledge.by_id[id])

    def _named(self, id: str) -> Named | None:
        world = self._world
        if id in world.quests:
            return {"kind": "quest", "name": world.personal.label(world.quests[id].offer.kind)}
        if id not in world.serials:
            return None
        named: Named = {"kind": "room", "name": world.name(id), "phrase": world.phrase(id)}
        named["gender"] = world.phrase(id).gender
        if id in world.agents:
            named["kind"] = "agent"
        elif id in world.items:
            named["kind"], named["sort"] = "item", world.items[id].sort
        return named


def in_full(world: World, fact: StoredFact) -> FactCopy:
    """An invention lacks the terms that its author left out."""
    is_invented = bool(fact.author)
    return fact.shown(Copy(fact.witnesses[0][0] if is_invented else 0))


def embedded(world: World, copy: FactCopy) -> list[str]:
    """The facts that a copy visibly refers to, as a term or as the subject of a question."""
    kinds, found = world.predicates[copy["predicate"]].kinds, []
    for term, value in copy["terms"].items():
        if isinstance(value, dict) and "fact" in value:
            found.append(cast(Pattern, value)["fact"])
        elif isinstance(value, str) and kinds[term] == "fact":
            found.append(value)
    return found


def written(world: World, text: str) -> str:
    """A quest's title or text, by its id, with names in place of its mentions."""
    return spelled_out(world, world.personal.texts.get(text, ERASED))


def outcome(quest: Quest) -> str:
    """One word: completed, open, or why it ended unpaid."""
    return "completed" if quest.end_reason == "proved" else quest.end_reason or "open"


def clock(seconds: float) -> str:
    """Time since the world began."""
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}"


def span(seconds: float) -> str:
    minutes, second = divmod(round(seconds), 60)
    parts = {"h": minutes // 60, "min": minutes % 60, "s": second if minutes < 60 else 0}
    return " ".join(f"{count} {unit}" for unit, count in parts.items() if count) or "0 s"
