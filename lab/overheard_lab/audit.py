"""Checking, from the log alone, that every quest was made of what its giver knew."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from overheard_client.protocol.messages import FactCopy
from overheard_client.protocol.patterns import Pattern, stated
from overheard_client.protocol.strings import MENTION
from overheard_scenarios.stations import levels
from overheard_server.history.hearsay import Hearsay
from overheard_server.history.lies import LieTracker
from overheard_server.history.narration import embedded, in_full
from overheard_server.history.replay import Replay, replays
from overheard_server.store.loading import LoggedStep
from overheard_server.store.source import Source
from overheard_server.world.apply import StepEffects
from overheard_server.world.changes import QuestOffered
from overheard_server.world.records import Offer
from overheard_server.world.state import World

Check = Literal["reason_not_held", "lead_not_held", "term_not_known", "term_masked"]
_Finding = tuple[Check, str, object, str]


@dataclass(frozen=True)
class Failure:
    world: str
    quest: str
    step: int
    giver: str
    check: Check
    term: str
    value: object
    message: str


@dataclass
class Audit:
    """`erased` counts the quests whose words are gone, so that only the rest could be checked.

    `from_lies` counts those whose giver went by a lie, which is no fault of the quest's.
    """

    worlds: int = 0
    quests: int = 0
    with_reason: int = 0
    from_hearsay: int = 0
    from_lies: int = 0
    erased: int = 0
    failures: list[Failure] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not self.failures


@dataclass(frozen=True)
class _Use:
    """A value in a quest. One that is only `excluded` says nothing of any event."""

    place: str
    term: str
    value: object
    excluded: bool = False


def audit(folder: Source, world: str | None = None) -> Audit:
    result = Audit()
    with replays(folder, world) as worlds:
        for replay in worlds:
            result.worlds += 1
            _audit_world(replay, result)
    return result


class _Auditor:
    """It follows a replay, and checks each quest just before the step that offers it."""

    def __init__(self, world: World, result: Audit) -> None:
        self._world, self._result, self._hearsay = world, result, Hearsay(world)

    def before(self, logged: LoggedStep) -> None:
        for change in logged.changes:
            if isinstance(change, QuestOffered):
                giver, reason = change.offer.giver, change.offer.reason
                self._result.from_hearsay += self._hearsay.is_only_heard(giver, reason or "")
                _audit_quest(self._world, change, self._result)

    def after(self, logged: LoggedStep, effects: StepEffects) -> None:
        self._hearsay.follow(logged.changes, effects)


def _audit_world(replay: Replay, result: Audit) -> None:
    tracker = LieTracker.following(replay)
    replay.followers.append(_Auditor(replay.world, result))
    for _ in replay:
        tracker.claims.clear()
    caused = (it for lie in tracker.lies for it in lie.consequences)
    result.from_lies += len({it.id for it in caused if it.kind == "quest"})


def _audit_quest(world: World, offered: QuestOffered, result: Audit) -> None:
    offer, texts = offered.offer, world.personal.texts
    result.quests += 1
    result.with_reason += offer.reason is not None
    result.erased += offer.title not in texts or offer.text not in texts
    uses = list(dict.fromkeys(_uses(world, offer)))
    findings = [*_not_held(world, offer), *_not_known(world, offer, uses)]
    findings += _masked(world, offer, uses)
    result.failures += [
        Failure(world.id, offered.quest, world.step + 1, offer.giver, *found) for found in findings
    ]


def _words(world: World, offer: Offer) -> dict[str, str]:
    texts = world.personal.texts
    return {"title": texts.get(offer.title, ""), "text": texts.get(offer.text, "")}


def _uses(world: World, offer: Offer) -> Iterator[_Use]:
    if "item" in offer.goal:
        yield _Use("goal", "item", offer.goal["item"])
    for pattern in offer.goal.get("patterns", ()):
        if "fact" in pattern:
            yield _Use("goal", "fact", pattern["fact"])
        required: Pattern = {**pattern, "none_of": {}}
        for term, value in stated(required):
            yield _Use("goal", term, value)
        for term, value in stated({"none_of": pattern.get("none_of", {})}):
            yield _Use("goal", term, value, excluded=True)
        for id in pattern.get("involving", ()):
            yield _Use("goal", "involving", id)
    for place, words in _words(world, offer).items():
        for id in MENTION.findall(words):
            yield _Use(place, "mention", id)


def _name_of(world: World, value: object) -> str:
    known = isinstance(value, str) and value in world.serials
    return world.phrase(str(value)) if known else str(value)


def _not_held(world: World, offer: Offer) -> Iterator[_Finding]:
    giver = world.name(offer.giver)
    if offer.reason and not world.knowledge.copy(offer.giver, offer.reason):
        message = f"{giver} did not hold its reason, {offer.reason}."
        yield "reason_not_held", "reason", offer.reason, message
    for lead in offer.leads:
        if not world.knowledge.copy(offer.giver, lead):
            yield "lead_not_held", "lead", lead, f"{giver} did not hold its lead {lead}."


def _not_known(world: World, offer: Offer, uses: list[_Use]) -> Iterator[_Finding]:
    for use in uses:
        if isinstance(use.value, str) and not _knows(world, offer.giver, use.term, use.value):
            message = (
                f"Its {use.place} uses {_name_of(world, use.value)} ({use.term}), "
                f"which {world.name(offer.giver)} had never heard of."
            )
            yield "term_not_known", use.term, use.value, message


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


def _allowed_values(world: World, offer: Offer) -> set[object]:
    """All that the quest may use without knowing what its reason hides."""
    known: set[object] = {offer.giver, offer.receiver, *offer.supplies, *offer.items}
    for copy in _copies(world, offer.giver, [offer.reason or "", *offer.leads]):
        known.update(world.predicates[copy["predicate"]].named(copy), [copy["id"]])
        for terms in _versions(copy):
            known.update(value for value in terms.values() if not isinstance(value, dict))
    return known


def _masked(world: World, offer: Offer, uses: list[_Use]) -> Iterator[_Finding]:
    allowed = _allowed_values(world, offer)
    for copy in _copies(world, offer.giver, [offer.reason or ""]):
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
                places += _spelled_out(world, offer, str(secret), allowed)
            for place in dict.fromkeys(places):
                state = "was different" if term in copy["terms"] else "was masked"
                message = (
                    f"Its {place} uses {_name_of(world, secret)}, the {term} of {fact.id}, "
                    f"which {state} in {world.name(offer.giver)}'s copy."
                )
                yield "term_masked", term, secret, message


def _spelled_out(world: World, offer: Offer, id: str, allowed: set[object]) -> list[str]:
    """Where the name stands as plain words, and not as part of a name that may be there."""
    name = re.compile(rf"(?<!\w){re.escape(world.name(id))}(?!\w)")
    if any(name.search(_name_of(world, other)) for other in allowed):
        return []
    plain = {place: MENTION.sub(" ", words) for place, words in _words(world, offer).items()}
    return [place for place, words in plain.items() if name.search(words)]
