"""Minigames: their rules, solvers and simulated players. See docs/minigames.md."""

from overheard_minigames.game import Game, GameError, IllegalMove

__all__ = ["Game", "GameError", "IllegalMove"]
