"""Where people and items were last known to be."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from overheard_bots.knowledge.limits import MOST_PEOPLE, Times, trim
from overheard_client import Agent, Fact, Item, Person, Room
from overheard_client.facts import Masked
from overheard_client.protocol.matcher import freshness
from overheard_client.protocol.messages import FactCopy, Update

# For each predicate that places an item, the term that then holds it.
_HOLDER = {
    "LocatedIn": None,
    "Drop": None,
    "Pickup": "agent",
    "Steal": "agent",
    "Confiscate": "agent",
    "ShowPossession": "agent",
    "Gave": "target",
    "Dispose": "agent",
    "ItemReclaimed": None,
}
_LOSSES = ("Dispose", "ItemReclaimed")
# These send their target somewhere else.
_REMOVALS = ("Arrest", "Assault")
# Restocking makes new items without end, so the trails heard of longest ago are dropped.
_TRAILS = 120
# How many other facts of a person or an item it looks through, when one proves false.
_FALLBACKS = 10


@dataclass(frozen=True, slots=True)
class Trail:
    """An item lay in `room`, or was carried by `holder`. With neither, the trail has gone cold."""

    fact: Fact
    when: float
    room: Room | None = None
    holder: Person | None = None
    gone: bool = False


# One is made for nearly every fact, and a frozen one takes three times as long.
@dataclass(slots=True)
class Sighting:
    room: Room
    when: float
    fact: Fact | None


class Whereabouts:
    def __init__(self, me: Agent) -> None:
        self._me = me
        self.items: dict[Item, Trail] = {}
        self.people: dict[Person, Sighting] = {}
        self.first_seen: dict[Person, float] = {}
        # When each was seen to vanish from the bot's own room, by no door.
        self._vanished = Times()

    def notice(self, fact: Fact) -> None:
        when = freshness(fact.copy) or 0.0
        if room := fact.room:
            self._place(fact.agent, room, when, fact)
            if "target" in fact.copy["terms"] and fact.predicate not in _REMOVALS:
                self._place(fact.target, room, when, fact)
        if fact.predicate in _HOLDER and (item := fact.item) and item.sort != "gold":
            old = self.items.get(item)
            if old is None or _supersedes(fact, when, old):
                self.items.pop(item, None)
                self.items[item] = _trail(fact, when)
                if len(self.items) > _TRAILS:
                    del self.items[next(iter(self.items))]

    def _place(self, person: Person | Masked | None, room: Room, when: float, fact: Fact) -> None:
        if person and ((last := self.people.get(person)) is None or last.when <= when):
            # Talk places its speakers, but as a lead it would drag in whatever they spoke of.
            is_talk = fact.predicate in ("Tell", "Ask")
            self.people[person] = Sighting(room, when, None if is_talk else fact)
            if last is None:
                self.first_seen.setdefault(person, when)

    def notice_leaving(self, update: Update) -> None:
        """Whoever goes from the room without walking out, or being sent out, has left the town."""
        for id in update.get("left", ()):
            went = any(_takes_away(copy, id) for copy in update.get("facts", ()))
            if not went and (person := self._me.find(id, Person)):
                self._vanished[person] = self._me.now

    def has_left_town(self, person: Person) -> bool:
        if person not in self._vanished or person in self._me.room.people:
            return False
        seen = self.people.get(person)
        return seen is None or seen.when <= self._vanished[person]

    def unseen_for(self, person: Person) -> float:
        """Seconds since the person was last known to be anywhere."""
        if person in self._me.room.people:
            return 0
        return self._me.now - (self.people[person].when if person in self.people else 0)

    def revise(self, fact: Fact) -> None:
        """For a fact that has just gained or lost the name of its doer."""
        if (item := fact.item) and (trail := self.items.get(item)) and trail.fact is fact:
            self.items[item] = _trail(fact, trail.when)
        for person, seen in list(self.people.items()):
            if seen.fact is fact and person not in (fact.agent, fact.target):
                del self.people[person]

    def forget(self, fact: Fact) -> None:
        """Drop what rested on a fact that has changed, and go by the latest other word instead."""
        people = [person for person, seen in self.people.items() if seen.fact == fact]
        items = [item for item, trail in self.items.items() if trail.fact == fact]
        for person in people:
            del self.people[person]
        for item in items:
            del self.items[item]
        for thing in (*people, *items):
            others = (
                it
                for it in reversed(self._me.facts.matching({"involving": [thing.id]}))
                if it != fact
            )
            # A crime may have a name in it that must not show here.
            sound = (it for it in others if not (it.denied or it.invented or it.is_crime))
            for other in islice(sound, _FALLBACKS):
                self.notice(other)

    def grounds(self) -> Iterator[Fact | None]:
        """The last word of each person, and of where each sort of item is to be had."""
        yield from (seen.fact for seen in self.people.values())
        trails = {it.sort: trail for it, trail in self.items.items() if trail.room or trail.holder}
        yield from (trail.fact for trail in trails.values())

    def keep_only(self, held: Container[str]) -> None:
        self.items = {item: it for item, it in self.items.items() if it.fact.id in held}

    def tidy(self) -> None:
        trim(self.people, MOST_PEOPLE, lambda person: self.people[person].when)
        self.first_seen = {p: when for p, when in self.first_seen.items() if p in self.people}

    def look_around(self, room: Room) -> None:
        """What the bot sees, and what it expected and does not see, overrules any report."""
        now = self._me.now
        seen_here = Sighting(room, now, None)
        for person in room.people:
            self.people[person] = seen_here
            self.first_seen.setdefault(person, now)
        for item, trail in self.items.items():
            if trail.room is room and item not in room.items:
                self.items[item] = replace(trail, room=None)

    def of_sort(self, item: Item) -> Trail | None:
        """The latest word of where this item, or any that looks like it, is."""
        trails = (trail for other, trail in self.items.items() if other.sort == item.sort)
        return max((t for t in trails if t.room or t.holder), key=lambda t: t.when, default=None)

    def last_room(self, person: Person) -> Sighting | None:
        return self.people.get(person)

    def carried_by(self, person: Person, since: float = 0) -> list[Item]:
        return [
            i for i, trail in self.items.items() if trail.holder is person and trail.when >= since
        ]

    def lose(self, item: Item) -> None:
        """Its supposed holder turned out not to have it."""
        if trail := self.items.get(item):
            self.items[item] = replace(trail, room=None, holder=None)


def _supersedes(fact: Fact, when: float, old: Trail) -> bool:
    """Only `Dispose` is for good. What the town takes back may turn up at its spot."""
    return old.fact.predicate != "Dispose" and (old.when <= when or fact.predicate == "Dispose")


def _takes_away(copy: FactCopy, person: str) -> bool:
    if copy["predicate"] == "Move":
        return copy["terms"].get("agent") == person
    return copy["predicate"] in _REMOVALS and copy["terms"].get("target") == person


def _trail(fact: Fact, when: float) -> Trail:
    if fact.predicate in _LOSSES:
        return Trail(fact, when, gone=True)
    if term := _HOLDER[fact.predicate]:
        return Trail(fact, when, holder=fact[term] or None)
    return Trail(fact, when, room=fact.room or None)
