"""What counts as a crime. The server judges arrests by it, and bots choose whom to chase."""

from collections.abc import Callable, Mapping

from overheard_client.protocol.accounts import contradictions, is_denial, quotation, quoted_speaker
from overheard_client.protocol.matcher import IsContraband
from overheard_client.protocol.messages import FactCopy, PredicateSpec


def is_crime(
    spec: PredicateSpec,
    copy: FactCopy,
    is_contraband: IsContraband,
    is_officer: Callable[[str], bool],
) -> bool:
    """Whether the copy shows a forbidden deed, and nothing that makes it lawful.

    Officers are exempt, and so is handing contraband in to one. Being handed it is no crime,
    since a gift needs no consent and anybody could be framed.
    """
    if "crime" not in spec or "denied" in copy:
        return False
    doer, target, item = map(copy["terms"].get, ("agent", "target", "item"))
    if isinstance(doer, str) and is_officer(doer):
        return False
    if spec["crime"] == "always":
        return True
    handed_in = isinstance(target, str) and is_officer(target)
    return isinstance(item, str) and is_contraband(item) and not handed_in


def culprits(
    spec: PredicateSpec,
    copy: FactCopy,
    is_contraband: IsContraband,
    is_officer: Callable[[str], bool],
) -> list[str]:
    """Whom the copy shows committing a crime."""
    doer = copy["terms"].get("agent")
    named = isinstance(doer, str) and is_crime(spec, copy, is_contraband, is_officer)
    return [str(doer)] if named else []


def false_witness(
    copy: FactCopy,
    copy_of: Callable[[str], FactCopy | None],
    predicates: Mapping[str, PredicateSpec],
    is_contraband: IsContraband,
) -> str | None:
    """Whom a telling or an accusation shows giving a false account of a crime.

    False means only that it contradicts what the holder goes by. To deny is no crime, and nor is
    a false account of something that would be lawful either way.
    """
    speaker, quoted = quoted_speaker(copy), quotation(copy)
    believed = copy_of(quoted[0]) if speaker and quoted else None
    if not (believed and quoted) or is_denial(said := quoted[1]):
        return None
    crime = predicates[believed["predicate"]].get("crime")
    items = (version["terms"].get("item") for version in (said, believed))
    illegal = crime and any(isinstance(item, str) and is_contraband(item) for item in items)
    return speaker if (crime == "always" or illegal) and contradictions(said, believed) else None
