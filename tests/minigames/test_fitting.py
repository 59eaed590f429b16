from collections import Counter

import numpy as np
import pytest

from overheard_minigames import GameError, parse_puzzle
from overheard_minigames.fitting import Play, fit
from overheard_minigames.fitting.likelihood import Choice, Likelihood, _intentions, choices
from overheard_minigames.players import Player
from overheard_minigames.tree import Tree

TETRIS = parse_puzzle('game = "tetris"\nqueue = "OI"\nboard = ["#..#.", "#..#."]').start()
BOBBLE = parse_puzzle('game = "bobble"\nqueue = "R"\nboard = ["RR.BRRR", "R....R"]').start()


def played(start, player, count, seed=1):
    return [Play(start, moves) for moves in Tree(start).plays(player, count, seed)]


def test_the_walk_finds_the_intention_at_every_error():
    random = np.random.default_rng(0)
    errors = np.append(0, np.geomspace(0.01, 1000, 80))
    for _ in range(30):
        # Moves share outcomes, and outcomes share values, so there are both kinds of tie.
        outcomes = random.integers(8, size=20)
        values = random.integers(4, size=8).astype(float)[outcomes]
        slopes = np.ascontiguousarray(random.standard_normal((20, 8))[:, outcomes])
        changes = np.zeros((len(errors) + 1, 20))
        _intentions(values, slopes, errors, 3.0, changes)
        felt = values + errors[:, None, None] * slopes
        best = felt == felt.max(axis=2, keepdims=True)
        plain = (best / best.sum(axis=2, keepdims=True)).sum(axis=1)
        assert np.allclose(changes.cumsum(axis=0)[:-1], plain)


@pytest.mark.parametrize("awareness", [0, 1, 2])
@pytest.mark.parametrize(("start", "dexterity"), [(TETRIS, 0.6), (BOBBLE, 0.03)])
def test_the_likelihood_is_that_of_the_simulated_player(start, dexterity, awareness):
    tree = Tree(start)
    position = tree.position()
    every = Counter(dict.fromkeys(range(len(position.moves)), 1000))
    likelihood = Likelihood([Choice(position, every)], awareness, 0)
    row = np.searchsorted(likelihood.strategy_errors, 25)
    chances = next(likelihood.chances(dexterity))[0][row]

    def distance(strategy):
        plays = tree.plays(Player(strategy, dexterity, awareness), 10_000, 1)
        firsts = Counter(moves[0] for moves in plays)
        return abs(chances - [firsts[move] / 10_000 for move in position.moves]).sum() / 2

    assert distance(likelihood.strategy_errors[row]) < 0.05 < distance(100)


@pytest.mark.parametrize(
    ("start", "player"), [(TETRIS, Player(40, 0.6)), (BOBBLE, Player(20, 0.03))]
)
def test_simulated_players_are_recovered(start, player):
    fits = [fit(played(start, player, 100, seed), depth=None) for seed in range(3)]
    for name in ("strategy_error", "dexterity_error"):
        truth, estimates = getattr(player, name), [getattr(found, name) for found in fits]
        assert sum(truth in one for one in estimates) >= 2
        assert not any(truth / 3 in one or truth * 3 in one for one in estimates)


@pytest.mark.parametrize("depth", [1, None])
def test_the_depth_is_recovered(depth):
    assert fit(played(TETRIS, Player(3 if depth else 20, 0.3, depth=depth), 60)).depth == depth


def test_what_the_plays_cannot_bound_is_left_open():
    perfect = fit(played(TETRIS, Player(), 30), depth=None)
    assert perfect.strategy_error.low == perfect.dexterity_error.low == 0
    assert fit(played(TETRIS, Player(1e6), 30), depth=None).strategy_error.high is None


def test_a_stray_move_is_counted_and_does_not_spoil_the_fit():
    found = fit([*played(TETRIS, Player(), 100), Play(TETRIS, ["0 3"])], depth=None)
    assert found.unexplained <= 1 and found.dexterity_error.high < 0.5


def test_a_long_play_meets_the_positions_of_the_whole_tree():
    start = parse_puzzle(f'game = "tetris"\nqueue = "{"OILJT" * 4}"').start()
    (play,) = played(start, Player(depth=1), 1)
    found = [choice.position.values.tolist() for choice in choices([play], 1).values()]
    assert found == [Tree(start).position(play.moves[:n], 1).values.tolist() for n in range(20)]


def test_games_are_not_mixed():
    with pytest.raises(GameError, match="one game at a time"):
        fit([Play(TETRIS, ["0 0"]), Play(BOBBLE, ["50"])])
