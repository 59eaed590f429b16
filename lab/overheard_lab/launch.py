"""Handing a scenario's cast their parts."""

from overheard_bots.cast import Part
from overheard_client.protocol.credentials import cast_password
from overheard_scenarios import Scenario


def cast_parts(scenario: Scenario, operator_key: str) -> list[Part]:
    return [
        Part(m.name, cast_password(operator_key, m.name), m.role, scenario.settings_of(m))
        for m in scenario.cast
    ]
