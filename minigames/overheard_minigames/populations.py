"""Populations: mixtures of players, whose errors are scaled to the puzzle at hand."""

import tomllib
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from overheard_minigames.game import GameError
from overheard_minigames.settings import read_file, shown

LARGEST_FILE = 64 * 1024
MOST_POPULATIONS = 6
MOST_KINDS = 12
DEEPEST = 250
_LIMITS = {"share": 10**6, "strategy": 10, "dexterity": 10, "awareness": 100}


@dataclass(frozen=True)
class Kind:
    """Some of a population. The errors are fractions of `Tree.ranges(depth)`."""

    share: float = 1
    depth: int | None = None
    strategy: float = 0
    dexterity: float = 0
    awareness: float = 1


Populations = dict[str, tuple[Kind, ...]]

# Plausible guesses, not measurements of people.
POPULATIONS: Populations = {
    "Novices": (Kind(3, 1, 0.3, 0.35, 0), Kind(1, 2, 0.3, 0.3, 0.5)),
    "Casual players": (Kind(1, 1, 0.1, 0.2), Kind(2, 2, 0.1, 0.2), Kind(1, None, 0.25, 0.2)),
    "Experts": (Kind(1, 3, 0.02, 0.1), Kind(3, None, 0.05, 0.1)),
}


def read_depth(depth: object) -> int | None:
    text = str(depth).strip().lower()
    if text == "full":
        return None
    if text.isdecimal() and len(text) < 9 and 1 <= int(text) <= DEEPEST:
        return int(text)
    raise GameError(f"depth must be a whole number from 1 to {DEEPEST} or full, not {shown(depth)}")


def load_populations(path: Path) -> Populations:
    """TOML with one [[Name]] table for each kind of player in the population of that name."""
    text = read_file(path, LARGEST_FILE)
    try:
        if len(text) > LARGEST_FILE:
            raise GameError(f"may have at most {LARGEST_FILE:,} characters")
        tables = tomllib.loads(text)
        if not 1 <= len(tables) <= MOST_POPULATIONS:
            raise GameError(f"needs 1 to {MOST_POPULATIONS} populations, such as [[Novices]]")
        return {name: _population(name, kinds) for name, kinds in tables.items()}
    except GameError as error:
        raise GameError(f"{path}: {error}") from error
    except (ValueError, RecursionError) as error:
        raise GameError(f"{path}: is not valid TOML: {error}") from error


def _population(name: str, written: Any) -> tuple[Kind, ...]:
    tables = written if isinstance(written, list) else [written]
    if not all(isinstance(table, dict) for table in tables):
        raise GameError(f"{shown(name)} must come under a population's name, such as [[Novices]]")
    if not 1 <= len(tables) <= MOST_KINDS:
        raise GameError(f"{shown(name)} needs 1 to {MOST_KINDS} kinds of player")
    kinds = []
    for number, table in enumerate(tables, 1):
        try:
            kinds.append(_kind(table))
        except GameError as error:
            raise GameError(f"table {number} of {shown(name)}: {error}") from error
    if not any(kind.share for kind in kinds):
        raise GameError(f"{shown(name)} needs a share above 0")
    return tuple(kinds)


def _kind(table: dict[str, Any]) -> Kind:
    given = {key.lower(): value for key, value in table.items()}
    if len(given) < len(table):
        raise GameError("a key is given twice")
    depth = read_depth(given.pop("depth", "full"))
    for key, value in given.items():
        if key not in _LIMITS:
            keys = ", ".join(field.name for field in fields(Kind))
            raise GameError(f"{shown(key)} is not one of {keys}")
        if type(value) not in (int, float) or not 0 <= value <= _LIMITS[key]:
            raise GameError(f"{key} must be from 0 to {_LIMITS[key]:,}, not {shown(value)}")
    return Kind(depth=depth, **given)
