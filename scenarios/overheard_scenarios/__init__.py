"""The scenario format, its checks, and the scenarios that come with Overheard."""

from overheard_scenarios.loading import load_scenario, parse_scenario
from overheard_scenarios.model import Scenario
from overheard_scenarios.problems import Problem, ScenarioError
from overheard_scenarios.templates import ring, starter

__all__ = [
    "Problem",
    "Scenario",
    "ScenarioError",
    "load_scenario",
    "parse_scenario",
    "ring",
    "starter",
]
