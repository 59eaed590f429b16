"""A world's rows of `claims`, `lies`, `consequences`, `arrests` and `accusations`."""

from dataclasses import asdict

from overheard_client.protocol.accounts import differing_terms, version_of
from overheard_client.protocol.messages import FactCopy
from overheard_lab.export.folder import Rows
from overheard_server.history.lie_story import LieNarrator
from overheard_server.history.lies import LieTracker
from overheard_server.history.narration import Narrator
from overheard_server.world.facts import Copy
from overheard_server.world.labels import is_true
from overheard_server.world.state import World


def latest_claims(tracker: LieTracker, narrator: Narrator) -> Rows:
    """Those since the last call. They are taken off the tracker, or a long log would fill it."""
    for claim in tracker.claims:
        lies = tracker.lies_in(claim.speaker, claim.fact, claim.said)
        row: dict[str, object] = {
            "step": claim.step,
            "time": claim.time,
            "action": claim.action,
            "speaker": claim.speaker,
            "fact": claim.fact,
            "denied": False,
            **claim.said,
            "sentence": narrator.version(claim.fact, claim.said),
            "true": claim.true,
            "label": claim.label,
            "lies": [lie.number for lie in lies],
        }
        yield from (("claims", {**row, "listener": listener}) for listener in claim.listeners)
    tracker.claims.clear()


def truth_of(world: World, copy: FactCopy) -> dict[str, object]:
    """The columns of `knowledge` that say how a copy stands to the real event."""
    if "accounts" not in copy and not world.knowledge.inventions:
        return {"true": True, "false_terms": {}, "denied": False}
    fact, terms = world.knowledge.by_id[copy["id"]], copy["terms"]
    is_real = not fact.author
    false = differing_terms(terms, fact.shown(Copy(0))["terms"]) if is_real else terms
    return {
        "true": is_true(world, fact.id, version_of(copy)),
        "false_terms": {term: terms[term] for term in false},
        "denied": "denied" in copy,
        "cleared": copy.get("cleared"),
    }


def at_the_end(tracker: LieTracker) -> Rows:
    narrator = LieNarrator(tracker, Narrator(tracker.world))
    for lie in tracker.lies:
        listing = narrator.listing(lie)
        yield "lies", {**vars(listing), "author": lie.author, "terms": lie.terms}
        yield from (("consequences", {"lie": lie.number, **asdict(it)}) for it in lie.consequences)
    yield from (("arrests", asdict(arrest)) for arrest in tracker.arrests.values())
    yield from (("accusations", asdict(accusation)) for accusation in tracker.accusations)
