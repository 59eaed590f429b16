import importlib
import re
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from overheard_minigames import GameError, IllegalMove, parse_puzzle
from overheard_minigames.gym.base import PATIENCE
from overheard_minigames.race.opponents import Cuckoo, Nearest

NAMES = ["VGDL", "Tetris", "Bobble", "Race"]
CORRIDOR = """BasicGame
  SpriteSet
    trap > Immovable hidden=True
    coin > Resource limit=5
  LevelMapping
    c > coin
    t > trap
  InteractionSet
    coin avatar > collectResource scoreChange=3
    avatar trap > killSprite
    avatar wall > stepBack
  TerminationSet
    SpriteCounter stype=coin win=True
    SpriteCounter stype=avatar
"""


def make(name, **options):
    return gymnasium.make(f"Overheard/{name}-v0", **options).unwrapped


def do(env, move):
    return env.step(env.moves.index(move))


def episode(env, seed):
    steps = [env.reset(seed=seed)]
    env.action_space.seed(1)
    while len(steps) == 1 or not any(steps[-1][2:4]):
        steps.append(env.step(env.action_space.sample(steps[-1][-1]["action_mask"])))
    return steps


@pytest.fixture
def corridor(tmp_path):
    (tmp_path / "hall.txt").write_text(CORRIDOR)
    (tmp_path / "hall_lvl0.txt").write_text("wtAccw\n")
    return tmp_path / "hall.txt"


@pytest.mark.parametrize("name", NAMES)
def test_gymnasium_finds_nothing_to_warn_of(name):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(name))


@pytest.mark.parametrize("name", NAMES)
def test_masked_play_is_legal_repeatable_and_earns_its_score(name):
    options = {"VGDL": {"game": "granary_rats", "cap": 80}, "Race": {"width": 8, "height": 6}}
    env = make(name, render_mode="rgb_array", **options.get(name, {}))
    first, other, again = (episode(env, seed) for seed in (1, 2, 1))
    assert data_equivalence(first, again, exact=True)
    assert not data_equivalence(first, other, exact=True)
    assert all(step[0] in env.observation_space for step in first + other)
    assert not any(step[4]["illegal"] for step in first[1:])
    assert sum(step[1] for step in first[1:]) == first[-1][4]["score"]
    end = env.render()
    env.reset(seed=1)
    assert env.render().shape == end.shape and (env.render() != end).any()


def test_vgdl_shows_the_level_and_pays_for_the_outcome(corridor):
    env = make("VGDL", game=corridor, outcome_reward=10, render_mode="ansi")
    seen, info = env.reset(seed=0)
    assert env.render() == "w Accw\nScore 0\n" and "trap" not in env.types
    assert seen["grid"][env.types.index("coin")].tolist() == [[0, 0, 0, 1, 1, 0]]
    assert info["action_mask"].tolist() == [1, 1, 1, 1, 0, 1]
    assert do(env, "USE")[4]["illegal"]
    seen, *rest, _ = do(env, "RIGHT")
    assert seen["avatar"].tolist() == [3, 0, 0, 0, 0, 2, 1] and rest == [3, False, False]
    assert do(env, "RIGHT")[1:4] == (13, True, False)
    env.reset()
    assert do(env, "LEFT")[1:4] == (-10, True, False)


def test_the_cap_truncates_and_is_no_loss(corridor):
    env = make("VGDL", game=corridor, cap=2, outcome_reward=10)
    env.reset()
    assert [do(env, "NIL")[1:4] for _ in range(2)] == [(0, False, False), (0, False, True)]


def test_tetris_masks_what_does_not_fit_and_gives_up_on_a_stubborn_policy():
    puzzle = parse_puzzle('game = "tetris"\nqueue = "OI"\nheight = 4\nboard = "##.."')
    env = make("Tetris", puzzles=puzzle)
    seen, info = env.reset()
    assert seen["board"][-1].tolist() == [1, 1, 0, 0] and seen["queue"].tolist() == [2, 1]
    assert np.flatnonzero(info["action_mask"]).tolist() == [0, 1, 2]
    assert do(env, "0 2")[1:4] == (40, False, False)
    assert [do(env, "0 3")[3] for _ in range(PATIENCE)] == [False] * (PATIENCE - 1) + [True]
    with pytest.raises(IllegalMove, match="from 0 to 15"):
        env.step(-1)


def test_bobble_shows_colours_and_the_end_of_short_rows():
    puzzle = parse_puzzle('game = "bobble"\nqueue = "G"\nboard = ["RGG.", "O.."]')
    seen, info = make("Bobble", puzzles=[puzzle]).reset()
    assert seen["board"][:2].tolist() == [[1, 2, 2, 0], [6, 0, 0, -1]]
    assert info["action_mask"].sum() == 100


def test_the_race_is_against_the_chosen_opponent():
    def result(opponent, **options):
        env = make("Race", opponent=opponent, width=8, height=8, targets=5, **options)
        env.reset(seed=3)
        while not any((step := do(env, Nearest().move(env.game)))[2:4]):
            pass
        return *step[2:4], step[4]["result"]

    assert result("random") == (True, False, "win")
    assert result(Cuckoo(3, 3), step_limit=2)[:2] == (False, True)
    assert episode(make("Race", opponent="nearest"), 0)[-1][4]["result"] == "loss"


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("Race", {"opponent": "hare"}, "nearest, random, cuckoo"),
        ("VGDL", {"game": "pong"}, "shipped games are .*keg_cellar"),
        ("VGDL", {"level": 9}, "levels are 0, 1"),
        ("VGDL", {"cap": 0}, "cap"),
        ("Tetris", {"puzzles": []}, "one or more"),
        ("Bobble", {"puzzles": "lost.toml"}, "lost.toml"),
    ],
)
def test_mistakes_are_named(name, options, message):
    with pytest.raises(GameError, match=message):
        make(name, **options)


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    monkeypatch.delitem(sys.modules, "overheard_minigames.gym")
    with pytest.raises(ImportError, match=re.escape('pip install "overheard[gym]"')):
        importlib.import_module("overheard_minigames.gym")
