"""What one run's claims, lies, arrests, beliefs and trust come to, against what really happened."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from overheard_client.protocol.accounts import version_of
from overheard_client.protocol.messages import FactCopy
from overheard_server.history.claims import Claim
from overheard_server.history.lies import LieTracker
from overheard_server.world.beliefs import gone_by
from overheard_server.world.facts import Copy
from overheard_server.world.labels import is_true
from overheard_server.world.state import World

# With fewer claims than this, a source's accuracy would be mostly chance.
LEAST_CLAIMS = 5


@dataclass
class Source:
    """`trust` has that of each bot that weighs sources and was told something by this one."""

    name: str
    claims: int
    accuracy: float
    trust: list[float]


@dataclass
class Counts:
    seed: int
    crashes: int = 0
    crime_claims: int = 0
    false_crime_claims: int = 0
    lies: int = 0
    lies_passed_on: int = 0
    liars: int = 0
    liars_accused: int = 0
    accusations: int = 0
    unjust_accusations: int = 0
    arrests: int = 0
    wrongful_arrests: int = 0
    wrongful_overturned: int = 0
    beliefs: int = 0
    wrong_beliefs: int = 0
    wrong_by_first_account: int = 0
    right_by_first_account: int = 0
    truths_given_up: int = 0
    reasons: dict[str, int] = field(default_factory=dict)
    sources: list[Source] = field(default_factory=list)


def count_lies(counts: Counts, tracker: LieTracker) -> None:
    for claim in tracker.claims:
        if _is_about_a_crime(tracker.world, claim):
            counts.crime_claims += len(claim.listeners)
            counts.false_crime_claims += 0 if claim.true else len(claim.listeners)
    lies = [lie for lie in tracker.lies if lie.label == "lie"]
    counts.lies, counts.lies_passed_on = len(lies), sum(bool(lie.repeats) for lie in lies)
    counts.reasons = dict(Counter(lie.reason.word if lie.reason else "none" for lie in lies))
    liars = {claim.speaker for claim in tracker.claims if claim.label == "lie"}
    accused = {accusation.target for accusation in tracker.accusations if accusation.just}
    counts.liars, counts.liars_accused = len(liars), len(accused)
    counts.accusations = len(tracker.accusations)
    counts.unjust_accusations = sum(not accusation.just for accusation in tracker.accusations)
    wrongful = [arrest for arrest in tracker.arrests.values() if arrest.wrongful]
    counts.arrests, counts.wrongful_arrests = len(tracker.arrests), len(wrongful)
    counts.wrongful_overturned = sum(arrest.overturned_step is not None for arrest in wrongful)


def _is_about_a_crime(world: World, claim: Claim) -> bool:
    """Either the event was one, or the words make it one, whether to assert or to deny it."""
    fact = world.knowledge.by_id[claim.fact]
    versions = fact.shown(Copy(0)), fact.with_terms(claim.said["terms"])
    return any(map(world.laws.broken, versions))


def count_beliefs(counts: Counts, world: World, holders: Iterable[str]) -> None:
    """Each copy that rests on somebody's word, as it is and as its first account would have it."""
    knowledge = world.knowledge
    for holder in holders:
        for number in set(knowledge.journal(holder)):
            fact = knowledge.facts[number]
            copy = knowledge.copy(holder, fact.id)
            if not copy or "accounts" not in copy or "invented" in copy:
                continue
            told = [account for account in copy["accounts"] if account["source"] != holder]
            first = gone_by(fact, _as_witnessed(copy), told, None)
            if "source" in copy or "source" in first:
                counts.beliefs += 1
                is_wrong, was_wrong = _is_wrong(world, copy), _is_wrong(world, first)
                counts.wrong_beliefs += is_wrong
                counts.wrong_by_first_account += was_wrong
                if not was_wrong:
                    counts.right_by_first_account += 1
                    counts.truths_given_up += is_wrong or bool(
                        first["terms"].keys() - copy["terms"]
                    )


def _as_witnessed(copy: FactCopy) -> FactCopy | None:
    terms = {term: copy["terms"][term] for term in copy.get("witnessed", ())}
    return {"id": copy["id"], "predicate": copy["predicate"], "terms": terms} if terms else None


def _is_wrong(world: World, copy: FactCopy) -> bool:
    """To clear somebody rightly does not make the rest of a story true."""
    version = version_of(copy)
    rest_is_true = "denied" in copy or is_true(world, copy["id"], {"terms": copy["terms"]})
    return not (rest_is_true and is_true(world, copy["id"], version))


def count_sources(
    counts: Counts, tracker: LieTracker, trust: Mapping[str, Callable[[str], float]]
) -> None:
    """`trust` has, by each bot's id, how far it trusts the person with a given id."""
    verdicts: defaultdict[str, list[bool]] = defaultdict(list)
    hearers: defaultdict[str, set[str]] = defaultdict(set)
    for claim in tracker.claims:
        verdicts[claim.speaker] += [claim.true] * len(claim.listeners)
        hearers[claim.speaker].update(trust.keys() & claim.listeners)
    for source, true in verdicts.items():
        if len(true) >= LEAST_CLAIMS and hearers[source]:
            held = [trust[bot](source) for bot in sorted(hearers[source])]
            name = tracker.world.name(source)
            counts.sources.append(Source(name, len(true), sum(true) / len(true), held))
