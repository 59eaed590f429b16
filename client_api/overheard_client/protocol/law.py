"""What counts as a crime. The server judges arrests by it, and bots choose whom to chase."""

from collections.abc import Callable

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
    if "crime" not in spec:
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
