import math
import subprocess
import sys
from itertools import pairwise
from random import Random

import pytest

from overheard_minigames import IllegalMove, Puzzle, check_game, from_state, hexes
from tests.minigames.boards import random_bobble, random_tetris


def start(game, board, queue, **more):
    return Puzzle(game, {"board": board.split(), "queue": queue, **more}).start()


def test_rules_need_neither_numpy_nor_numba():
    code = (
        "import sys, overheard_minigames as m, overheard_minigames.players\n"
        "for game in 'tetris', 'bobble':\n"
        "    m.check_game(m.Puzzle(game, {'queue': 'O'}).start())\n"
        "assert not {'numpy', 'numba'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_full_rows_vanish_and_those_above_shift_without_falling_into_gaps():
    game = start("tetris", "#... ###. .##. ###.", "IO", height=5)
    game.step("1 3")
    state = game.state()
    assert state["board"] == ["....", "....", "....", "#..I", ".##I"]
    assert state["last"] == {
        "piece": "I",
        "cells": [[3, 1], [3, 2], [3, 3], [3, 4]],
        "cleared": [2, 4],
        "points": 100,
    }
    assert (state["score"], state["queue"], state["shapes"]) == (100, "O", [["OO", "OO"]])


def test_a_piece_cannot_pass_an_overhang_and_turns_clockwise():
    game = start("tetris", "#... ....", "LT", height=5)
    assert game.state()["shapes"][1] == ["L.", "L.", "LL"]
    game.step("1 0")
    assert game.board == ("L...", "L...", "LL..", "#...", "....")


def test_overflow_ends_tetris_and_keeps_the_score():
    game = start("tetris", "#... ##..", "OIT", height=4)
    game.step("0 2")
    board = game.board
    game.step("1 0")
    assert (game.board, game.score, game.legal_moves()) == (board, 40, [])
    with pytest.raises(IllegalMove, match="over"):
        game.step("0 0")


def test_only_the_matched_group_scores():
    game = start("bobble", "GG.RRB ...Y.", "BR")
    angle = next(angle for angle in range(100) if game.shot(angle)[1] == (2, 1))
    game.step(f"swap {angle}")
    last = game.state()["last"]
    assert (last["matched"], last["dropped"]) == ([[2, 1], [3, 0], [4, 0]], [[3, 1]])
    assert (game.score, game.queue, game.board[:2]) == (30, "B", ("GG...B", "....."))
    assert len(game.legal_moves()) == 100
    with pytest.raises(IllegalMove, match="cannot swap"):
        game.step("swap 3")


def test_overflow_ends_bobble():
    game = start("bobble", "RGRG GRG", "BBB", height=2)
    game.step("50")
    assert (game.board, game.legal_moves(), game.last["cell"][1]) == (("RGRG", "GRG"), [], 2)


def test_shots_mirror_and_bounce_at_equal_angles():
    game = start("bobble", "RRGGGGRR", "B")
    for angle in range(50):
        (path, (column, row)), (_, other) = game.shot(angle), game.shot(99 - angle)
        assert other == (7 - row % 2 - column, row)
        assert all(x in (0.5, 7.5) for x, _ in path[1:])
        for (x, y), (to_x, to_y) in pairwise(path):
            assert math.atan2(abs(to_x - x), y - to_y) == pytest.approx(1.3 - angle * 2.6 / 99)
    assert len(game.shot(0)[0]) > 2


@pytest.mark.parametrize("seed", range(10))
def test_a_shot_sticks_in_a_free_cell_that_something_holds(seed):
    game, random = random_bobble(seed, 12).start(), Random(seed)
    while moves := game.legal_moves():
        balls = {
            (column, row)
            for row, line in enumerate(game.board)
            for column, mark in enumerate(line)
            if mark != "."
        }
        for angle in range(seed % 3, 100, 3):
            cell = game.shot(angle)[1]
            assert cell not in balls
            assert cell[1] == 0 or balls & set(hexes.neighbours(cell))
        game.step(random.choice(moves))


@pytest.mark.parametrize("make", [random_tetris, random_bobble])
def test_both_games_conform(make):
    for seed in range(5):
        game = make(seed, 6).start()
        check_game(game, plays=2, seed=seed)
        assert from_state(game.state()) == game
