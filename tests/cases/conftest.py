from copy import deepcopy
from functools import cache

import pytest

from overheard_lab.cases.generate import generate
from overheard_scenarios import load_scenario


@pytest.fixture(scope="session")
def house():
    return load_scenario("thistledown")


@pytest.fixture(scope="session")
def case_of(house):
    """Takes a seed and a difficulty."""
    made = cache(lambda *which: generate(house, *which))
    return lambda *which: deepcopy(made(*which))
