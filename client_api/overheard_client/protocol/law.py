"""What counts as a crime. The server judges arrests by it, and bots choose whom to chase."""

from collections.abc import Callable

from overheard_client.protocol.messages import FactCopy, PredicateSpec
from overheard_client.protocol.patterns import IsContraband


def is_crime(spec: PredicateSpec, copy: FactCopy, is_contraband: IsContraband) -> bool:
    """Whether the copy shows a forbidden deed, whoever did it."""
    if spec.get("crime") == "contraband":
        item = copy["terms"].get("item")
        return isinstance(item, str) and is_contraband(item)
    return "crime" in spec


def culprits(
    spec: PredicateSpec,
    copy: FactCopy,
    is_contraband: IsContraband,
    is_officer: Callable[[str], bool],
) -> list[str]:
    """Whom the copy shows committing a crime.

    Officers are exempt, and so is handing contraband in to one. Being handed it is no crime,
    since a gift needs no consent and anybody could be framed.
    """
    doer, target = copy["terms"].get("agent"), copy["terms"].get("target")
    if not isinstance(doer, str) or is_officer(doer) or not is_crime(spec, copy, is_contraband):
        return []
    handed_in = spec["crime"] == "contraband" and isinstance(target, str) and is_officer(target)
    return [] if handed_in else [doer]
