"""Checking a part of a quest against what its giver holds."""

import re
from collections.abc import Iterable, Iterator, Mapping

from overheard_client.protocol.messages import FactCopy
from overheard_client.protocol.strings import MENTION
from overheard_lab.audit.parts import Finding, Part, Use
from overheard_scenarios.stations import levels
from overheard_server.history.narration import embedded, in_full
from overheard_server.world.records import Offer
from overheard_server.world.state import World


def name_of(world: World, value: object) -> str:
    known = isinstance(value, str) and value in world.serials
    return world.phrase(str(value)) if known else str(value)


def not_held(world: World, offer: Offer) -> Iterator[Finding]:
    giver = world.name(offer.giver)
    if offer.reason and not world.knowledge.copy(offer.giver, offer.reason):
        message = f"{giver} did not hold its reason, {offer.reason}."
        yield Finding("reason_not_held", "reason", offer.reason, message)
    yield from leads_not_held(world, offer.giver, offer.leads)


def leads_not_held(world: World, giver: str, leads: Iterable[str]) -> Iterator[Finding]:
    for lead in leads:
        if not world.knowledge.copy(giver, lead):
            message = f"{world.name(giver)} did not hold its lead {lead}."
            yield Finding("lead_not_held", "lead", lead, message)


def unknown_in(world: World, offer: Offer, part: Part, allowed: set[object]) -> list[Finding]:
    uses = part.uses()
    return [*_not_known(world, offer, uses), *_masked(world, offer, part, uses, allowed)]


def _not_known(world: World, offer: Offer, uses: list[Use]) -> Iterator[Finding]:
    for use in uses:
        if isinstance(use.value, str) and not _knows(world, offer.giver, use.term, use.value):
            message = (
                f"Its {use.place} uses {name_of(world, use.value)} ({use.term}), "
                f"which {world.name(offer.giver)} had never heard of."
            )
            yield Finding("term_not_known", use.term, use.value, message)


def _knows(world: World, agent: str, term: str, value: str) -> bool:
    knowledge = world.knowledge
    if value in world.serials:
        return world.has_met(agent, value)
    if value in knowledge.by_id:
        return knowledge.copy(agent, value) is not None
    if quest := world.quests.get(value):
        party = agent in (quest.offer.giver, quest.offer.receiver)
        return party or any(value in terms.values() for terms in _held_terms(world, agent, value))
    if term in ("station", "level") and world.scenario.stations:
        return _knows_of_game(world, agent, term, value)
    # A plain word needs no introduction. Anything else is the id of nothing.
    return any(predicate.kinds.get(term) == "word" for predicate in world.predicates.values())


def _knows_of_game(world: World, agent: str, term: str, word: str) -> bool:
    """From a result, or from having been where the station stands."""
    visited = world.agents[agent].explored
    for station in (s for room in visited for s in world.index.stations.get(room, {}).values()):
        if word in ([station.name] if term == "station" else [lv.name for lv in levels(station)]):
            return True
    return any(terms.get(term) == word for terms in _held_terms(world, agent, word))


def _held_terms(world: World, agent: str, value: str) -> Iterator[Mapping[str, object]]:
    """Each version in the agent's journal that may have this value. A lie can put it in any."""
    knowledge = world.knowledge
    for fact in map(knowledge.facts.numbered, knowledge.journal(agent)):
        if (world.rules.lies or value in fact.values) and (copy := knowledge.copy(agent, fact.id)):
            yield from _versions(copy)


def _versions(copy: FactCopy) -> list[Mapping[str, object]]:
    """The terms that the holder goes by, and those of each account that it was given."""
    return [copy["terms"], *(account["terms"] for account in copy.get("accounts", ()))]


def _copies(world: World, agent: str, facts: Iterable[str]) -> list[FactCopy]:
    """The agent's copies of these facts, and of those that it can see them to embed."""
    found: dict[str, FactCopy] = {}
    waiting = list(facts)
    while waiting:
        id = waiting.pop()
        if id not in found and (copy := world.knowledge.copy(agent, id)):
            found[id] = copy
            waiting += embedded(world, copy)
    return list(found.values())


def allowed_values(world: World, offer: Offer, more_facts: Iterable[str] = ()) -> set[object]:
    """All that the quest may use without knowing what its reason hides."""
    known: set[object] = {offer.giver, offer.receiver, *offer.supplies, *offer.items}
    for copy in _copies(world, offer.giver, [offer.reason or "", *offer.leads, *more_facts]):
        known.update(world.predicates[copy["predicate"]].named(copy), [copy["id"]])
        for terms in _versions(copy):
            known.update(value for value in terms.values() if not isinstance(value, dict))
    return known


def _masked(
    world: World, offer: Offer, part: Part, uses: list[Use], allowed: set[object]
) -> Iterator[Finding]:
    for copy in _copies(world, offer.giver, part.rests_on):
        fact = world.knowledge.by_id[copy["id"]]
        # The truth is as much a secret from a giver who was told otherwise.
        for term, secret in in_full(world, fact)["terms"].items():
            if isinstance(secret, dict | None) or secret in allowed:
                continue
            kind = fact.predicate.kinds[term]
            # An id is the same thing under any term. A number or a word is not.
            anywhere = kind not in ("time", "number", "word")
            places = [
                use.place
                for use in uses
                if use.value == secret and not use.excluded and (anywhere or use.term == term)
            ]
            if secret in world.serials:
                places += _spelled_out(world, part, str(secret), allowed)
            for place in dict.fromkeys(places):
                state = "was different" if term in copy["terms"] else "was masked"
                message = (
                    f"Its {place} uses {name_of(world, secret)}, the {term} of {fact.id}, "
                    f"which {state} in {world.name(offer.giver)}'s copy."
                )
                yield Finding("term_masked", term, secret, message)


def _spelled_out(world: World, part: Part, id: str, allowed: set[object]) -> list[str]:
    """Where the name stands as plain words, and not as part of a name that may be there."""
    name = re.compile(rf"(?<!\w){re.escape(world.name(id))}(?!\w)")
    if any(name.search(name_of(world, other)) for other in allowed):
        return []
    plain = {place: MENTION.sub(" ", words) for place, words in part.words.items()}
    return [place for place, words in plain.items() if name.search(words)]
