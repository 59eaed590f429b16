"""Whether an agent's facts put somebody elsewhere at the time of an event."""

from collections.abc import Iterator
from math import inf

from overheard_client.facts import Fact
from overheard_client.memory import Memory
from overheard_client.things import Person

# These send their target to another room, with no `Move`.
_REMOVALS = ("Arrest", "Assault")
_NUMBERS = (int, float)


def alibis(memory: Memory, deed: Fact, within: float) -> list[Fact]:
    suspect, room, time = deed.agent, deed.room, deed.time
    if not (suspect and room) or not isinstance(time, int | float):
        return []
    watched = _watched(memory, suspect, time)
    found = [watched] if watched and watched.room != room else []
    for when, fact in _sightings(memory, suspect) if within else ():
        is_elsewhere = room not in (fact.room, fact.origin) and not fact.denied
        if is_elsewhere and abs(when - time) <= within and fact.id != deed.id:
            found.append(fact)
    return list(dict.fromkeys(found))


def _watched(memory: Memory, suspect: Person, time: float) -> Fact | None:
    """The last sight of them before `time`, if the holder then stayed in that room with them.

    It would have seen them leave.
    """
    me = memory.person(memory.holder)
    last, mine = _last_seen(memory, suspect, time), _last_seen(memory, me, time)
    if not (last and mine) or last.room != mine.room:
        return None
    if any(_removes(fact, who) for fact, who in ((last, suspect), (mine, me))):
        return None
    since = last.when or 0
    # Of two things in one instant, nothing says which came first.
    if since == time:
        return None
    # It may have forgotten that one of them left.
    if since <= memory.gaps_until:
        return None
    left = (
        (fact.predicate == "Move" or _removes(fact, me)) and "room" in fact.witnessed
        for when, fact in _timed(memory, me)
        if since < when <= time and _is_sighting(fact, me)
    )
    return None if any(left) else last


def _last_seen(memory: Memory, person: Person, time: float) -> Fact | None:
    """Of equals, the one that was learnt last."""
    last, latest = None, -inf
    for when, fact in reversed(_timed(memory, person)):
        is_later = latest < when <= time and _is_sighting(fact, person)
        if is_later and {"time", "room", _role(fact, person)} <= {*fact.witnessed}:
            last, latest = fact, when
    return last


def _sightings(memory: Memory, person: Person) -> Iterator[tuple[float, Fact]]:
    return (it for it in _timed(memory, person) if _is_sighting(it[1], person))


def _timed(memory: Memory, person: Person) -> list[tuple[float, Fact]]:
    """The facts that name them, each with its time."""
    return [
        (when, fact)
        for fact in memory.by_value.get(person.id, {}).values()
        if isinstance(when := fact.copy["terms"].get("time"), _NUMBERS)
    ]


def _is_sighting(fact: Fact, person: Person) -> bool:
    """Whether it shows them in some room."""
    # One with no agent, such as the town taking an item back, needs nobody to be there.
    is_present = fact.agent is not None and person in (fact.agent, fact.target)
    return is_present and bool(fact.copy["terms"].get("room"))


def _role(fact: Fact, person: Person) -> str:
    return "agent" if fact.agent == person else "target"


def _removes(fact: Fact, person: Person) -> bool:
    return fact.predicate in _REMOVALS and fact.target == person
