"""A scenario's laws, under the ids that a world gives its rooms, and in words."""

from collections.abc import Mapping

from overheard_client.protocol.law import FALSE_WITNESS
from overheard_client.protocol.messages import LawSpec, PredicateSpec
from overheard_scenarios.laws import laws_in_force
from overheard_scenarios.model import Scenario
from overheard_server.errors import SetupError


def law_specs(
    scenario: Scenario, predicates: Mapping[str, PredicateSpec], room_ids: Mapping[str, str]
) -> list[LawSpec]:
    """Without their words, which `views.laws` adds."""
    doable = [name for name, spec in predicates.items() if spec["terms"].get("agent") == "agent"]
    deeds = {name.lower(): name for name in (*predicates, FALSE_WITNESS)}
    specs: list[LawSpec] = []
    for key, law in laws_in_force(scenario, predicates.values()).items():
        for deed in getattr(scenario.laws.get(key), "deeds", None) or ():
            if deeds.get(deed.lower()) not in (*doable, FALSE_WITNESS):
                raise SetupError(
                    f"{scenario.name}: the law {key!r} forbids {deed!r}, which is no deed here. "
                    f"There are {', '.join(doable)}."
                )
        specs.append(
            {
                "id": key,
                "name": law.name or "",
                "description": law.description or "",
                "text": [],
                "deeds": list(dict.fromkeys(deeds[deed.lower()] for deed in law.deeds or ())),
                "rooms": [room_ids[room] for room in law.rooms or ()],
                "hours": list(law.hours or ()),
                "items": law.items or [],
                "against": law.against or [],
                "except_to": law.except_to or [],
                "exempt": law.exempt or [],
                "enforced_by": law.enforced_by or [],
                "hold_seconds": law.hold_seconds or 0,
                "held_in": room_ids[law.held_in] if law.held_in else None,
                "on_the_spot": bool(law.on_the_spot),
                "rank_loss": law.rank_loss or 0,
                "fine": law.fine or 0,
                "seizes": law.seizes or [],
            }
        )
    return specs
