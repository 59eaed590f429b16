"""Minigames: their rules, solvers and simulated players. See docs/reference/minigames.md."""

from overheard_minigames.conformance import check_game
from overheard_minigames.game import Game, GameError, IllegalMove, TooLarge
from overheard_minigames.puzzle import Puzzle, load_puzzle, parse_puzzle
from overheard_minigames.registry import from_state, register

__all__ = [
    "Game",
    "GameError",
    "IllegalMove",
    "Puzzle",
    "TooLarge",
    "check_game",
    "from_state",
    "load_puzzle",
    "parse_puzzle",
    "register",
]
