"""Why a quest was given: the way that its reason took from the event to the giver."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from overheard_client.protocol.accounts import differing_terms
from overheard_server.history.lie_story import LieListing, LieNarrator
from overheard_server.history.narration import Narrator, Party, outcome, party, written
from overheard_server.history.provenance import Arrival, Provenance
from overheard_server.world.facts import Fact
from overheard_server.world.records import Quest
from overheard_server.world.state import World

# What an arrival can bring besides terms. No term can have such a name.
_EXISTENCE, _FRESHNESS = "(existence)", "(freshness)"
Manner = Literal["usual", "lied", "guessed", "invented", "revised", "doubted"]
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
    """With an `inventor` it never happened, and `time` is when it was made up."""

    fact: str
    step: int
    time: float
    sentence: str
    inventor: Party | None


@dataclass(frozen=True)
class Link:
    """`agent` saw the event or heard from `teller`, `gained` some terms, and then `knew` this.

    Where there are lies, `manner` tells a lie, an invention and a change of mind from the usual.
    """

    step: int
    time: float
    agent: Party
    teller: Party | None
    first: bool
    gained: list[str]
    masked: list[str]
    knew: str
    manner: Manner


@dataclass(frozen=True)
class Chain:
    """Each of `branches` is one route, in order of time, from witnesses to the quest's giver.

    `lies` are those in the giver's copies of the reason and the leads.
    """

    quest: Listing
    text: str
    event: Event | None
    branches: list[list[Link]]
    leads: list[str]
    lies: list[LieListing]


def listing(world: World, quest: Quest) -> Listing:
    offer = quest.offer
    return Listing(
        world=world.id,
        id=quest.id,
        kind=world.personal.label(offer.kind),
        generator=world.personal.label(offer.generator),
        title=written(world, offer.title),
        giver=party(world, offer.giver),
        receiver=party(world, offer.receiver),
        offered=quest.offered,
        outcome=outcome(quest),
    )


def _contributions(fact: Fact, arrivals: list[Arrival]) -> list[tuple[Arrival, set[str]]]:
    """What each of one agent's arrivals brought that still counts after the last of them."""
    if not arrivals:
        return []
    last = fact.shown(arrivals[-1].copy)
    bringers: dict[str, Arrival] = {}
    for arrival in arrivals:
        terms = fact.shown(arrival.copy)["terms"]
        shown = {_EXISTENCE, *(terms.keys() & last["terms"].keys())}
        shown.difference_update(differing_terms(terms, last["terms"]))
        if "seen" in last and arrival.copy.seen == last["seen"]:
            shown.add(_FRESHNESS)
        # A term that was given up and taken back counts from its return.
        bringers = {part: bringers.get(part, arrival) for part in shown}
    brought = ((it, {part for part, by in bringers.items() if by is it}) for it in arrivals)
    return [(arrival, parts) for arrival, parts in brought if parts]


def _manner(provenance: Provenance, fact: Fact, agent: str, arrival: Arrival) -> Manner:
    lies = provenance.lies
    if (invention := lies.inventions.get(fact.id)) and invention.step == arrival.step:
        return "invented"
    for claim in (claim for lie in lies.about(fact.id) for claim in lie.tellings):
        if claim.step == arrival.step and agent in claim.listeners:
            return "lied" if claim.label == "lie" else "guessed"
    return arrival.change if arrival.change in ("revised", "doubted") else "usual"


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
            agent=party(world, agent),
            teller=party(world, arrival.teller) if arrival.teller else None,
            first=_EXISTENCE in brought,
            gained=[term for term in fact.predicate.kinds if term in brought and term != "said"],
            masked=[term for term in fact.predicate.masked(copy.mask) if term != "said"],
            knew=narrator.sentence(fact.shown(copy), held),
            manner=_manner(provenance, fact, agent, arrival),
        )
        if teller := arrival.teller:
            own = provenance.of(teller, fact.id, arrival.step)
            earlier = _contributions(fact, [a for a in own if a.order < arrival.order])
            # A teller who held none of it made it up, and had to know of the event to do so.
            if not any(parts & wanted for _, parts in earlier):
                wanted = {_EXISTENCE}
            waiting += [(teller, theirs, parts, parts & wanted) for theirs, parts in earlier]
    return [links[key] for key in sorted(links)]


def chain(provenance: Provenance, quest: Quest) -> Chain:
    """Only what happened before the offer is in it."""
    world, offer, before = provenance.world, quest.offer, quest.step - 1
    narrator, event, branches = Narrator(world), None, []
    if fact := world.knowledge.by_id.get(offer.reason or ""):
        time, inventor = provenance.lies.began(fact.id), narrator.inventor(fact.id)
        event = Event(fact.id, fact.step, time, narrator.event(fact.id), inventor)
        ends = _contributions(fact, provenance.of(offer.giver, fact.id, before))
        branches = [_route(provenance, narrator, fact, (offer.giver, *end)) for end in ends]
    leads = [
        narrator.sentence(copy, lambda id: provenance.held(offer.giver, id, before))
        for lead in offer.leads
        if (copy := provenance.held(offer.giver, lead, before))
    ]
    lies = [
        LieNarrator(provenance.lies, narrator).listing(lie)
        for lie in provenance.lies.lies
        if any(it.kind == "quest" and it.id == quest.id for it in lie.consequences)
    ]
    return Chain(listing(world, quest), written(world, offer.text), event, branches, leads, lies)


def narrate(link: Link) -> str:
    """How one agent came by the fact. What they then knew is meant to follow."""
    who = link.agent.name
    if link.manner == "invented":
        return f"{who} made it up"
    if link.manner == "doubted":
        return f"{who} came to doubt it"
    if link.teller is None:
        seen = "part of it" if set(link.masked) - {"time"} else "it"
        return f"{who} saw {seen}" if link.first else f"{who} saw {seen} again"
    if link.manner == "revised":
        return f"{who} came round to {link.teller.name}'s account"
    if link.manner == "lied":
        return f"{link.teller.name} lied to {who}"
    if link.manner == "guessed":
        return f"{link.teller.name} told {who} a wrong guess"
    if link.first:
        return f"{link.teller.name} told {who}"
    gained = " and ".join(_TERM_WORDS.get(term, f"the {term}") for term in link.gained)
    return f"{link.teller.name} told {who} {gained or 'of a later sighting'}"
