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
    """Whom the copy shows committing a crime. Officers are exempt."""
    if not is_crime(spec, copy, is_contraband):
        return []
    parties = [copy["terms"].get("agent")]
    if spec["crime"] == "contraband":
        parties.append(copy["terms"].get("target"))
    named = [party for party in parties if isinstance(party, str)]
    # Handing contraband in to an officer, or being handed it by one, is no offence.
    return [] if any(map(is_officer, named)) else named
