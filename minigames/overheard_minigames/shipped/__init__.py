"""The puzzles that come with Overheard, made by `overheard puzzle generate`."""

from pathlib import Path

from overheard_minigames.game import GameError
from overheard_minigames.puzzle import Puzzle, load_puzzle
from overheard_minigames.settings import shown

FOLDER = Path(__file__).parent
GAMES = ("tetris", "bobble")
LEVELS = ("easy", "middling", "hard")


def shipped_puzzles(game: str) -> list[Puzzle]:
    """Named "easy-01" and so on, the easy ones first. Each one's par is its highest score."""
    if game not in GAMES:
        raise GameError(f"Puzzles are shipped for {' and '.join(GAMES)}, not for {shown(game)}.")
    return [
        load_puzzle(path)
        for level in LEVELS
        for path in sorted((FOLDER / game).glob(f"{level}-*.toml"))
    ]
