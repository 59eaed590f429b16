"""The one matcher behind questions, trades, quests and queries.

It takes a copy as it is sent to an agent. A masked term is absent from such a copy, so it can
neither satisfy a pattern nor be probed by one.
"""

from collections.abc import Mapping
from typing import Protocol

from overheard_client.protocol.messages import FactCopy
from overheard_client.protocol.patterns import Goal, Pattern, Value

_NUMBERS = (int, float)
_RARE_PARTS = frozenset(["one_of", "none_of", "at_least", "involving", "contraband", "faction"])


class Items(Protocol):
    """What the matcher needs to know of items and people. Whoever has heard of one knows it."""

    def is_contraband(self, item: str) -> bool: ...

    def faction_of(self, id: str) -> str | None:
        """It is "none" for somebody who has none, and None if the id is not a person's."""

    def alike(self, named: str, shown: str) -> bool:
        """Whether both are ids of items, and of one sort."""


def _stands_for(named: Value, shown: object, items: Items) -> bool:
    if named == shown:
        return True
    return isinstance(named, str) and isinstance(shown, str) and items.alike(named, shown)


def fits(pattern: Pattern, copy: FactCopy, items: Items) -> bool:
    """Whether the copy shows all that the pattern states, leaving its unknowns aside."""
    if (predicates := pattern.get("predicates")) and copy["predicate"] not in predicates:
        return False
    if pattern.get("fact", copy["id"]) != copy["id"]:
        return False
    terms = copy["terms"]
    if "terms" in pattern:
        for name, value in pattern["terms"].items():
            if not _stands_for(value, terms.get(name), items):
                return False
    if "since" in pattern:
        when = freshness(copy)
        if when is None or when < pattern["since"]:
            return False
    return _RARE_PARTS.isdisjoint(pattern) or _fits_rare_parts(pattern, terms, items)


def _fits_rare_parts(pattern: Pattern, terms: Mapping[str, object], items: Items) -> bool:
    for name, values in pattern.get("one_of", {}).items():
        if not any(_stands_for(value, terms.get(name), items) for value in values):
            return False
    for name, values in pattern.get("none_of", {}).items():
        if name not in terms or any(_stands_for(value, terms[name], items) for value in values):
            return False
    for name, least in pattern.get("at_least", {}).items():
        number = terms.get(name)
        if not isinstance(number, _NUMBERS) or number < least:
            return False
    for entity in pattern.get("involving", ()):
        if not any(_stands_for(entity, shown, items) for shown in terms.values()):
            return False
    if "contraband" in pattern:
        item = terms.get("item")
        if not isinstance(item, str) or items.is_contraband(item) != pattern["contraband"]:
            return False
    for name, factions in pattern.get("faction", {}).items():
        person = terms.get(name)
        if not isinstance(person, str) or items.faction_of(person) not in factions:
            return False
    return True


def filled(pattern: Pattern, copy: FactCopy) -> list[str]:
    """The pattern's unknowns that the copy has a value for."""
    wanted = () if "denied" in copy else pattern.get("wanted", ())
    return [name for name in wanted if copy["terms"].get(name) is not None]


def matches(pattern: Pattern, copy: FactCopy, items: Items) -> bool:
    """Whether the copy fits and fills every unknown, as a proof or a query's result must."""
    if not fits(pattern, copy, items):
        return False
    return "wanted" not in pattern or len(filled(pattern, copy)) == len(pattern["wanted"])


def answers(pattern: Pattern, copy: FactCopy, items: Items) -> bool:
    """Whether the copy fits and fills some unknown: half an answer is still worth having."""
    if not fits(pattern, copy, items):
        return False
    return not pattern.get("wanted") or bool(filled(pattern, copy))


def proves(goal: Goal, copy: FactCopy, items: Items) -> bool:
    patterns = () if "denied" in copy else goal.get("patterns", ())
    return any(matches(pattern, copy, items) for pattern in patterns)


def freshness(copy: FactCopy) -> float | None:
    """When the holder last knew it to be so, if they know."""
    when = copy["seen"] if "seen" in copy else copy["terms"].get("time")
    return when if isinstance(when, _NUMBERS) else None
