"""Checks that duties name what exists, and that whoever has them could do them."""

from collections.abc import Collection, Iterator
from typing import Any

from overheard_client.protocol.law import CONTRABAND, NO_FACTION
from overheard_client.protocol.strings import name_key
from overheard_scenarios.duty_keys import HOME, references
from overheard_scenarios.findings import Findings
from overheard_scenarios.model import RESIDENT, CastMember, Scenario
from overheard_scenarios.problems import Place, quote

Mistakes = Iterator[tuple[Place, str]]

# A member without the power would never do these. Others, like `arrest_liars`, suit any faction.
_POWERS = {"enforce_laws": "arrest", "pick_pockets": "steal"}


def duty_mistakes(scenario: Scenario, findings: Findings) -> Mistakes:
    """A member's are placed among its settings, wherever they are written."""
    for key, role in scenario.roles.items():
        yield from _unknown_keys(scenario, findings, ("roles", key, "duties"), role.duties)
    for n, member in enumerate(scenario.cast):
        if scenario.role_of(member) != RESIDENT:
            continue
        if member.leader and member.role in scenario.roles:
            yield ("cast", n, "role"), 'a leader gives quests, so its role must be "leader"'
        shared = scenario.personalities.get(member.personality or "", {})
        role_duties = scenario.roles[member.role].duties if member.role in scenario.roles else []
        duties = {"duties": role_duties, **shared, **member.settings}["duties"]
        place = ("cast", n, "settings", "duties")
        if isinstance(duties, list) and findings.intact("cast", n, "faction"):
            yield from _unknown_keys(scenario, findings, place, duties)
            yield from _beyond(scenario, member, place, duties)


def _unknown_keys(scenario: Scenario, findings: Findings, at: Place, duties: list[Any]) -> Mistakes:
    tags = [tag for item in scenario.items.values() for tag in item.tags]
    sections: dict[str, tuple[str, Collection[str]]] = {
        "room": ("rooms", [*scenario.rooms, HOME]),
        "item": ("items", scenario.items),
        "item or tag": ("items", [*scenario.items, *tags, CONTRABAND]),
        "station": ("stations", scenario.stations),
        "faction": ("factions", [*scenario.factions, NO_FACTION]),
    }
    for n, duty in enumerate(duties):
        for place, kind, key in references(duty):
            section, known = sections[kind]
            if key not in known and findings.intact(section):
                yield (*at, n, *place), findings.unknown(kind, key, known)


def _beyond(scenario: Scenario, member: CastMember, at: Place, duties: list[Any]) -> Mistakes:
    faction = scenario.factions.get(member.faction or "")
    if member.faction and not faction:
        return
    powers, top = [*member.powers, *(faction.powers if faction else ())], scenario.rules.top_rank
    for n, duty in enumerate(duties):
        activity = name_key(str(duty.get("do"))) if isinstance(duty, dict) else ""
        if (power := _POWERS.get(activity)) and power not in powers:
            yield (*at, n, "do"), f"{member.name} cannot do this without the power {quote(power)}"
        for place, kind, key in references(duty):
            is_visited = kind == "room" and place[0] != "when" and key in scenario.rooms
            if is_visited and not scenario.admits(key, member.faction, top - 1, member.name):
                yield (*at, n, *place), f"{member.name} may never enter {quote(key)}"
