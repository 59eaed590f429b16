"""Finds, reads and checks a study."""

import tomllib
from collections.abc import Callable
from pathlib import Path

from overheard_scenarios.model import Scenario
from overheard_scenarios.studies.model import Plan, Study
from overheard_scenarios.variation import with_generator

FILE_NAME = "study.toml"


def load_study(path: Path, load_scenario: Callable[[str], Scenario]) -> Plan:
    path = path / FILE_NAME if path.is_dir() else path
    study = Study.model_validate(tomllib.loads(path.read_text("utf-8-sig")))
    towns = {}
    for key, condition in study.conditions.items():
        beside = path.parent / condition.scenario
        town = load_scenario(str(beside) if beside.exists() else condition.scenario)
        towns[key] = with_generator(town, condition.generator) if condition.generator else town
    return Plan(study=study, towns=towns)
