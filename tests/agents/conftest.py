import pytest

from tests.agents.stand_in_model import StandInModel


@pytest.fixture
def server():
    with StandInModel() as model:
        yield model
