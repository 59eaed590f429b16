"""A scenario's cast as parts: the name, password, role and settings of each bot."""

from overheard_bots.cast import Part, introduce_staff, with_quests
from overheard_client.protocol.credentials import cast_password
from overheard_scenarios import Scenario


def cast_parts(scenario: Scenario, operator_key: str) -> list[Part]:
    parts = [
        Part(
            m.name,
            cast_password(operator_key, m.name),
            scenario.role_of(m),
            scenario.settings_of(m),
        )
        for m in scenario.cast
    ]
    return introduce_staff([with_quests(part, scenario.quests) for part in parts])
