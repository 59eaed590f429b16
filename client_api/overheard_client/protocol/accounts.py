"""Comparing versions of an event. It needs only what one agent holds, and never the truth."""

from collections.abc import Mapping
from typing import Any, cast

from overheard_client.protocol.messages import Account, FactCopy, Version


def version_of(held: FactCopy | Version) -> Version:
    """What somebody would say who passed this on whole."""
    version: Version = {"terms": held["terms"]}
    if "seen" in held:
        version["seen"] = held["seen"]
    if "denied" in held:
        version["denied"] = True
    if "cleared" in held:
        version["cleared"] = held["cleared"]
    return version


def in_version(copy: FactCopy, version: Version) -> FactCopy:
    """The same event as somebody told it."""
    terms = (*copy["terms"], *copy.get("masked", ()))
    masked = [term for term in terms if term not in version["terms"]]
    told = {"id": copy["id"], "predicate": copy["predicate"], "masked": masked, **version}
    return cast(FactCopy, told)


def seen_terms(copy: FactCopy) -> dict[str, Any]:
    """What the holder saw for itself, in a world with lies."""
    if "invented" in copy:
        return {}
    names = copy.get("witnessed", ()) if "accounts" in copy else copy["terms"]
    return {term: copy["terms"][term] for term in names}


def doubtable(copy: FactCopy) -> list[str]:
    """Which of "event" and "agent" the holder goes by on hearsay, and so can doubt."""
    if "invented" in copy or "denied" in copy:
        return []
    hearsay = copy["terms"].keys() - seen_terms(copy).keys()
    names_somebody = "agent" in hearsay and copy["terms"]["agent"] is not None
    return ["event"] * bool(hearsay) + ["agent"] * names_somebody


def differing_terms(one: Mapping[str, Any], other: Mapping[str, Any]) -> list[str]:
    """The terms for which both have a value, and not the same one."""
    return [
        term
        for term, value in one.items()
        if term in other and (value != other[term] or term == "said")
        if _differ(term, value, other[term])
    ]


def _differ(term: str, one: Any, other: Any) -> bool:
    # Two reports of the same words may each leave some of them out.
    if term == "said" and isinstance(one, dict) and isinstance(other, dict):
        return _words_differ(one, other)
    return bool(one != other)


def _words_differ(one: Any, other: Any) -> bool:
    if ("denied" in one) != ("denied" in other) or differing_terms(one["terms"], other["terms"]):
        return True
    if "cleared" in one and "cleared" in other:
        return bool(one["cleared"] != other["cleared"])
    return "denied" not in one and bool(contradictions(one, other))


def is_denial(version: Version | FactCopy | Account) -> bool:
    return "denied" in version or "cleared" in version


def contradictions(
    one: Version | FactCopy | Account, other: Version | FactCopy | Account
) -> list[str]:
    """The terms on which two versions cannot both be right. "event" is whether it happened."""
    differing = differing_terms(one["terms"], other["terms"])
    if "denied" in one or "denied" in other:
        denial, rival = (one, other) if "denied" in one else (other, one)
        return ["event"] if not differing and _affirms(rival, denial) else []
    for version, rival in ((one, other), (other, one)):
        if "cleared" in version and version["cleared"] == rival["terms"].get("agent"):
            return ["agent", *differing]
    return differing


def _affirms(version: Version | FactCopy, denial: Version | FactCopy) -> bool:
    """A denial repeats the version that it denies, and says nothing of another culprit."""
    terms = version["terms"]
    if "denied" in version or not terms:
        return False
    if "agent" in terms:
        return True
    # "It was not me" does not say that it happened.
    return "agent" not in denial["terms"] and ("cleared" not in version or "witnessed" in version)


def is_disputed(copy: FactCopy) -> bool:
    """Whether the holder has an account that contradicts what it goes by."""
    return any(contradictions(copy, account) for account in copy.get("accounts", ()))


def words_of(person: str, copy: FactCopy) -> tuple[str, Version] | None:
    """The fact that the copy shows this person speaking of, and their latest version of it.

    That is an account of theirs, or else the words that a telling or an accusation quotes.
    """
    for account in reversed(copy.get("accounts", ())):
        if account["source"] == person and "quoted" not in account:
            return copy["id"], version_of(account)
    return quotation(copy) if quoted_speaker(copy) == person else None


def quoted_speaker(copy: FactCopy) -> str | None:
    """Whose testimony a `Tell` or an `Accuse` reports."""
    speaker = copy["terms"].get({"Tell": "agent", "Accuse": "target"}.get(copy["predicate"], ""))
    return speaker if isinstance(speaker, str) and "denied" not in copy else None


def quotation(copy: FactCopy | Version) -> tuple[str, Version] | None:
    """The fact that this one cites, and the version of it that was said."""
    terms: Mapping[str, Any] = copy["terms"]
    return (terms["fact"], terms["said"]) if terms.get("fact") and terms.get("said") else None
