"""The town and the whodunit as PettingZoo environments. See docs/reference/environments.md."""

from pathlib import Path
from typing import Any

from overheard_bots.cast import mistakes
from overheard_scenarios import Scenario, load_scenario

try:
    from overheard_lab.env.case import CaseEnv
    from overheard_lab.env.single import SingleAgentEnv
    from overheard_lab.env.town import TownEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f'{error}. In Overheard\'s folder, run: pip install ".[agents]"'
    ) from None

__all__ = ["CaseEnv", "SingleAgentEnv", "TownEnv", "case_env", "parallel_env"]


def parallel_env(
    scenario: str | Path | Scenario = "bentham", agents: int = 4, cast: bool = True, **options: Any
) -> TownEnv | CaseEnv:
    """A town, or a whodunit if the scenario is a house with no cast."""
    loaded = _loaded(scenario)
    if loaded.case and not loaded.cast:
        return CaseEnv(loaded, agents, **options)
    return TownEnv(loaded, agents, cast, **options)


def case_env(
    house: str | Path | Scenario = "thistledown", agents: int = 1, **options: Any
) -> CaseEnv:
    return CaseEnv(_loaded(house), agents, **options)


def _loaded(scenario: str | Path | Scenario) -> Scenario:
    if isinstance(scenario, Scenario):
        return scenario
    return load_scenario(scenario, check_member=lambda it, settings: mistakes(it.role, settings))
