"""A station's puzzles: reading them into its scenario, and sorting them into levels."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from overheard_client.protocol.strings import clean_name, name_key
from overheard_minigames import GameError, Puzzle, load_puzzle, parse_puzzle
from overheard_minigames.shipped import GAMES, shipped_puzzles
from overheard_minigames.vgdl.description import describe
from overheard_minigames.vgdl.folders import SHIPPED, find_games
from overheard_minigames.vgdl.layout import lay_out
from overheard_minigames.vgdl.syntax import read_text
from overheard_scenarios.findings import Findings
from overheard_scenarios.model import ARCADE, RACE, Scenario, Station
from overheard_scenarios.problems import quote

MOST_PUZZLES = 1_000
MOST_LEVELS = 50
_EASIEST_FIRST = ("easy", "middling", "medium", "hard")
_ONLY_FOR: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("wage", "rest_seconds"), ("a puzzle", "an arcade")),
    **dict.fromkeys(("stake", "wait_seconds", "board", "targets"), ("a race",)),
    **dict.fromkeys(("tick_seconds", "ticks"), ("an arcade",)),
    "wage_step": ("a puzzle",),
    "seconds": ("a puzzle", "a race"),
}


@dataclass(frozen=True)
class Level:
    name: str
    wage: int
    puzzles: list[Puzzle]


def levels(station: Station) -> list[Level]:
    """Puzzles whose names differ only in a last number, as easy-01 and easy-02, are one level."""
    if station.game == RACE:
        return []
    # An arcade's levels are its games, and none is above another.
    step = 0 if station.game == ARCADE else station.wage_step
    return _levels(station.game, tuple(station.puzzles), station.wage, step, station.ticks)


@lru_cache(maxsize=1_024)
def _levels(game: str, texts: tuple[str, ...], wage: int, step: int, ticks: int) -> list[Level]:
    grouped: dict[str, list[Puzzle]] = {}
    if texts:
        puzzles: Iterable[Puzzle] = map(_stored_puzzle, texts)
    else:
        puzzles = _arcade_levels(SHIPPED, ticks) if game == ARCADE else shipped_puzzles(game)
    for puzzle in puzzles:
        grouped.setdefault(_level_of(puzzle), []).append(puzzle)
    order = list(dict.fromkeys([*_EASIEST_FIRST, *grouped]))
    names = sorted(grouped, key=order.index)
    return [Level(name, wage + n * step, grouped[name]) for n, name in enumerate(names)]


def _stored_puzzle(text: str) -> Puzzle:
    """It was checked on loading. It is not started here, as a replay may lack its module."""
    table = tomllib.loads(text)
    game, name, par = table.pop("game"), table.pop("name", ""), table.pop("par", None)
    return Puzzle(game, table, name, par)


def _level_of(puzzle: Puzzle) -> str:
    return name_key(re.sub(r"[\W_]*\d+$", "", puzzle.name)) or "any"


def with_puzzles_read(scenario: Scenario, folder: Path, findings: Findings) -> Scenario:
    """Puts each puzzle's text in place of its path, since a world keeps its own copy."""
    stations = dict(scenario.stations)
    for key, station in stations.items():
        if not all(findings.intact("stations", key, part) for part in ("game", "puzzles")):
            continue
        puzzles: list[Puzzle] = []
        for n, entry in enumerate(station.puzzles):
            try:
                for puzzle in _read(entry, folder, station):
                    puzzles.append(puzzle)
                    if len(puzzles) > MOST_PUZZLES:
                        raise GameError(f"a station has at most {MOST_PUZZLES:,} puzzles")
            except GameError as error:
                findings.add(("stations", key, "puzzles", n), str(error))
        if mistake := _mistake(station, puzzles):
            findings.add(("stations", key, mistake[0]), mistake[1])
        texts = [puzzle.to_toml() for puzzle in puzzles]
        stations[key] = station.model_copy(update={"puzzles": texts})
    return scenario.model_copy(update={"stations": stations})


def _mistake(station: Station, puzzles: list[Puzzle]) -> tuple[str, str] | None:
    sort = {RACE: "a race", ARCADE: "an arcade"}.get(station.game, "a puzzle")
    for key, sorts in _ONLY_FOR.items():
        if sort not in sorts and getattr(station, key) != Station.model_fields[key].default:
            return key, f"only {' or '.join(sorts)} has `{key}`, so it would do nothing here"
    if station.game == RACE:
        width, height = station.board
        crowded = station.targets > width * height // 2
        return ("targets", "at most half of the board can be targets") if crowded else None
    if not station.puzzles and station.game not in (*GAMES, ARCADE):
        known = ", ".join((*GAMES, RACE, ARCADE))
        return "game", f"{quote(station.game)} is not one of {known}, so it needs `puzzles`"
    if len(set(map(_level_of, puzzles))) > MOST_LEVELS:
        return "puzzles", f"at most {MOST_LEVELS} levels; name those of a level as easy-1, easy-2"
    return None


def _read(entry: str, folder: Path, station: Station) -> Iterator[Puzzle]:
    """An entry of several lines is a puzzle itself."""
    game = station.game
    if "\n" in entry:
        yield _checked(parse_puzzle(entry), "this puzzle", game)
        return
    path = folder / entry.strip()
    if game == ARCADE:
        shipped = entry.strip().lower() == "shipped"
        yield from _arcade_levels(SHIPPED if shipped else path, station.ticks)
        return
    try:
        inside = sorted(path.iterdir()) if path.is_dir() else None
    except (OSError, ValueError) as error:
        raise GameError(f"{quote(entry)} cannot be read: {error}") from None
    files = [path] if inside is None else [f for f in inside if _is_puzzle(f)]
    if not files:
        raise GameError(f"{quote(entry)} has no .toml files")
    for file in files:
        yield _checked(load_puzzle(file), str(file), game)


def _is_puzzle(file: Path) -> bool:
    """A Mac leaves a hidden ._easy-1.toml beside each file that it copies."""
    return file.suffix.lower() == ".toml" and not file.name.startswith(".")


def _arcade_levels(path: Path, ticks: int) -> Iterator[Puzzle]:
    for files in find_games(path):
        rules = read_text(files.rules)
        description = describe(rules, str(files.rules))
        for number, file in files.levels.items():
            table = {"rules": rules, "level": (level := read_text(file)), "cap": ticks}
            lay_out(description, level, str(file))
            puzzle = Puzzle(ARCADE, table, f"{files.name.replace('_', ' ')} {number}")
            try:
                puzzle.start()
            except GameError as error:
                # Raised here, or it would give a line of the generated TOML as the file's.
                raise GameError(f"{file}: {error}") from None
            yield _checked(parse_puzzle(puzzle.to_toml(), file), str(file), ARCADE)


def _checked(puzzle: Puzzle, origin: str, game: str) -> Puzzle:
    if puzzle.game != game:
        raise GameError(f"{origin} is a {puzzle.game} puzzle, and this station is for {game}")
    if not puzzle.par and game != ARCADE:
        raise GameError(
            f"{origin} needs `par`, the score that earns the whole wage; `overheard puzzle solve` "
            "finds the best"
        )
    if not puzzle.start().legal_moves():
        raise GameError(f"{origin} has no legal first move")
    try:
        return replace(puzzle, name=clean_name(puzzle.name))
    except ValueError as error:
        raise GameError(f"{origin}: name: {error}") from None
