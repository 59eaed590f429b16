"""Finding games and their levels, named as GVGAI names them: maze.txt, maze_lvl0.txt and so on."""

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
