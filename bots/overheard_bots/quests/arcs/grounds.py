"""Finding, in what a giver knows, each way to give a kind's names their values."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from overheard_bots.quests.arcs.conditions import INCLUSIVE, holds, is_third_party
from overheard_bots.quests.arcs.kind_format import Kind, Match
from overheard_bots.quests.arcs.names import Brief, Names, Unknown, look_up
from overheard_client import MASKED, Fact, Item, Pattern, Person
from overheard_client.protocol.stages import name_in

# Only so many of the newest facts of each predicate are tried, none older than this by default.
_NEWEST = 60
_WITHIN = 480
_AROUND_SECONDS = 60
_SEARCH_EFFORT = 20
REASON = "reason"
PICKS = ("person", "item")


class Grounding(NamedTuple):
    """`facts` are those that gave the names their values, the first ground's first."""

    names: Names
    facts: tuple[Fact, ...]


def groundings(brief: Brief, kind: Kind, given: Names) -> Iterator[Grounding]:
    """The newest news first. `given` are the names that come from the need which it meets."""
    for grounding in _matched(brief, kind, Grounding(given, ())):
        yield from with_conditions(brief, kind.where, grounding, given)


def with_conditions(
    brief: Brief, where: Mapping[str, str], grounding: Grounding, given: Names
) -> Iterator[Grounding]:
    """Each person that it names anew is a different third party, unless `where` says otherwise."""
    lists = {name: [word.strip() for word in it.split(",")] for name, it in where.items()}
    for result in _narrowed(brief, list(lists.items()), grounding):
        people = {name: it for name, it in result.names.items() if isinstance(it, Person)}
        new = [name for name in people if name not in given]
        strict = [name for name in new if INCLUSIVE.isdisjoint(lists.get(name, ()))]
        everybody = list(people.values())
        if all(
            everybody.count(people[name]) == 1 and is_third_party(brief, people[name])
            for name in strict
        ):
            yield result


def _narrowed(
    brief: Brief, where: Sequence[tuple[str, list[str]]], grounding: Grounding
) -> Iterator[Grounding]:
    if not where:
        yield grounding
        return
    name, words = where[0]
    basis: list[Fact] = []
    if words[0] in PICKS:
        values, words = _known(brief, words[0]), words[1:]
    elif path := name_in(words[0]):
        values, words = [look_up(brief, grounding.names, path, basis)], words[1:]
    else:
        values = [grounding.names.get(name)]
    for value in takewhile(lambda _: brief.effort.spend(), values):
        if value is not None and all(holds(brief, word, value) for word in words):
            named = Grounding({**grounding.names, name: value}, (*grounding.facts, *basis))
            yield from _narrowed(brief, where[1:], named)


def _known(brief: Brief, pick: str) -> list[object]:
    giver = brief.giver
    things: list[object] = [*giver.kb.whereabouts.people]
    if pick == "item":
        things = [*dict.fromkeys([*giver.kb.whereabouts.items, *giver.me.inventory])]
    return sorted(things, key=lambda it: giver.rng.expovariate(brief.subjects.weight([it])))


def _matched(brief: Brief, kind: Kind, grounding: Grounding) -> Iterator[Grounding]:
    if len(grounding.facts) == len(kind.grounds):
        yield grounding
        return
    ground = kind.grounds[len(grounding.facts)]
    for fact in _facts(brief, ground, grounding.names):
        names = _destructured(ground, fact, grounding.names) if brief.effort.spend() else None
        if names is not None and brief.can_cite(fact):
            if kind.aim:
                names.setdefault(REASON, fact)
            yield from _matched(brief, kind, Grounding(names, (*grounding.facts, fact)))


def _facts(brief: Brief, ground: Match, names: Names) -> list[Fact]:
    me, pattern = brief.giver.me, _pattern(brief, ground, names)
    if pattern is None or not brief.effort.spend(_SEARCH_EFFORT):
        return []
    each: list[Pattern] = [{**pattern, "predicates": [it]} for it in ground.predicates]
    found = [
        it for one in each or [pattern] for it in islice(reversed(me.facts.matching(one)), _NEWEST)
    ]
    if ground.around:
        event = look_up(brief, names, ground.around[1:])
        when = event.when if isinstance(event, Fact) else None
        found = [it for it in found if when and 0 <= when - (it.when or 0) <= _AROUND_SECONDS]
    return sorted(found, key=lambda fact: -(fact.when or 0))


def _pattern(brief: Brief, ground: Match, names: Names) -> Pattern | None:
    """What its names settle of it so far, or None if it needs one that is unknown."""

    def values(written: Sequence[object]) -> list[object]:
        found = (look_up(brief, names, path) if (path := name_in(it)) else it for it in written)
        flat = (one for it in found for one in (it if isinstance(it, list) else [it]))
        return [getattr(it, "id", it) for it in flat if not isinstance(it, Unknown | None)]

    pattern: dict[str, object] = {
        "predicates": list(ground.predicates),
        "terms": {term: it[0] for term in ground.terms if (it := values([ground.terms[term]]))},
        "none_of": {term: values(written) for term, written in ground.none_of.items()},
        "at_least": ground.at_least,
        "involving": values(ground.involving),
        "wanted": list(ground.wanted),
    }
    if ground.contraband is not None:
        pattern["contraband"] = ground.contraband
    if ground.faction:
        pattern["faction"] = {term: brief.factions(it) for term, it in ground.faction.items()}
    if ground.fact:
        if not (fact := values([ground.fact])):
            return None
        pattern["fact"] = fact[0]
    else:
        pattern["since"] = brief.giver.me.now - (ground.within or _WITHIN)
    is_whole = len(values(ground.involving)) == len(ground.involving)
    return pattern if is_whole else None  # type: ignore[return-value]


def _destructured(ground: Match, fact: Fact, names: Names) -> Names | None:
    """The names with this fact's terms added. A masked one is an Unknown."""
    names = {**names, ground.name: fact} if ground.name else {**names}
    for term, written in ground.terms.items():
        name, value = name_in(written), fact[term]
        if name is None or "." in name:
            continue
        if name not in names:
            if value is None or (isinstance(value, Item) and value.sort == "gold"):
                return None
            names[name] = Unknown(name, fact, term) if value is MASKED else value
        elif isinstance(held := names[name], Unknown):
            if (held.fact, held.term) != (fact, term):
                return None
        elif isinstance(held, Item) and held != value:
            # A pattern takes a look-alike, but grounds are about the very thing.
            return None
    return names
