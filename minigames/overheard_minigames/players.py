"""Simulated players, who err in choosing a move and in making it."""

from overheard_minigames.bobble import Bobble
from overheard_minigames.game import Game
from overheard_minigames.player_model import STRAIGHT_ERROR, Player, tetris_error
from overheard_minigames.tetris import Tetris

__all__ = ["STRAIGHT_ERROR", "Player", "choose", "tetris_error", "warm_up"]


def choose(game: Game, player: Player, seed: int | None = None) -> str:
    """The move that the player makes, errors included. The game is left as it is."""
    # Imported here, since it loads NumPy and Numba.
    from overheard_minigames.tree import Tree

    return Tree(game).choose(player, seed)


def warm_up() -> None:
    """Compiles or loads the kernels now, so that no later move waits for them."""
    choose(Tetris.from_puzzle({"queue": "OO"}), Player())
    choose(Bobble.from_puzzle({"queue": "RR"}), Player())
