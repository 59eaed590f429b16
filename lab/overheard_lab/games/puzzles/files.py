"""Finding the puzzles that a designer names, and saving new ones."""

import os.path
from itertools import count, filterfalse
from pathlib import Path

from overheard_minigames import GameError, Puzzle, load_puzzle, shipped

MOST_PUZZLES = 200


def _shipped(name: str) -> dict[str, Path]:
    """What "tetris/easy-01", "tetris/easy" or "tetris" stands for."""
    wanted = name.strip().lower().replace("\\", "/").removesuffix(".toml").rstrip("/")
    return {
        f"{game}/{path.stem}": path
        for game in shipped.GAMES
        for level in shipped.LEVELS
        for path in sorted((shipped.FOLDER / game).glob(f"{level}-*.toml"))
        if wanted in (game, f"{game}/{level}", f"{game}/{path.stem}")
    }


def _paths(name: str) -> dict[str, Path]:
    # Unlike Path's, these two raise nothing for a name that is too long or forbidden.
    if os.path.isdir(name):  # noqa: PTH112
        inside = sorted(Path(name).glob("[!.]*.[tT][oO][mM][lL]"))
        if not inside and not _shipped(name):
            raise GameError(f"{name}: this folder has no .toml files")
        return {str(path): path for path in inside} or _shipped(name)
    if os.path.exists(name):  # noqa: PTH110
        return {name: Path(name)}
    if not _shipped(name):
        raise GameError(
            f"{name}: no such file. Shipped puzzles are named like tetris/easy-01, "
            "tetris/middling-02 and bobble/hard-06."
        )
    return _shipped(name)


def find_puzzles(names: list[str]) -> dict[str, Puzzle]:
    """Each name is a file, a folder of them, or else the name of shipped puzzles."""
    paths = {label: path for name in names for label, path in _paths(name).items()}
    if len(paths) > MOST_PUZZLES:
        raise GameError(f"These are {len(paths):,} puzzles, and the limit is {MOST_PUZZLES}.")
    return {label: load_puzzle(path) for label, path in paths.items()}


def _is_file_name(out: Path) -> bool:
    return out.suffix.lower() == ".toml"


def prepare(out: Path, wanted: int) -> None:
    """Finds out before a search whether its puzzles can be saved in a folder or a new file."""
    try:
        if _is_file_name(out) and wanted > 1:
            raise GameError(f"{out} can hold one puzzle. Give --out a folder.")
        if _is_file_name(out) and out.exists():
            raise GameError(f"{out} is already there. Give another --out.")
        (out.parent if _is_file_name(out) else out).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise GameError(f"Cannot write to {out} ({error.strerror}).") from None


def save_puzzle(puzzle: Puzzle, out: Path, comment: str) -> Path:
    """In a folder it takes the first free name of tetris-01.toml, tetris-02.toml and so on."""
    numbered = (out / f"{puzzle.game}-{number:02}.toml" for number in count(1))
    path = out if _is_file_name(out) else next(filterfalse(os.path.lexists, numbered))
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(f"# {comment}\n{puzzle.to_toml()}")
    except OSError as error:
        raise GameError(f"Cannot write {path} ({error.strerror}).") from None
    return path
