"""What some tests need from outside the repository. CI has all of it, so there a lack fails."""

import os
from pathlib import Path

import pytest

# GVGAI's games are under the GPL, so they and their recordings are kept beside the repository.
SHARED = Path(__file__).parents[3] / "shared"


def missing(advice):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)


def shared(name):
    """A file or folder under ../shared."""
    if not (SHARED / name).exists():
        missing(f"This needs ../shared/{name}.")
    return SHARED / name
