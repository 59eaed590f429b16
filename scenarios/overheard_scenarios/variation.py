"""The same scenario, with something changed."""

from overheard_scenarios.model import Scenario


def with_generator(scenario: Scenario, generator: str) -> Scenario:
    """The same town, with every leader making its quests another way."""
    cast = [
        m.model_copy(update={"settings": {**m.settings, "generator": generator}}) if m.leader else m
        for m in scenario.cast
    ]
    return scenario.model_copy(update={"cast": cast})


def with_lies(scenario: Scenario, lies: bool) -> Scenario:
    """The same town, with lies turned on or off."""
    return scenario.model_copy(update={"rules": scenario.rules.model_copy(update={"lies": lies})})
