"""Reading a controller, a heuristic and a budget as users give them."""

import re
from collections.abc import Mapping
from numbers import Real
from pkgutil import resolve_name
from runpy import run_path
from typing import Any, NamedTuple, cast

from overheard_minigames.game import GameError
from overheard_minigames.settings import shown
from overheard_minigames.vgdl.agents.compiled.records import CONTROLLERS, HEURISTICS
from overheard_minigames.vgdl.agents.model import Controller, Heuristic

DEFAULT_CALLS = 500
MOST_CALLS = 10_000_000
MOST_MILLISECONDS = 60_000
LARGEST_WEIGHT = 1_000_000
MOST_TERMS = 32


class Blend(NamedTuple):
    built_in: list[float]  # A weight for each of HEURISTICS.
    own: list[tuple[float, Heuristic]]


def read_controller(given: object) -> int | Controller:
    """A built-in one is its place in CONTROLLERS."""
    return cast(int | Controller, _find(given, "controller", CONTROLLERS, "choose"))


def read_heuristic(given: object) -> Blend:
    terms: list[tuple[Any, Any]] = [(given, 1)]
    if isinstance(given, Mapping):
        terms = list(given.items())
    elif isinstance(given, str):
        terms = [_term(text) for text in re.split(r"(?<![\d.][eE])\+", given, maxsplit=MOST_TERMS)]
    if len(terms) > MOST_TERMS:
        raise GameError(f"A heuristic can combine at most {MOST_TERMS} others.")
    blend = Blend([0.0] * len(HEURISTICS), [])
    for name, weight in terms:
        found = _find(name, "heuristic", HEURISTICS, "value")
        if not _between(weight, -LARGEST_WEIGHT, LARGEST_WEIGHT):
            raise GameError(
                f"The weight of {shown(name)} must be a number from {-LARGEST_WEIGHT:,} "
                f"to {LARGEST_WEIGHT:,}, not {shown(weight)}."
            )
        if isinstance(found, int):
            blend.built_in[found] += float(weight)
        elif weight:
            blend.own.append((float(weight), found))
    if not any(blend.built_in) and not blend.own:
        raise GameError("At least one heuristic needs a weight other than 0.")
    return blend


def read_budget(calls: Any, milliseconds: Any) -> tuple[int | None, float | None]:
    """Calls and seconds, of which one is None."""
    if milliseconds is None:
        calls = DEFAULT_CALLS if calls is None else calls
        if not _between(calls, 1, MOST_CALLS) or calls % 1:
            raise GameError(
                f"The calls must be a whole number from 1 to {MOST_CALLS:,}, not {shown(calls)}."
            )
        return int(calls), None
    if calls is not None:
        raise GameError("Give a budget in calls or in milliseconds, not both.")
    if not _between(milliseconds, 0, MOST_MILLISECONDS) or not milliseconds:
        raise GameError(
            f"The milliseconds must be above 0 and at most {MOST_MILLISECONDS:,}, "
            f"not {shown(milliseconds)}."
        )
    return None, float(milliseconds) / 1000


def _between(number: Any, least: float, most: float) -> bool:
    is_number = isinstance(number, Real) and not isinstance(number, bool)
    return is_number and bool(least <= number <= most)


def _term(text: str) -> tuple[str, float]:
    first, times, second = text.partition("*")
    if not times:
        return text, 1
    for name, weight in ((second, first), (first, second)):
        try:
            return name.strip(), float(weight)
        except ValueError:
            continue
    raise GameError(f"Cannot read {shown(text.strip())}. Write weights as in WMH+0.5*EMH.")


def _find(given: Any, role: str, names: tuple[str, ...], method: str) -> Any:
    if isinstance(given, str):
        name = given.strip()
        if name.upper() in names:
            return names.index(name.upper())
        if ":" not in name:
            raise GameError(
                f"There is no {role} called {shown(name)}. "
                f"Choose from {', '.join(names)}, or give your own as module:Class."
            )
        given = _imported(name, role)
    if not callable(getattr(given, method, None)):
        raise GameError(f"{shown(given)} is not a {role}: it has no method called {method}.")
    try:
        return given() if isinstance(given, type) else given
    except TypeError as error:
        raise GameError(f"Cannot make the {role} {given.__name__}: {error}") from error


def _imported(name: str, role: str) -> Any:
    source, _, member = name.rpartition(":")
    try:
        return run_path(source)[member] if source.endswith(".py") else resolve_name(name)
    except KeyError as error:
        raise GameError(f"Cannot load the {role} {name!r}: there is no {error}.") from error
    except (ImportError, AttributeError, ValueError, OSError, SyntaxError) as error:
        raise GameError(f"Cannot load the {role} {name!r}: {error}") from error
