"""What a trial of rude play is given, and what comes of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from overheard_scenarios import Scenario


class NotApplicable(Exception):
    """The scenario lacks what the trial is about, such as a leader."""


class NoAttempt(Exception):
    """The players could not get as far as the thing to be tried."""


@dataclass(frozen=True)
class Setup:
    """`crowd` is the most characters that the rude player has in play in any trial."""

    scenario: Scenario
    minutes: float
    seed: int
    crowd: int
    # For what is costly to make, and serves several trials.
    folder: Path
    shared: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Measurement:
    """The higher the `value`, the more the rude player gained."""

    value: float
    note: str = ""


Trial = Callable[[Setup], Measurement]


@dataclass(frozen=True)
class Aim:
    """A way succeeds if its figure is above the `limit`, which follows from the polite one."""

    title: str
    unit: str
    polite: Trial
    limit: Callable[[float], float]
    ways: Mapping[str, Trial]
