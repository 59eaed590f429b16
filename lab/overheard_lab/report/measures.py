"""The numbers behind the report's charts."""

from bisect import bisect_right
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Literal

from overheard_client.protocol.accounts import version_of
from overheard_server.history.narration import outcome
from overheard_server.history.provenance import Arrival, Provenance
from overheard_server.world.evidence import accused
from overheard_server.world.facts import SIGHTING, Copy, Fact
from overheard_server.world.labels import is_true
from overheard_server.world.state import World

LONGEST_FOLLOWED = 20 * 60
_POINTS = 60


@dataclass
class Spread:
    """`reach` has the mean number of holders of each sort of news, at each of the `ages`."""

    ages: list[float]
    reach: dict[str, list[float]] = field(default_factory=dict)
    followed: Counter[str] = field(default_factory=Counter)
    # Copies first got by hearsay, by how many tellings lie between them and a witness.
    retellings: Counter[int] = field(default_factory=Counter)
    # For each event that a leader first learned of by hearsay, the seconds that it took.
    delays: list[float] = field(default_factory=list)
    # Copies that each teller gave or unmasked a term of, and those of them that were a leader's.
    carried: Counter[str] = field(default_factory=Counter)
    carried_to_leaders: Counter[str] = field(default_factory=Counter)


def outcomes(world: World, by: Literal["kind", "generator"]) -> dict[str, Counter[str]]:
    """The largest group first."""
    groups: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for quest in world.quests.values():
        groups[world.personal.label(getattr(quest.offer, by))][outcome(quest)] += 1
    return dict(sorted(groups.items(), key=lambda group: -group[1].total()))


def spread(provenance: Provenance) -> Spread:
    world = provenance.world
    # Only events that had all of this time to spread are followed, so that no curve can fall.
    horizon = min(LONGEST_FOLLOWED, world.time / 2)
    found = Spread([horizon * point / _POINTS for point in range(_POINTS + 1)])
    learned: defaultdict[str, list[float]] = defaultdict(list)
    for fact in world.knowledge.facts:
        if fact.author:
            continue
        began = provenance.lies.began(fact.id)
        arrivals = [it for it in provenance.arrivals.get(fact.id, []) if _is_news(world, it)]
        ages = _follow(world, arrivals, began, found)
        if horizon and began + horizon <= world.time:
            sort = _sort_of_news(world, fact)
            found.followed[sort] += 1
            learned[sort] += ages
    for sort, ages in sorted(learned.items()):
        ages.sort()
        found.reach[sort] = [bisect_right(ages, age) / found.followed[sort] for age in found.ages]
    return found


def _is_news(world: World, arrival: Arrival) -> bool:
    """A false version is no knowledge of the event, and nor is one that only names it."""
    copy = arrival.copy.held
    if copy is None or (arrival.teller is None and arrival.change == "new"):
        return True
    says_something = bool(copy["terms"]) and arrival.change not in ("account", "doubted")
    return says_something and is_true(world, copy["id"], version_of(copy))


def _follow(world: World, arrivals: list[Arrival], began: float, found: Spread) -> list[float]:
    """Count one fact's tellings, and return how old it was when each holder first got it."""
    ages: dict[str, float] = {}
    for arrival in arrivals:
        teller = arrival.teller
        for agent in arrival.agents:
            leader = world.agents[agent].leader
            # Word that an item still lies where it did would drown out all other news.
            if teller and arrival.change != "refreshed":
                found.carried[teller] += 1
                found.carried_to_leaders[teller] += leader
            if agent in ages:
                continue
            ages[agent] = arrival.time - began
            if teller:
                found.retellings[arrival.hops] += 1
                if leader:
                    found.delays.append(ages[agent])
    return list(ages.values())


def _sort_of_news(world: World, fact: Fact) -> str:
    if fact.predicate.name == SIGHTING:
        return "Where an item lies"
    return "Crimes" if accused(world, fact.shown(Copy(0))) else "Other events"
