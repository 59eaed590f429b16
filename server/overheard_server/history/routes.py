"""The routes by which a fact came to somebody, from its witnesses through each teller."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from overheard_client.protocol.accounts import differing_terms
from overheard_server.history.narration import Narrator, Party, party
from overheard_server.history.provenance import Arrival, Provenance
from overheard_server.world.facts import Fact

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


def routes_to(
    provenance: Provenance, narrator: Narrator, agent: str, fact: str, step: int
) -> list[list[Link]]:
    """One for each arrival that still counted after this step. Each is in order of time."""
    event = provenance.world.knowledge.by_id[fact]
    ends = _contributions(event, provenance.of(agent, fact, step))
    return [_route(provenance, narrator, event, (agent, *end)) for end in ends]


def terms_in_words(terms: Iterable[str]) -> str:
    return " and ".join(_TERM_WORDS.get(term, f"the {term}") for term in terms)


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
    return f"{link.teller.name} told {who} {terms_in_words(link.gained) or 'of a later sighting'}"
