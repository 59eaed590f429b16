"""One run of one agent, as a job for a worker, and what is kept of it."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from hashlib import blake2b
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, Self

from pydantic import BaseModel

from overheard_lab.games.vgdl.reference import Kind
from overheard_lab.workers import Workers
from overheard_lab.workers.user_files import local_path
from overheard_minigames import GameError, vgdl
from overheard_minigames.vgdl import agents
from overheard_minigames.vgdl.agents.arguments import read_budget, read_controller, read_heuristic
from overheard_minigames.vgdl.description import describe
from overheard_minigames.vgdl.folders import find_games, find_level
from overheard_minigames.vgdl.state import Level
from overheard_minigames.vgdl.syntax import Unsupported, lines_of, read_text


class Budget(NamedTuple):
    """For each decision. One of the two is None."""

    calls: int | None
    milliseconds: float | None

    @classmethod
    def of(cls, calls: int | None, milliseconds: float | None) -> Self:
        return cls(read_budget(calls, milliseconds)[0], milliseconds)


@dataclass(frozen=True)
class Source:
    """A level's texts. They are read once, so that an edit cannot alter an experiment midway."""

    name: str
    texts: tuple[str, str]
    origins: tuple[str, str]
    cap: int

    @classmethod
    def read(cls, rules: Path, level: Path, cap: int) -> Self:
        game, layout = ("\n".join(lines_of(read_text(p), str(p))) for p in (rules, level))
        return cls(rules.stem, (game, layout), (str(rules), str(level)), cap)

    @lru_cache(maxsize=4)  # noqa: B019
    def load(self) -> Level:
        return vgdl.parse(*self.texts, cap=self.cap, origins=self.origins)


def read_games(
    place: Path | None, level: int, cap: int, left_out: Callable[[str], object]
) -> list[Source]:
    """One level of each game in a folder, of the one game in a file, or of the shipped games.

    A folder's games that the engine does not support are left out, and `left_out` is told why.
    """
    if place and not os.path.isdir(place):  # noqa: PTH112
        return [Source.read(*find_level(place, level), cap)]
    games = []
    for game in find_games(place) if place else find_games():
        try:
            describe(read_text(game.rules), str(game.rules))
            games.append(game)
        except Unsupported as error:
            left_out(str(error))
    if not games:
        raise GameError(f"{place}: none of its games is supported.")
    if lacking := [game.name for game in games if level not in game.levels]:
        raise GameError(f"There is no level {level} of {', '.join(lacking)}.")
    return [Source.read(game.rules, game.levels[level], cap) for game in games]


@dataclass(frozen=True)
class Play:
    game: Source
    controller: str
    heuristic: str
    budget: Budget
    seed: int
    run: int

    @property
    def luck(self) -> int:
        """The same for every agent, so that all start from the same chances."""
        return int(_digest(self.seed, self.game.name, self.run)[:7], 16)

    @cached_property
    def key(self) -> str:
        """A digest of all that decides the outcome."""
        code = _digest_of_code(self.controller), _digest_of_code(self.heuristic)
        game = self.game.name, self.game.texts, self.game.cap
        return _digest(game, code, tuple(self.budget), self.seed, self.run)


def _digest(*parts: object) -> str:
    return blake2b(ascii(parts).encode(), digest_size=16).hexdigest()


def _sources(player: str) -> list[str]:
    """The user's files and modules that a controller or a heuristic names."""
    return [term.strip().rpartition(":")[0] for term in re.split(r"[+*]", player) if ":" in term]


def _as_here(player: str) -> str:
    """On another machine, a file that was named by its whole path is somewhere else."""
    terms = re.split(r"([+*])", player)
    return "".join(local_path(term.strip()) if ".py:" in term else term for term in terms)


@cache
def _digest_of_code(player: str) -> str:
    """Of a player's name, the engine and agents, and each file of the user's that it names."""
    files = sorted(Path(vgdl.__file__).parent.rglob("*.py"))
    for source in _sources(player):
        spec = None if source.endswith(".py") else find_spec(source)
        files.append(Path((spec and spec.origin) or source))
    return _digest(player, [file.read_bytes() for file in files if file.is_file()])


class Outcome(BaseModel, allow_inf_nan=False):
    """`tallies` are named as the criteria name them."""

    won: bool
    score: int
    ticks: int
    visited: list[tuple[int, int]]
    acknowledged: list[str]
    tallies: dict[str, int]
    estimates: list[tuple[str, Kind, float, float]]

    @classmethod
    def of(cls, run: agents.Run) -> Self:
        tallies = {
            "last_new_tick": run.last_visit_tick,
            "acknowledged": len(run.acknowledged),
            "interactions": len(run.interactions),
            "collision_curiosity": run.collision_positions,
            "action_curiosity": run.action_positions,
            "acknowledged_tick": run.last_acknowledged_tick,
            "interaction_tick": run.last_interaction_tick,
            "collision_curiosity_tick": run.last_collision_position_tick,
            "action_curiosity_tick": run.last_action_position_tick,
        }
        estimates = [(*pair, *estimate[:2]) for pair, estimate in run.estimates.items()]
        return cls.model_validate(vars(run) | {"tallies": tallies, "estimates": estimates})


def check(games: Sequence[Source], controllers: Sequence[str], heuristics: Sequence[str]) -> None:
    """Finds the user's mistakes before any run, and compiles once, and not in every worker."""
    for name in controllers:
        read_controller(name)
    for name in heuristics:
        read_heuristic(name)
    for game in games:
        game.load()
    agents.warm_up()


def run(play: Play) -> agents.Run:
    level, (calls, time) = play.game.load(), play.budget
    if time:
        agents.warm_up()
    player = _as_here(play.controller), _as_here(play.heuristic)
    return agents.play(level, *player, calls=calls, milliseconds=time, seed=play.luck)


def _outcome_of(play: Play) -> Outcome:
    return Outcome.of(run(play))


def run_all(plays: Sequence[Play], workers: Workers) -> Iterator[tuple[int, Outcome]]:
    players = {player for play in plays for player in (play.controller, play.heuristic)}
    files = {Path(name) for player in players for name in _sources(player) if name.endswith(".py")}
    return replace(workers, files=(*workers.files, *files)).run(_outcome_of, plays)
