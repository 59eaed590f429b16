"""A pytest plugin. A test that asks for `town` runs in virtual time, in a small world of its own.

It is loaded by every pytest run where Overheard is installed, so it imports nothing until used.
"""

import functools
import inspect
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from overheard_lab.town import Town
    from overheard_scenarios import Scenario


@pytest.fixture
def town_scenario() -> "Scenario":
    """Override it to test in another town. This is the one that `overheard new` writes."""
    from overheard_scenarios import parse_scenario, starter

    return parse_scenario(starter(), "starter")


@pytest.fixture
def town(town_scenario: "Scenario", tmp_path: Path) -> Iterator["Town"]:
    from overheard_lab.town import open_town

    with open_town(town_scenario, tmp_path / "town") as opened:
        yield opened


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makeitem(collector: Any, name: str, obj: Any) -> None:
    """Run an async test on its town's loop, whichever asyncio plugin is installed, if any."""
    wanted = collector.istestfunction(obj, name) and inspect.iscoroutinefunction(obj)
    if wanted and "town" in inspect.signature(obj).parameters and _is_ours(collector):
        setattr(collector.obj, name, _on_town_loop(obj))


def _is_ours(collector: Any) -> bool:
    """A project's own fixture of the same name overrides ours, and its tests are left alone."""
    definitions = collector.session._fixturemanager.getfixturedefs("town", collector)
    return bool(definitions and definitions[-1].func.__module__ == __name__)


def _on_town_loop(test: Callable[..., Any]) -> Callable[..., None]:
    @functools.wraps(test)
    def run(*arguments: Any, **fixtures: Any) -> None:
        fixtures["town"].run(test(*arguments, **fixtures))

    return run
