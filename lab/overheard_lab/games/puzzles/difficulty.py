"""A puzzle's two difficulties: the share of the top score lost to one kind of error alone."""

from typing import NamedTuple

import numpy as np

from overheard_minigames.players import STRAIGHT_ERROR, Player, tetris_error
from overheard_minigames.tree import Tree

MISJUDGEMENT = 0.25  # Of the top score.
CLUMSINESS = {"tetris": tetris_error(seconds=2), "bobble": 3 * STRAIGHT_ERROR}


class Difficulty(NamedTuple):
    strategy: float
    dexterity: float


def difficulty(
    game: str, tree: Tree, top: float, plays: int, random: np.random.Generator
) -> Difficulty:
    """Strategy fails in two ways, weighed equally: not looking ahead, and misjudging a move."""

    def loss(player: Player) -> float:
        return float(1 - tree.scores(player, plays, random).mean() / top)

    strategy = (loss(Player(depth=1)) + loss(Player(strategy_error=MISJUDGEMENT * top))) / 2
    return Difficulty(strategy, loss(Player(dexterity_error=CLUMSINESS[game])))
