"""A pytest plugin. A test that asks for `town` runs in virtual time, in a small world of its own.

It is loaded by every pytest run where Overheard is installed, so it imports nothing until used.
"""

import inspect
from collections.abc import Callable, Generator, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from overheard_lab.simulation.town_fixture import Town
    from overheard_scenarios import Scenario

# An async test that has our town, as a plain function that runs it on the town's loop.
_ON_TOWN_LOOP = pytest.StashKey[Callable[..., None]]()


@pytest.fixture
def town_scenario() -> "Scenario":
    """Override it to test in another town. This is the one that `overheard new` writes."""
    from overheard_scenarios import parse_scenario, starter

    return parse_scenario(starter(), "starter")


@pytest.fixture
def town(
    town_scenario: "Scenario", tmp_path: Path, request: pytest.FixtureRequest
) -> Iterator["Town"]:
    from overheard_lab.simulation.town_fixture import open_town

    with open_town(town_scenario, tmp_path / "town") as opened:
        if inspect.iscoroutinefunction(test := request.function):
            request.node.stash[_ON_TOWN_LOOP] = lambda **fixtures: _run(opened, test, fixtures)
        yield opened


def _run(town: "Town", test: Callable[..., Any], fixtures: dict[str, Any]) -> None:
    town.run(test(**fixtures))


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_pyfunc_call(pyfuncitem: pytest.Function) -> Generator[None, object, None]:
    """It takes the test from whichever asyncio plugin is installed, and leaves others alone."""
    with pytest.MonkeyPatch.context() as patch:
        if _ON_TOWN_LOOP in pyfuncitem.stash:
            patch.setattr(pyfuncitem, "obj", pyfuncitem.stash[_ON_TOWN_LOOP])
            del pyfuncitem.stash[_ON_TOWN_LOOP]
        yield
