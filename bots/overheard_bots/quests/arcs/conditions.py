"""The words that a kind's `where` can ask of a name, and the needs that may be met already."""

from collections.abc import Callable
from typing import Any

from overheard_bots.quests.arcs.names import Brief, Unknown
from overheard_bots.quests.candidates import is_in_town
from overheard_client import Fact, Item, Person, Room
from overheard_client.protocol.strings import name_key

# Nobody is sent after a faction's member of whom there has been no word for this long.
_SEEN_WITHIN = 300
_FRESH_TRAIL = 240


def _is_fence(brief: Brief, person: Person) -> bool:
    giver = brief.giver
    if person.name in (giver.settings.fence, giver.settings.informer):
        return True
    return not person.leader and bool(giver.me.facts.of("Dispose").where(agent=person))


def _is_banned(brief: Brief, item: Item) -> bool:
    return brief.giver.kb.law.is_banned(item)


def _is_crime(brief: Brief, fact: Fact) -> bool:
    """To a giver whose faction enforces laws, only what breaks one of those."""
    return brief.giver.kb.law.is_business_of(brief.giver.me, fact)


def _is_wanted(brief: Brief, item: Item) -> bool:
    """An aim with no tag wants whatever is valuable. Every illegal item is "contraband"."""
    if brief.tag is None:
        return bool(item.value >= brief.giver.settings.valuable)
    return brief.tag in item.tags or (brief.tag == "contraband" and _is_banned(brief, item))


def _is_lying(brief: Brief, item: Item) -> bool:
    giver, trail = brief.giver, brief.giver.kb.whereabouts.items.get(item)
    if not (trail and trail.room) or giver.me.now - trail.when > _FRESH_TRAIL:
        return False
    return trail.room != giver.me.room and _is_open(brief, trail.room)


def _is_open(brief: Brief, room: Room) -> bool:
    """Another faction's headquarters may be private, whatever the giver's `doors` say."""
    doors = getattr(brief.giver.settings, "doors", {})
    if not brief.giver.me.leader:
        return room.explored and not room.private
    return bool(brief.receiver.rank >= doors.get(room.name, 0))


def _is_unavenged(brief: Brief, harm: Fact) -> bool:
    cases = brief.giver.kb.cases
    if not harm.agent or not harm.target:
        return True
    return any(it == harm for _, it in cases.unavenged(harm.target))


def _is_unpunished(brief: Brief, crime: Fact) -> bool:
    cases = brief.giver.kb.cases
    return all(cases.is_open("Arrest", culprit, crime) for culprit in crime.culprits)


def is_disputed(brief: Brief, fact: Fact) -> bool:
    return fact.is_disputed or brief.giver.kb.trust.doubts(fact)


_PERSON: dict[str, Callable[[Brief, Person], object]] = {
    "anybody": lambda *_: True,
    "you": lambda brief, it: it == brief.receiver,
    "giver": lambda brief, it: it == brief.giver.me,
    "ours": lambda brief, it: it.faction == brief.giver.me.faction and not it.leader,
    "ally": lambda brief, it: brief.giver.kb.opinions.is_ally(it),
    "enemy": lambda brief, it: brief.giver.kb.opinions.is_enemy(it),
    "outsider": lambda _, it: it.faction is None,
    "officer": lambda brief, it: "arrest" in brief.powers_of(it),
    "immune": lambda brief, it: not brief.giver.kb.law.has_power_over(it),
    "fence": _is_fence,
    "liked": lambda brief, it: brief.giver.kb.opinions.of(it) > 0,
    "disliked": lambda brief, it: brief.giver.kb.opinions.of(it) < 0,
}
_ITEM: dict[str, Callable[[Brief, Item], object]] = {
    "illegal": _is_banned,
    "valuable": lambda brief, it: it.value >= brief.giver.settings.valuable,
    "wanted": _is_wanted,
    "lying": _is_lying,
    "in_store": lambda brief, it: it in brief.giver.me.inventory,
}
_FACT: dict[str, Callable[[Brief, Fact], object]] = {
    "crime": _is_crime,
    "hearsay": lambda _, it: it.is_hearsay,
    "disputed": is_disputed,
    "unpunished": _is_unpunished,
    "unavenged": _is_unavenged,
}
TESTS: dict[type, dict[str, Callable[[Brief, Any], object]]] = {
    Person: _PERSON,
    Item: _ITEM,
    Fact: _FACT,
    Room: {"open": _is_open},
}
CONDITIONS = ("known", "lies", *(word for tests in TESTS.values() for word in tests))
# It is followed by the name of a person, a room or an item, or by a sort of item.
NAMED = "named "
# It is followed by the key of a faction.
OF = "of "
# With one of these, a name may stand for the giver or the receiver.
INCLUSIVE = frozenset(["anybody", "you", "giver", "ours"])


def holds(brief: Brief, condition: str, value: object) -> bool:
    """Nothing can be held against what is still to be found, but that it is not `known`."""
    word = condition.removeprefix("not ")
    if word == "lies":
        answer = bool(brief.giver.me.about.get("lies"))
    elif word == "known":
        answer = not isinstance(value, Unknown)
    elif isinstance(value, Unknown):
        return True
    elif word.startswith(NAMED):
        own = (getattr(value, "name", ""), getattr(value, "sort", ""))
        answer = name_key(word.removeprefix(NAMED)) in map(name_key, own)
    elif word.startswith(OF):
        answer = getattr(value, "faction", None) == word.removeprefix(OF)
    else:
        tests = next((it for kind, it in TESTS.items() if isinstance(value, kind)), {})
        answer = word in tests and bool(tests[word](brief, value))
    return answer == (word == condition)


def is_third_party(brief: Brief, person: Person) -> bool:
    """Somebody whom the receiver could be sent to."""
    if person.leader or person in (brief.receiver, brief.giver.me):
        return False
    return is_in_town(brief.giver, person, _SEEN_WITHIN) and person not in brief.giver.throwaways()


def is_met_already(brief: Brief, need: str, value: object) -> bool:
    """A need of an author's own always takes a stage."""
    giver = brief.giver
    if need == "have" and isinstance(value, Item):
        trail = giver.kb.whereabouts.items.get(value)
        return bool(trail and trail.holder == brief.receiver)
    if need == "sure" and isinstance(value, Fact):
        return not value.is_hearsay
    if need == "favour" and isinstance(value, Person):
        return value.faction is not None and value.faction == giver.me.faction
    return False
