"""Finding games and their levels, named as GVGAI names them: maze.txt, maze_lvl0.txt and so on."""

import os.path
import re
from dataclasses import dataclass
from pathlib import Path

from overheard_minigames.game import GameError

SHIPPED = Path(__file__).parent / "games"
_LEVEL = re.compile(r"(.+)_lvl(\d{1,6})", re.IGNORECASE)


@dataclass(frozen=True)
class GameFiles:
    name: str
    rules: Path
    levels: dict[int, Path]


def find_games(path: str | Path = SHIPPED) -> list[GameFiles]:
    """The games of a folder that have levels, by name; or the one game of a file."""
    path = Path(path)
    try:
        folder = path.parent if path.is_file() else path
        files = sorted(file for file in folder.iterdir() if file.suffix.lower() == ".txt")
    except (OSError, ValueError) as error:
        raise GameError(f"{path}: {getattr(error, 'strerror', error)}") from error
    levels: dict[str, dict[int, Path]] = {}
    for file in files:
        if found := _LEVEL.fullmatch(file.stem):
            levels.setdefault(found[1].lower(), {})[int(found[2])] = file
    games = [
        GameFiles(file.stem, file, dict(sorted(levels[file.stem.lower()].items())))
        for file in files
        if file.stem.lower() in levels and path in (folder, file)
    ]
    if not games:
        raise GameError(f"{path}: has no game with levels, named as maze.txt and maze_lvl0.txt")
    return games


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
