import subprocess
import sys
from statistics import fmean

import pytest

from overheard_minigames.players import Player
from overheard_minigames.shipped import GAMES, LEVELS, shipped_puzzles
from overheard_minigames.tree import Tree


@pytest.mark.parametrize("game", GAMES)
def test_par_is_the_max_score_and_the_levels_grow_harder(game):
    puzzles = shipped_puzzles(game)
    assert [p.name for p in puzzles] == [f"{level}-0{n}" for level in LEVELS for n in range(1, 7)]
    assert len({puzzle.table["board"] for puzzle in puzzles}) == 18
    shares = []
    for puzzle in puzzles:
        tree = Tree(puzzle)
        assert puzzle.par == tree.solve().max_score > 0, puzzle.name
        most = tree.ranges(1)
        scores = tree.scores(Player(most.strategy / 10, most.dexterity / 6, depth=1), 200, 0)
        shares.append(scores.mean() / puzzle.par)
        if puzzle.name.startswith("easy"):
            assert (scores > 0).mean() > 0.8, puzzle.name
    assert fmean(shares[:6]) > fmean(shares[6:12]) > fmean(shares[12:])


def test_listing_them_loads_no_compiler():
    code = "import sys, overheard_minigames.shipped as s; s.shipped_puzzles('bobble');"
    subprocess.run([sys.executable, "-c", code + "assert 'numba' not in sys.modules"], check=True)
