"""Puzzle files: TOML that names a game and sets it up."""

import json
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from overheard_minigames.game import Game, GameError
from overheard_minigames.registry import game_class, imported, register
from overheard_minigames.scoring import Scoring
from overheard_minigames.settings import BadKey, read_file, shown

LARGEST_FILE = 64 * 1024
LONGEST_NAME = 200


@dataclass(frozen=True)
class Puzzle:
    game: str
    table: Mapping[str, Any] = field(hash=False)  # The game's own keys.
    name: str = ""
    par: float | None = None
    # Where a game named as "module:Class" is also looked for.
    folder: Path | None = field(default=None, compare=False, repr=False)

    def start(self) -> Game:
        by_module = ":" in self.game
        kind = imported(self.game, self.folder) if by_module else game_class(self.game)
        if not hasattr(kind, "from_puzzle"):
            raise BadKey("game", f"{shown(self.game)} has no from_puzzle, so it has no puzzles")
        game: Game = kind.from_puzzle(self.table)
        if by_module:
            register(game.state()["game"], kind)
        return game

    def with_scoring(self, scoring: Scoring) -> Self:
        """Its par, which belongs to the old scoring, is dropped."""
        if not isinstance(scoring, str):
            scoring = dict(scoring) if isinstance(scoring, Mapping) else list(scoring)
        puzzle = replace(self, table={**self.table, "scoring": scoring}, par=None)
        puzzle.start()
        return puzzle

    def to_toml(self) -> str:
        keys = {"game": self.game, "name": self.name or None, "par": self.par, **self.table}
        given = [key for key in keys if keys[key] is not None]
        given.sort(key=lambda key: key == "board")
        return "".join(_pair(key, keys[key]) + "\n" for key in given)


def _pair(key: str, value: Any) -> str:
    return f"{key if re.fullmatch('[A-Za-z0-9_-]+', key) else json.dumps(key)} = {_toml(value)}"


def _toml(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{ " + ", ".join(_pair(key, item) for key, item in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_toml, value)) + "]"
    if isinstance(value, str):
        lines = [json.dumps(line, ensure_ascii=False)[1:-1] for line in value.split("\n")]
        text = "\n".join(lines).replace("\x7f", "\\u007f")
        return f'"""\n{text}"""' if lines[1:] else f'"{text}"'
    return str(value).lower()


def load_puzzle(path: str | Path) -> Puzzle:
    return _parse(read_file(path, LARGEST_FILE), str(path), Path(path).resolve().parent)


def parse_puzzle(text: str, origin: str | Path = "puzzle") -> Puzzle:
    """`origin` names the text in messages, and its stem is the default name."""
    return _parse(text.removeprefix("\ufeff"), str(origin), None)


def _parse(text: str, origin: str, folder: Path | None) -> Puzzle:
    if len(text) > LARGEST_FILE:
        raise GameError(f"{origin}: a puzzle may have at most {LARGEST_FILE:,} characters")
    try:
        written = tomllib.loads(text)
    except ValueError as error:
        raise GameError(f"{origin}: is not valid TOML: {error}") from error
    except RecursionError as error:
        raise GameError(f"{origin}: is nested too deeply") from error
    try:
        puzzle = _puzzle(written, Path(origin).stem, folder)
        puzzle.start()
    except BadKey as error:
        raise GameError(f"{origin}{_line(text, error.key)}: {error}") from error
    except GameError as error:
        raise GameError(f"{origin}: {error}") from error
    return puzzle


def _line(text: str, key: str) -> str:
    pattern = re.compile(rf"[\s\[\"']*{re.escape(key)}[\s\"']*[=.\]]", re.IGNORECASE)
    lines = enumerate(text.split("\n"), 1)
    return next((f", line {number}" for number, line in lines if pattern.match(line)), "")


def _puzzle(written: dict[str, Any], stem: str, folder: Path | None) -> Puzzle:
    table: dict[str, Any] = {}
    for key, value in written.items():
        if key.lower() in table:
            raise BadKey(shown(key)[1:-1], "is given twice")
        table[key.lower()] = value
    game, name, par = table.pop("game", None), table.pop("name", stem), table.pop("par", None)
    if not isinstance(game, str):
        raise BadKey("game", 'say which game this is, such as game = "tetris"')
    if not isinstance(name, str) or len(name) > LONGEST_NAME:
        raise BadKey("name", f"must be text in quotes, of at most {LONGEST_NAME} characters")
    if par is not None and (type(par) not in (int, float) or not 0 <= par <= 1e15):
        raise BadKey("par", f"must be a score of 0 or more, with no quotes, not {shown(par)}")
    game = game.strip() if ":" in game else game.strip().lower()
    return Puzzle(game, table, name.strip(), par, folder)
