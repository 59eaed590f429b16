import itertools
import sys
from dataclasses import replace

import pytest

from overheard_minigames import (
    GameError,
    IllegalMove,
    TooLarge,
    check_game,
    from_state,
    load_puzzle,
    parse_puzzle,
    registry,
)
from overheard_minigames.players import Player, choose
from overheard_minigames.tree import Tree
from tests.minigames.boards import replayed


@pytest.fixture
def coins(repository, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(registry, "_known", dict(registry._known))
    return load_puzzle(repository / "examples/minigames/coins.toml")


def altered(puzzle, **methods):
    game = puzzle.start()
    return type("Altered", (type(game),), methods)(game.row)


def test_a_third_party_game_is_solved_and_played(coins):
    check_game(coins.start())
    assert from_state(coins.start().state()) == coins.start()
    lines = itertools.product(["left", "right"], repeat=7)
    best = max(replayed(coins, moves).score for moves in lines)
    tree = Tree(coins)
    for score, moves in tree.solve(), tree.best_found():
        assert replayed(coins, moves).score == score == best
    assert set(tree.scores(Player(), 20, 1)) == {best}
    assert tree.scores(Player(depth=1), 20, 1).max() < best
    assert choose(coins.start(), Player(depth=1), 1) == "left"


def test_a_hand_slips_only_in_a_game_with_lanes(coins):
    clumsy = Player(dexterity_error=3, depth=1)
    assert {moves[0] for moves in Tree(coins).plays(clumsy, 30, 1)} == {"left"}
    slippery = altered(coins, lanes=lambda self: [2])
    assert {moves[0] for moves in Tree(slippery).plays(clumsy, 30, 1)} == {"left", "right"}


def test_a_game_without_end_is_refused(coins):
    with pytest.raises(TooLarge, match="250 moves"):
        Tree(altered(coins, step=lambda self, move: setattr(self, "turn", self.turn + 1))).solve()


def test_an_entry_point_registers_a_game(coins, tmp_path, monkeypatch):
    (tmp_path / "purse-1.dist-info").mkdir()
    (tmp_path / "purse-1.dist-info/METADATA").write_text("Name: purse\nVersion: 1\n")
    points = "[overheard.minigames]\npurse = coins:Coins\n"
    (tmp_path / "purse-1.dist-info/entry_points.txt").write_text(points)
    monkeypatch.syspath_prepend(tmp_path)
    assert parse_puzzle('game = "purse"\nrow = [1, 2]').start().row == (1, 2)


def test_a_state_cannot_name_a_module(coins):
    with pytest.raises(GameError, match="is not one of"):
        from_state(coins.start().state() | {"game": "coins:Coins"})


def test_planted_faults_are_caught(coins):
    sound, ticks = type(coins.start()), itertools.count()

    def fined(self, move):
        self.score -= move not in self.legal_moves()
        sound.step(self, move)

    def lucky(self, move):
        sound.step(self, move)
        self.score += next(ticks)

    def endless(self, move):
        if move not in self.legal_moves():
            raise IllegalMove(move)

    faults = {
        "copy changed the original": {"copy": lambda self: self},
        r"copy\(\) differs": {"copy": lambda self: replace(self, turn=1)},
        "only JSON": {"state": lambda self: sound.state(self) | {"row": self.row}},
        "from_state": {"from_state": classmethod(lambda cls, state: cls(tuple(state["row"])))},
        "leaves out": {"state": lambda self: sound.state(self) | {"turn": 1}},
        "distinct strings": {"legal_moves": lambda self: ["left", "left"]},
        "illegal move changed": {"step": fined},
        "not KeyError": {"step": lambda self, move: {}[move]},
        "must raise IllegalMove$": {"step": lambda self, move: None},
        "not deterministic": {"step": lucky},
        "does not end": {"step": endless},
    }
    for message, methods in faults.items():
        with pytest.raises(GameError, match=message):
            check_game(altered(coins, **methods), longest=50)
