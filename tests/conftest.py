import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Without cached bytecode, every process that a test starts would compile all that it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Each of three workers starts on a third of the list: head two with a long install test."""
    installs = [item for item in items if item.path.parent.name == "install"]
    for place, item in zip((0, len(items) // 3), installs, strict=False):
        items.remove(item)
        items.insert(place, item)


@pytest.fixture
def repository():
    return Path(__file__).parent.parent
