"""How a bot chooses its moves in a minigame, and where it does that thinking."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, Protocol, TypeVar

from overheard_bots.settings import Settings
from overheard_minigames import Game, GameError, from_state, players
from overheard_minigames.compiling import load_aside
from overheard_minigames.game import State
from overheard_minigames.race import Race
from overheard_minigames.race.opponents import Cuckoo, Nearest
from overheard_minigames.registry import game_class, is_registered
from overheard_minigames.vgdl.arcade import Arcade

ARCADE = "vgdl"
T = TypeVar("T")
Chooser = Callable[[Any], str]

# What errors of 1 are in each game's own units: of strategy, and of dexterity.
_UNITS = {"tetris": (1.0, 0.3), "bobble": (20.0, players.STRAIGHT_ERROR)}
_OTHER_UNITS = (1.0, 0.0)
# Not the loop's own pool, which a reconnection needs. Threads start only as they are wanted, and
# there are enough that a racer does not queue behind others who wait for a compiler.
_POOL = ThreadPoolExecutor(64, "thinking")
_COMPILING = threading.Lock()


class Executor(Protocol):
    def __call__(self, work: Callable[..., T], /, *arguments: Any) -> Awaitable[T]: ...


def in_thread(work: Callable[..., T], /, *arguments: Any) -> Awaitable[T]:
    return asyncio.get_running_loop().run_in_executor(_POOL, work, *arguments)


@cache
def can_play(game: str) -> bool:
    """A scenario's own game has rules that this process may not have been given."""
    try:
        game_class(game)
    except GameError:
        return is_registered(game)
    return True


@cache
def warm_up(game: str) -> None:
    """The first thought in a process imports Numba, and on a new install waits for a compile."""
    with _COMPILING:
        load_aside(_load, game)


def _load(game: str) -> None:
    if game == "race":
        Cuckoo(1, 1).move(Race(9, 9, ((0, 0), (8, 8)), ((4, 4),), 100))
    elif game == ARCADE:
        from overheard_minigames.vgdl import agents

        agents.warm_up()
    else:
        players.warm_up()


def own_move(state: State, settings: Settings, seed: int) -> str:
    """The move that somebody of this personality makes, errors included."""
    game = from_state(state)
    if isinstance(game, Race):
        return Cuckoo(settings.cuckoos, settings.iterations).move(game, seed)
    strategy, dexterity = _UNITS.get(state["game"], _OTHER_UNITS)
    errors = settings.strategy_error * strategy, settings.dexterity_error * dexterity
    try:
        return players.choose(
            game, players.Player(*errors, settings.awareness, settings.depth), seed
        )
    except GameError:
        # The puzzle is too large to look so far ahead in.
        return players.choose(game, players.Player(*errors, settings.awareness, 1), seed)


class ArcadePlayer:
    """One game at an arcade. What its heuristic has learnt lasts from tick to tick."""

    def __init__(self, settings: Settings, *, to_win: bool) -> None:
        self._settings = settings
        self._heuristic = "WMH" if to_win else settings.heuristic or "WMH"
        self._agent: Any = None

    def move(self, state: State, seed: int) -> str:
        from overheard_minigames.vgdl.agents import Agent

        now, settings = Arcade.from_state(state).switch_on(), self._settings
        self._agent = self._agent or Agent(
            now.level, settings.controller, self._heuristic, calls=settings.calls, seed=seed
        )
        return str(self._agent.act(now))


def plain_move(game: Game, seed: int) -> str:
    """A move that takes no thought, for when there is no time for any."""
    if isinstance(game, Race):
        return Nearest().move(game, seed)
    moves = game.legal_moves()
    return moves[seed % len(moves)]
