"""The files that a user means by a game and a level."""

import os.path
from pathlib import Path

from overheard_minigames.game import GameError
from overheard_minigames.vgdl.folders import find_games


def find_rules(game: str | Path) -> Path:
    """`game` is a file, or else a shipped game's name."""
    # Unlike Path's, this raises nothing for a name that is too long or forbidden.
    if os.path.isfile(game):  # noqa: PTH113
        return Path(game)
    shipped = {found.name.lower(): found.rules for found in find_games()}
    if (name := str(game).strip().lower()) not in shipped:
        raise GameError(f"{game}: no such file. The shipped games are {', '.join(shipped)}.")
    return shipped[name]


def find_levels(rules: Path) -> dict[int, Path]:
    """By number, those that lie beside a game's file. There may be none."""
    try:
        return find_games(rules)[0].levels
    except GameError:
        return {}


def find_level(game: str | Path, level: int | str | Path) -> tuple[Path, Path]:
    """The game's file and the level's. `level` is a file, or the number in maze_lvl0.txt."""
    rules, number = find_rules(game), str(level).strip()
    if not (number.isdecimal() and len(number) < 10):
        return rules, Path(str(level))
    levels = find_levels(rules)
    if int(number) not in levels:
        known = ", ".join(map(str, levels)) or f"to be named like {rules.stem}_lvl0.txt"
        raise GameError(f"{rules.stem} has no level {number}. Its levels are {known}.")
    return rules, levels[int(number)]
