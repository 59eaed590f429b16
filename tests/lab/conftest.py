import pytest

from tests.lab import casework
from tests.support.towns import crossroads

command = casework.command


@pytest.fixture
def town_scenario():
    return crossroads()


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "town"
