"""Applies a condition's overrides to its scenario."""

from typing import Any

from overheard_client.protocol.strings import name_key
from overheard_scenarios.findings import Findings
from overheard_scenarios.problems import Place, quote
from overheard_scenarios.toml_tables import distinct_keys


def merged(base: Any, over: Any, place: Place, findings: Findings) -> Any:
    """Tables merge key by key, and the cast name by name. Anything else is replaced."""
    if place == ("cast",) and isinstance(over, dict):
        return _merged_cast(base or [], over, findings)
    if not isinstance(base, dict) or not isinstance(over, dict):
        return over
    result, keys = dict(base), {name_key(key): key for key in base}
    for written in distinct_keys(over, place, findings).values():
        key = keys.get(name_key(written), written)
        findings.note_spelling((*place, key), written)
        result[key] = merged(base.get(key), over[written], (*place, key), findings)
    return result


def _merged_cast(base: list[Any], over: dict[str, Any], findings: Findings) -> list[Any]:
    cast, names = list(base), [member["name"] for member in base]
    numbers = {name_key(name): n for n, name in enumerate(names)}
    for name in distinct_keys(over, ("cast",), findings).values():
        n = numbers.get(name_key(name), len(cast))
        if n == len(cast):
            if not isinstance(over[name], dict) or "role" not in map(name_key, over[name]):
                hint = findings.hint("member", name, names) or "; a new member needs a `role`"
                findings.add(("cast",), f"{quote(name)} is not in the cast{hint}", key=name)
                continue
            cast.append({"name": name})
        findings.note_spelling(("cast", n), name)
        cast[n] = merged(cast[n], over[name], ("cast", n), findings)
    return cast
