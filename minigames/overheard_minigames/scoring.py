"""Scoring systems: the points for the rows or balls that one move clears."""

from collections.abc import Mapping, Sequence
from typing import Any

from overheard_minigames.settings import BadKey, shown

Scoring = str | Sequence[float] | Mapping[str, Any]

MOST_POINTS = 10**9
# Each system's parameters, with their defaults.
SYSTEMS: dict[str, dict[str, float]] = {
    "flat": {"base": 10},
    "linear": {"base": 10},
    "quadratic": {"base": 10},
    "power": {"base": 10, "exponent": 1.5},
    "exponential": {"base": 10, "growth": 2},
}
_EXPONENTS = {"flat": 0, "linear": 1, "quadratic": 2}
_LIMITS = {"base": MOST_POINTS, "exponent": 10, "growth": 100}


def points_table(scoring: object, smallest: int, largest: int) -> tuple[int, ...]:
    """The points for clearing `smallest`, one more, and so on. Formulas run to `largest`."""
    if isinstance(scoring, str):
        scoring = {"system": scoring}
    if isinstance(scoring, Mapping):
        return _by_formula(scoring, range(smallest, max(smallest, largest) + 1))
    if not isinstance(scoring, list | tuple) or not 1 <= len(scoring) <= 1000:
        raise BadKey("scoring", f"give a list of 1 to 1,000 points or one of {', '.join(SYSTEMS)}")
    for points in scoring:
        if not _within(points, MOST_POINTS) or points != int(points):
            cause = f"points are whole numbers from 0 to {MOST_POINTS:,}, not {shown(points)}"
            raise BadKey("scoring", cause)
    return tuple(int(points) for points in scoring)


def _within(value: Any, most: float) -> bool:
    return type(value) in (int, float) and bool(0 <= value <= most)


def _by_formula(scoring: Mapping[str, Any], counts: range) -> tuple[int, ...]:
    given = {key.lower(): value for key, value in scoring.items()}
    system = str(given.pop("system", "")).strip().lower()
    if system not in SYSTEMS:
        raise BadKey("scoring", f"the system {shown(system)} is not one of {', '.join(SYSTEMS)}")
    for key, value in given.items():
        if key not in SYSTEMS[system]:
            takes = " and ".join(SYSTEMS[system])
            raise BadKey("scoring", f"{system} takes {takes}, not {shown(key)}")
        if not _within(value, _LIMITS[key]):
            raise BadKey("scoring", f"{key} must be a number from 0 to {_LIMITS[key]:,}")
    terms = SYSTEMS[system] | given
    if system == "exponential":
        factors = [terms["growth"] ** min(count - counts[0], 100) for count in counts]
    else:
        factors = [count ** terms.get("exponent", _EXPONENTS.get(system, 1)) for count in counts]
    return tuple(round(min(terms["base"] * factor, MOST_POINTS)) for factor in factors)
