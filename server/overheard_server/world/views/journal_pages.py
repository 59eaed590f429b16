"""Reading an agent's journal a page at a time, at a cost that does not grow with its length."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import cast

import orjson

from overheard_client.protocol.limits import EMBEDDING_DEPTH
from overheard_client.protocol.matcher import matches
from overheard_client.protocol.messages import FactCopy, Page
from overheard_client.protocol.patterns import Pattern, named_ids
from overheard_server.world import size_limits
from overheard_server.world.state import World
from overheard_server.world.views import parts

# Journal entries that one request looks through. A rarer match takes more requests.
SCAN = 2_000
# Keeps a page of the longest questions well under what a client will take in one message.
PAGE_IDS = 5_000
# A question, or a fact that may bring others with it, counts as this many more.
_BULKY = 30
# Accounts have no fixed size, so they count by their length.
_BYTES_PER_ID = 100


@dataclass(frozen=True)
class _ItemsHeardOf:
    """A query may name any id, and must not reveal the sort of one that its author has not met."""

    world: World
    agent: str

    def is_contraband(self, item: str) -> bool:
        return self.world.is_contraband(item)

    def faction_of(self, id: str) -> str | None:
        return self.world.faction_of(id)

    def alike(self, named: str, shown: str) -> bool:
        return self.world.alike(named, shown) and self.world.has_met(self.agent, named)


def search(
    world: World, agent: str, positions: range, pattern: Pattern, with_embedded: bool = False
) -> Iterator[tuple[int, FactCopy]]:
    """`with_embedded` loads what the matches refer to as well, a part at a time."""
    for part in world.knowledge.loaded_parts(agent, positions):
        found = matching(world, agent, part, pattern)
        if not world.archive.is_whole:
            found = iter(matched := list(found))
            referred_to(world, agent, [copy for _, copy in matched if with_embedded])
        yield from found


def matching(
    world: World, agent: str, positions: Iterable[int], pattern: Pattern
) -> Iterator[tuple[int, FactCopy]]:
    predicates, items = pattern.get("predicates"), _ItemsHeardOf(world, agent)
    entries = ((at, world.knowledge.entry(agent, at)) for at in positions)
    copies: Iterable[tuple[int, FactCopy]] = (
        (at, it[0].shown(it[1]))
        for at, it in entries
        if it and (not predicates or it[0].predicate.name in predicates)
    )
    if pattern.keys() - {"predicates"} and not world.archive.is_whole:
        copies = list(copies)
        shown = shown_ids(world, (copy for _, copy in copies))
        world.need_retired([*shown, *named_ids(pattern)] if copies else ())
    return ((at, copy) for at, copy in copies if matches(pattern, copy, items))


def referred_to(
    world: World, agent: str, copies: list[FactCopy], cited: Iterable[str] = ()
) -> list[FactCopy]:
    """The agent's own copies of what these embed, and of `cited`, innermost first."""
    have = {copy["id"] for copy in copies}
    found: list[FactCopy] = []
    wanted = [*cited, *(id for copy in copies for id in _embedded(world, copy))]
    for _ in range(EMBEDDING_DEPTH + 1):
        world.knowledge.facts.need(wanted)
        held = [world.knowledge.copy(agent, id) for id in dict.fromkeys(wanted) if id not in have]
        layer = [copy for copy in held if copy]
        if not layer:
            break
        have.update(wanted)
        found = layer + found
        wanted = [id for copy in layer for id in _embedded(world, copy)]
    return found


def _embedded(world: World, copy: FactCopy) -> Iterator[str]:
    terms = copy["terms"]
    for term in world.predicates[copy["predicate"]].fact_terms:
        if isinstance(inner := terms.get(term), str):
            yield inner
    if isinstance(question := terms.get("question"), dict) and "fact" in question:
        yield cast(Pattern, question)["fact"]


def shown_ids(world: World, copies: Iterable[FactCopy]) -> list[str]:
    return [id for copy in copies for id in world.predicates[copy["predicate"]].named(copy)]


def page(
    world: World,
    agent: str,
    pattern: Pattern,
    limit: int,
    before: int | None = None,
    after: int | None = None,
) -> Page:
    length = len(world.knowledge.journal(agent))
    if after is not None:
        positions = range(min(after, length), length)
    else:
        positions = range(length if before is None else min(before, length))[::-1]
    scanned = positions[: min(SCAN, size_limits.affordable([pattern]))]
    facts: list[FactCopy] = []
    ids: list[str] = []
    bulk = 0
    for position, copy in search(world, agent, scanned, pattern, with_embedded=True):
        facts.append(copy)
        ids += shown_ids(world, [copy])
        if copy["terms"].get("fact") or "question" in copy["terms"]:
            bulk += _BULKY
        if world.rules.lies and ("accounts" in copy or copy["terms"].get("fact")):
            whole = [copy, *referred_to(world, agent, [copy])]
            bulk += len(orjson.dumps(whole)) // _BYTES_PER_ID
        if len(facts) == limit or len(ids) + bulk > PAGE_IDS:
            scanned = scanned[: scanned.index(position) + 1]
            break
    onward = None
    if len(scanned) < len(positions):
        onward = scanned[-1] if after is None else scanned[-1] + 1
    if after is None:
        facts.reverse()
    embedded = referred_to(world, agent, facts)
    named = parts.names(world, [*ids, *shown_ids(world, embedded)])
    return {"ok": True, "facts": facts, "embedded": embedded, "names": named, "next": onward}
