from contextlib import ExitStack

import pytest

from tests.world.scenario import CAST
from tests.world.town import Town


@pytest.fixture
def found():
    """Founds towns, with `Town`'s arguments, and closes them after the test."""
    with ExitStack() as towns:
        yield lambda *scenario, **options: towns.enter_context(Town(*scenario, **options))


@pytest.fixture
def town(found):
    return found()


@pytest.fixture
def wrap(monkeypatch):
    """Replace a function by one that is given the original first."""

    def plant(owner, name, faulty):
        original = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *a, **k: faulty(original, *a, **k))

    return plant


@pytest.fixture
def everybody():
    return set(CAST)
