"""Why a quest was given: the way that its reason took from the event to the giver."""

from dataclasses import dataclass
from functools import partial

from overheard_server.history.narration import Narrator, outcome, written
from overheard_server.history.provenance import Arrival, Provenance
from overheard_server.world.facts import Fact
from overheard_server.world.records import Quest
from overheard_server.world.state import World

# What an arrival can bring besides terms. No term can have such a name.
_EXISTENCE, _FRESHNESS = "(existence)", "(freshness)"
_TERM_WORDS = {
    "time": "when it happened",
    "agent": "who did it",
    "target": "to whom it was done",
    "item": "which item it was",
    "room": "where it happened",
    "quantity": "how much it was",
    "fact": "what it was about",
    "station": "which game it was",
    "outcome": "how it went",
    "percent": "how near par it was",
}


@dataclass(frozen=True)
class Party:
    id: str
    name: str


@dataclass(frozen=True)
class Listing:
    world: str
    id: str
    kind: str
    generator: str
    title: str
    giver: Party
    receiver: Party
    offered: float
    outcome: str


@dataclass(frozen=True)
class Event:
    fact: str
    step: int
    time: float
    sentence: str


@dataclass(frozen=True)
class Link:
    """`agent` saw the event or heard from `teller`, `gained` some terms, and then `knew` this."""

    step: int
    time: float
    agent: Party
    teller: Party | None
    first: bool
    gained: list[str]
    masked: list[str]
    knew: str


@dataclass(frozen=True)
class Chain:
    """Each of `branches` is one route, in order of time, from witnesses to the quest's giver."""

    quest: Listing
    text: str
    event: Event | None
    branches: list[list[Link]]
    leads: list[str]


def _party(world: World, id: str) -> Party:
    return Party(id, world.name(id))


def listing(world: World, quest: Quest) -> Listing:
    offer = quest.offer
    return Listing(
        world=world.id,
        id=quest.id,
        kind=world.personal.label(offer.kind),
        generator=world.personal.label(offer.generator),
        title=written(world, offer.title),
        giver=_party(world, offer.giver),
        receiver=_party(world, offer.receiver),
        offered=quest.offered,
        outcome=outcome(quest),
    )


def _contributions(fact: Fact, arrivals: list[Arrival]) -> list[tuple[Arrival, set[str]]]:
    """What each of one agent's arrivals brought that still counts after the last of them."""
    found, known = [], set[str]()
    latest = arrivals[-1].copy.seen if arrivals else None
    for arrival in arrivals:
        shown = {_EXISTENCE, *fact.shown(arrival.copy)["terms"]}
        if latest is not None and arrival.copy.seen == latest:
            shown.add(_FRESHNESS)
        if shown - known:
            found.append((arrival, shown - known))
        known |= shown
    return found


def _route(
    provenance: Provenance, narrator: Narrator, fact: Fact, end: tuple[str, Arrival, set[str]]
) -> list[Link]:
    """Follow tellers back, but only for what they passed on.

    `end` is an agent, one of its arrivals, and what that arrival brought.
    """
    links: dict[tuple[int, str], Link] = {}
    followed: set[tuple[int, str, str]] = set()
    agent, arrival, brought = end
    waiting = [(agent, arrival, brought, brought)]
    while waiting:
        agent, arrival, brought, wanted = waiting.pop()
        wanted = {part for part in wanted if (arrival.order, agent, part) not in followed}
        if not wanted:
            continue
        followed.update((arrival.order, agent, part) for part in wanted)
        world, copy = provenance.world, arrival.copy
        held = partial(provenance.held, agent, step=arrival.step)
        links[arrival.order, agent] = Link(
            step=arrival.step,
            time=arrival.time,
            agent=_party(world, agent),
            teller=_party(world, copy.source) if copy.source else None,
            first=_EXISTENCE in brought,
            gained=[term for term in fact.predicate.kinds if term in brought],
            masked=fact.predicate.masked(copy.mask),
            knew=narrator.sentence(fact.shown(copy), held),
        )
        if teller := copy.source:
            own = provenance.of(teller, fact.id, arrival.step)
            earlier = _contributions(fact, [a for a in own if a.order < arrival.order])
            waiting += [(teller, theirs, parts, parts & wanted) for theirs, parts in earlier]
    return [links[key] for key in sorted(links)]


def chain(provenance: Provenance, quest: Quest) -> Chain:
    """Only what happened before the offer is in it."""
    world, offer, before = provenance.world, quest.offer, quest.step - 1
    narrator, event, branches = Narrator(world), None, []
    if fact := world.knowledge.by_id.get(offer.reason or ""):
        time = fact.values[0]
        assert isinstance(time, int | float), "every fact's first term is its time"
        event = Event(fact.id, fact.step, time, narrator.event(fact.id))
        ends = _contributions(fact, provenance.of(offer.giver, fact.id, before))
        branches = [_route(provenance, narrator, fact, (offer.giver, *end)) for end in ends]
    leads = [
        narrator.sentence(copy, lambda id: provenance.held(offer.giver, id, before))
        for lead in offer.leads
        if (copy := provenance.held(offer.giver, lead, before))
    ]
    return Chain(listing(world, quest), written(world, offer.text), event, branches, leads)


def narrate(link: Link) -> str:
    """How one agent came by the fact. What they then knew is meant to follow."""
    who = link.agent.name
    if link.teller is None:
        seen = "part of it" if set(link.masked) - {"time"} else "it"
        return f"{who} saw {seen}" if link.first else f"{who} saw {seen} again"
    if link.first:
        return f"{link.teller.name} told {who}"
    gained = " and ".join(_TERM_WORDS.get(term, f"the {term}") for term in link.gained)
    return f"{link.teller.name} told {who} {gained or 'of a later sighting'}"
