"""Files of recorded plays: JSON Lines or CSV, a row for each play."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from overheard_minigames.game import Game, GameError
from overheard_minigames.puzzle import Puzzle, load_puzzle
from overheard_minigames.registry import from_state, game_class
from overheard_minigames.settings import BadKey, read_file, shown

LARGEST_FILE = 100_000_000
MOST_MOVES = 200_000
_COLUMNS = ("moves", "automatic", "start", "puzzle", "game", "player", "name", "world")
_HEADER = re.compile(r'(?:^|[,;\t])[ "]*moves[ "]*(?:[,;\t]|$)', re.IGNORECASE | re.MULTILINE)

Row = dict[str, Any]


@dataclass(frozen=True)
class Play:
    """The moves that were executed from `start`. They need not reach the end of the game.

    `automatic` has the positions, from 0, of moves that the player did not choose.
    """

    start: Game
    moves: Sequence[str]
    player: str = ""
    name: str = ""
    world: str = ""
    automatic: frozenset[int] = frozenset()

    @property
    def own_moves(self) -> int:
        return len(self.moves) - len(self.automatic)


@dataclass
class Records:
    plays: list[Play] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)  # By game, rows that are no puzzles.


def read_plays(
    path: str | Path, puzzle: Puzzle | None = None, player: str | None = None
) -> Records:
    """`puzzle` serves the rows that name none. `player` keeps the rows of that player or name."""
    path, records, moves = Path(path), Records(), 0
    starts = _Starts(path.parent, puzzle)
    everyone: set[str] = set()
    wanted = player and player.strip().casefold()
    for line, row in _rows(path):
        who, name, world = (_text(row.get(key)) for key in ("player", "name", "world"))
        everyone.add(name or who)
        if wanted not in (None, who.casefold(), name.casefold()):
            continue
        try:
            start = starts.of(row)
            if isinstance(start, str):
                records.skipped[start] += 1
                continue
            made = _moves(row, start)
            automatic = _automatic(row, len(made))
            records.plays.append(Play(start, made, who or name, name, world, automatic))
        except GameError as error:
            raise GameError(f"{path}, line {line}: {error}") from error
        if (moves := moves + len(records.plays[-1].moves)) > MOST_MOVES:
            raise GameError(f"{path}: has over {MOST_MOVES:,} moves; pick one player with --player")
    if everyone and not records.plays and not records.skipped:
        names = ", ".join(map(shown, sorted(everyone - {""})[:10])) or "not named"
        raise GameError(f"{path}: has no play by {shown(player)}; its players are {names}")
    return records


def _text(value: object) -> str:
    return "" if value is None else str(value).strip()


def _rows(path: Path) -> Iterator[tuple[int, Row]]:
    text = read_file(path, LARGEST_FILE, "in Excel, save it as CSV UTF-8")
    if len(text) > LARGEST_FILE:
        raise GameError(f"{path}: may have at most {LARGEST_FILE:,} characters")
    if text.lstrip()[:1] not in ("{", "[", ""):
        yield from _csv_rows(path, text)
        return
    for line, written in enumerate(text.split("\n"), 1):
        if written.strip():
            row = _parsed(written)
            if not isinstance(row, dict):
                raise GameError(f"{path}, line {line}: each line must be one whole JSON object")
            yield line, {key.strip().lower(): value for key, value in row.items()}


def _csv_rows(path: Path, text: str) -> Iterator[tuple[int, Row]]:
    if not (header := _HEADER.search(text, 0, 100_000)):
        raise GameError(f"{path}: needs a header row with a column named moves, or JSON Lines")
    above = text.count("\n", 0, header.start())
    table = text.split("\n", above)[-1]
    delimiter = max(",;\t", key=table.partition("\n")[0].count)
    reader = csv.reader(io.StringIO(table), delimiter=delimiter, skipinitialspace=True)
    try:
        names = [name.strip().lower() for name in next(reader)]
        for name in _COLUMNS:
            if names.count(name) > 1:
                raise csv.Error(f"two columns are named {name}")
        for cells in reader:
            if any(cell.strip() for cell in cells[len(names) :]):
                raise csv.Error("has more cells than the header; put the moves in double quotes")
            if any(cell.strip() for cell in cells):
                # An export puts a quote before any text that a spreadsheet would run.
                cells = [re.sub(r"^'(?=[-=+@])", "", cell.strip()) for cell in cells]
                yield above + reader.line_num, dict(zip(names, cells, strict=False))
    except csv.Error as error:
        raise GameError(f"{path}, line {above + reader.line_num}: {error}") from error


def _parsed(value: object) -> Any:
    """A cell of a CSV file holds as text what JSON Lines holds as it is."""
    try:
        return json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return None


def _moves(row: Row, start: Game) -> tuple[str, ...]:
    written = _parsed(row.get("moves"))
    if not isinstance(written, list) or not all(type(move) in (str, int) for move in written):
        hint = 'must be a JSON list of moves, such as ["0 3", "1 0"]'
        raise BadKey("moves", f"{hint}, not {shown(row.get('moves'))}")
    game, moves = start.copy(), []
    for number, given in enumerate(written, 1):
        move = str(given)
        if move not in game.legal_moves():
            move = " ".join(move.lower().split())
        try:
            game.step(move)
        except GameError as error:
            raise GameError(f"move {number}: {error}") from error
        moves.append(move)
    return tuple(moves)


def _automatic(row: Row, moves: int) -> frozenset[int]:
    if not _text(row.get("automatic")):
        return frozenset()
    written = _parsed(row["automatic"])
    if not isinstance(written, list) or not all(type(n) is int and 0 <= n < moves for n in written):
        hint = "must be a JSON list of positions in the moves, counted from 0, such as [0, 2]"
        raise BadKey("automatic", f"{hint}, not {shown(row['automatic'])}")
    return frozenset(written)


class _Starts:
    """Rows that start alike share one game, and so one tree."""

    def __init__(self, folder: Path, puzzle: Puzzle | None) -> None:
        self._folder = folder
        self._given = puzzle.start() if puzzle else None
        self._known: dict[str | Path, Game] = {}
        self._puzzles: dict[str, bool] = {}

    def of(self, row: Row) -> Game | str:
        """The row's first position or, if its game has no puzzles, that game's name."""
        if row.get("start") not in (None, ""):
            state = _parsed(row["start"])
            if not isinstance(state, dict) or not isinstance(state.get("game"), str):
                raise BadKey("start", 'must be the state of a game, as JSON, with its "game"')
            if not self._has_puzzles(state["game"]):
                return str(state["game"])
            if (key := json.dumps(state, sort_keys=True)) not in self._known:
                self._known[key] = _checked(state)
            return self._known[key]
        if written := _text(row.get("puzzle")):
            if not written.isprintable():
                raise BadKey("puzzle", f"{shown(written)} is not a file's path")
            if (path := self._folder / written.replace("\\", "/")) not in self._known:
                self._known[path] = load_puzzle(path).start()
            return self._known[path]
        if (game := _text(row.get("game")).lower()) and not self._has_puzzles(game):
            return game
        if self._given is None:
            raise GameError("has neither a puzzle nor a start; name the puzzle with --puzzle")
        return self._given

    def _has_puzzles(self, game: str) -> bool:
        if game not in self._puzzles:
            try:
                self._puzzles[game] = hasattr(game_class(game), "from_puzzle")
            except BadKey:
                self._puzzles[game] = False
        return self._puzzles[game]


def _checked(state: Row) -> Game:
    """The kernels trust a board's shape, so a state from a file is held to a puzzle's rules."""
    try:
        game = from_state(state)
        if state["game"] in ("tetris", "bobble"):
            table = {key: state[key] for key in ("board", "queue", "scoring")}
            sound = game_class(state["game"]).from_puzzle(table | {"height": len(state["board"])})
            if (list(sound.board), sound.queue) != (state["board"], state["queue"]):
                raise GameError("its board and queue are not as the game writes them")
            if type(game.score) not in (int, float) or not isinstance(state["scoring"], list):
                raise GameError("its score must be a number, and its scoring a list")
    except (GameError, RecursionError) as error:
        raise BadKey("start", str(error)) from error
    return game
