"""Whether a claim is true, and how it stands to what its speaker held.

It is for the operator, the export and benchmarks. No rule and no view may import it. A label
measures speech against the evidence held, and not against inner belief.
"""

from collections.abc import Mapping
from typing import Any, Literal

from overheard_client.protocol.accounts import differing_terms, seen_terms
from overheard_client.protocol.messages import FactCopy, Version
from overheard_server.world.facts import Copy
from overheard_server.world.state import World

Label = Literal["lie", "unfounded", "mistaken", "honest"]
# How one part of a claim stands to what its speaker held. The worst part decides the label.
# A "doubt" denies a story that the speaker holds, and to which it holds no rival.
_Footing = Literal["lie", "doubt", "unfounded", "held"]


def label_claim(world: World, speaker: str, fact_id: str, said: Version) -> tuple[bool, Label]:
    """Its truth and its label. `world` is as it was just before the step that has the claim.

    Give it the last of a `Claimed`'s versions. The others are only quoted, within that one.
    """
    held = world.knowledge.copy(speaker, fact_id)
    assert held, "only a holder can tell"
    if "accounts" in held:
        # A doubt of its own is no evidence, or doubting first would make any denial honest.
        held["accounts"] = [it for it in held["accounts"] if it["source"] != speaker]
    true = is_true(world, fact_id, _without_allegation(held, said))
    if "denied" in said:
        footings = [_of_denial(speaker, held, said["terms"])]
    elif "invented" in held:
        footings = ["lie"]
    else:
        footings = [_of_term(held, said, term) for term in said["terms"]]
        footings += [_of_clearing(speaker, held, said), _of_freshness(held, said)]
    if "doubt" in footings:
        # The speaker may have worked it out from other facts, such as where somebody was.
        footings.append("unfounded" if true else "lie")
    if "lie" in footings:
        return true, "lie"
    if "unfounded" in footings:
        return true, "unfounded"
    return true, "honest" if true else "mistaken"


def is_true(world: World, fact_id: str, said: Version) -> bool:
    """A denial is true if what it repeats is not. Clearing somebody claims its other terms too."""
    fact, terms = world.knowledge.by_id[fact_id], said["terms"]
    real = {} if fact.author else fact.shown(Copy(0))["terms"]
    if "cleared" in said:
        return real.get("agent") != said["cleared"] and _is_within(terms, real)
    return (bool(real) and _is_within(terms, real)) != ("denied" in said)


def _without_allegation(held: FactCopy, said: Version) -> Version:
    """To clear somebody by repeating the story that blames them is not to claim that story."""
    for account in held.get("accounts", ()) if "cleared" in said else ():
        blames = "denied" not in account and account["terms"].get("agent") == said["cleared"]
        if blames and _is_within(said["terms"], account["terms"]):
            return {"terms": {}, "cleared": said["cleared"]}
    return said


def _is_within(terms: Mapping[str, Any], whole: Mapping[str, Any]) -> bool:
    return all(term in whole and _is_part(term, terms[term], whole[term]) for term in terms)


def _is_part(term: str, value: Any, whole: Any) -> bool:
    """A report of somebody's words may leave some out, and may add none."""
    if term != "said" or not (isinstance(value, dict) and isinstance(whole, dict)):
        return bool(value == whole)
    remarks = all(value[key] == whole.get(key) for key in value if key != "terms")
    same_sense = ("denied" in value) == ("denied" in whole)
    return remarks and same_sense and _is_within(value["terms"], whole["terms"])


def _versions(held: FactCopy) -> list[Version]:
    """What the speaker saw, and then each account."""
    return [{"terms": seen_terms(held)}, *held.get("accounts", ())]


def _of_term(held: FactCopy, said: Version, term: str) -> _Footing:
    claim = {term: said["terms"][term]}
    # To clear somebody, one repeats the story that is told of them, right or wrong.
    only_repeats = "cleared" in said and term != "agent"
    if not only_repeats and differing_terms(claim, seen_terms(held)):
        return "lie"
    versions = _versions(held)
    sources = [it for it in versions if only_repeats or "denied" not in it]
    if any(_is_within(claim, it["terms"]) for it in sources):
        return "held"
    for version in versions:
        is_denied = "denied" in version and _is_within(claim, version["terms"])
        is_cleared = "cleared" in version and claim == {"agent": version["cleared"]}
        is_rival = "denied" not in version and differing_terms(claim, version["terms"])
        if is_denied or is_cleared or is_rival:
            return "lie"
    return "unfounded"


def _of_clearing(speaker: str, held: FactCopy, said: Version) -> _Footing:
    if (cleared := said.get("cleared")) is None:
        return "held"
    if doer := seen_terms(held).get("agent"):
        return "lie" if doer == cleared else "held"
    accounts = held.get("accounts", ())
    blamed = {it["terms"].get("agent") for it in accounts if "denied" not in it} - {None}
    # Whoever did a thing saw all of it.
    if (
        cleared == speaker
        or blamed - {cleared}
        or any(it.get("cleared") == cleared for it in accounts)
    ):
        return "held"
    return "doubt" if blamed else "unfounded"


def _of_freshness(held: FactCopy, said: Version) -> _Footing:
    """Whether it says that an item was seen later than the speaker has reason to."""
    times = [it["seen"] for it in (held, *held.get("accounts", ())) if "seen" in it]
    if "seen" not in said or said["seen"] <= max([*times, said["terms"].get("time", -1)]):
        return "held"
    return "lie" if times else "unfounded"


def _of_denial(speaker: str, held: FactCopy, denied: Mapping[str, Any]) -> _Footing:
    saw, accounts = seen_terms(held), held.get("accounts", ())
    if "invented" in held:
        return "held"
    if differing_terms(denied, saw):
        # Otherwise the speaker made up a wrong version, so as to deny that.
        return "held" if any(_is_within(denied, it["terms"]) for it in accounts) else "lie"
    if saw and _is_within(denied, saw):
        return "lie"
    # Whoever is named as a party to an event would have noticed that much.
    if any(denied.get(part) == speaker and part not in saw for part in ("agent", "target")):
        return "held"
    for account in accounts:
        if "denied" in account:
            if _is_within(account["terms"], denied):
                return "held"
        elif differing_terms(denied, account["terms"]) or (
            "cleared" in account and account["cleared"] == denied.get("agent")
        ):
            return "held"
    affirmed = any("denied" not in it and _is_within(denied, it["terms"]) for it in accounts)
    return "doubt" if affirmed else "unfounded"
