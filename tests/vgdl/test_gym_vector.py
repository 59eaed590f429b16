"""The vector environment, against Gymnasium's own loop over single ones."""

import os
import pickle
import signal
import tracemalloc

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import overheard_minigames.gym  # noqa: F401
from overheard_minigames import GameError, IllegalMove
from overheard_minigames.gym.vgdl_vector import VGDLVectorEnv
from tests.vgdl.oddities import odd_game

NAME = "Overheard/VGDL-v0"
HIVE = """BasicGame
  SpriteSet
    hive > SpawnPoint stype=bee prob=0.9
    bee > RandomNPC
  LevelMapping
    h > hive
  InteractionSet
"""


def saved(folder, game, level):
    (folder / "game.txt").write_text(game)
    (folder / "game_lvl0.txt").write_text(level)
    return folder / "game.txt"


def assert_same(ours, theirs):
    *ours, our_info = ours
    *theirs, their_info = theirs
    assert data_equivalence(ours, theirs, exact=True)
    assert all(np.array_equal(our_info[key], their_info[key]) for key in their_info)


def compare(steps, count=5, threads=2, **options):
    """Returns how many episodes ended."""
    ours = gymnasium.make_vec(NAME, count, threads=threads, **options)
    theirs = gymnasium.make_vec(NAME, count, "sync", **options)
    assert isinstance(ours, VGDLVectorEnv)
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    assert_same(ours.reset(seed=3), theirs.reset(seed=3))
    kept, ended = [], 0
    for actions in np.random.default_rng(0).integers(6, size=(steps, count)):
        kept.append((ours.step(actions), theirs.step(actions)))
        ended += np.sum(kept[-1][0][2] | kept[-1][0][3])
    # Only now, so that a step is seen to leave alone what earlier ones returned.
    for both in kept:
        assert_same(*both)
    if ours.render_mode:
        assert ours.render() == theirs.render()
    assert_same(ours.reset(), theirs.reset())
    ours.close()
    return ended


@pytest.mark.parametrize("game", ["granary_rats", "silver_heist", "pear_cannon"])
def test_it_plays_as_single_environments_do_through_ends_and_restarts(game):
    assert compare(150, game=game, cap=60, outcome_reward=2.5, render_mode="ansi") >= 10


def test_odd_games_too(tmp_path):
    played = 0
    for seed in range(25):
        try:
            played += bool(compare(12, 2, 1, game=saved(tmp_path, *odd_game(seed)), cap=4))
        except GameError as error:
            assert "at once" in str(error)
    assert played > 20


def test_games_that_outgrow_their_rows_lose_no_step(tmp_path):
    assert compare(40, game=saved(tmp_path, HIVE, "hhAhh"), cap=30) == 5


def test_some_may_be_reset_and_each_may_have_its_seed():
    envs = gymnasium.make_vec(NAME, 3, game="stop_thief")
    envs.reset(seed=[5, 6, 5])
    for _ in range(4):
        envs.step([0, 0, 0])
    assert envs.game(0).luck == envs.game(2).luck != envs.game(1).luck
    observation, _ = envs.reset(options={"reset_mask": np.array([False, True, False])})
    assert observation["avatar"][:, 5].tolist() == [4, 0, 4]


def test_numpys_numbers_serve_as_arguments_and_seeds():
    envs = gymnasium.make_vec(NAME, np.int64(2), cap=np.int32(9), threads=np.int64(1))
    lucks = set()
    for seed in 255, np.uint8(255), np.array([255, 256]):
        envs.reset(seed=seed)
        lucks.add((envs.game(0).luck, envs.game(1).luck))
    assert len(lucks) == 1
    for seed in -1, 1.5, "12", [1], [1, -1]:
        with pytest.raises(GameError, match="seed must be"):
            envs.reset(seed=seed)
    with pytest.raises(GameError, match="reset_mask must be"):
        envs.reset(options={"reset_mask": [True]})


def test_a_pickled_one_goes_on_the_same():
    envs = gymnasium.make_vec(NAME, 4, threads=2, game="stop_thief", cap=5)
    envs.reset(seed=0)
    copy = pickle.loads(pickle.dumps(envs))
    for actions in np.random.default_rng(0).integers(6, size=(12, 4)):
        assert_same(copy.step(actions), envs.step(actions))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_has_threads_of_its_own():
    envs = gymnasium.make_vec(NAME, 2, threads=2)
    envs.reset(seed=0)
    if not (child := os.fork()):
        try:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(20)
            envs.step([0, 0])
        finally:
            os._exit(envs.game(1).tick)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 1


def test_making_many_takes_less_memory_than_observing_them(tmp_path):
    game = saved(tmp_path, HIVE, "A" + "\n".join(["." * 100] * 100))
    tracemalloc.start()
    envs = gymnasium.make_vec(NAME, 1000, game=game)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < envs.reset(seed=0)[0]["grid"].nbytes


def test_gymnasiums_wrappers_work_on_it():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(gymnasium.make_vec(NAME, 2, cap=3))
    envs.reset(seed=0)
    info = [envs.step(envs.action_space.sample())[4] for _ in range(3)][-1]
    assert info["episode"]["l"].tolist() == [3, 3]


@pytest.mark.parametrize(
    "actions", [[0], [0, 6], [-1, 0], [0.0, 1.0], ["UP", "UP"], None, [[0], [0, 1]]]
)
def test_wrong_actions_are_refused_before_any_is_played(actions):
    envs = gymnasium.make_vec(NAME, 2)
    envs.reset(seed=0)
    with pytest.raises(IllegalMove, match="is not 2 actions from 0 to 5"):
        envs.step(actions)
    assert envs.game(0).tick == 0


def test_other_mistakes_are_named(tmp_path):
    with pytest.raises(gymnasium.error.ResetNeeded):
        gymnasium.make_vec(NAME, 2).step([0, 0])
    for options in {"num_envs": 0}, {"threads": 0}, {"num_envs": 10**6}:
        with pytest.raises(GameError, match=next(iter(options))):
            gymnasium.make_vec(NAME, **options)
    envs = gymnasium.make_vec(
        NAME, 2, game=saved(tmp_path, f"{HIVE}    bee bee > cloneSprite", "hhA")
    )
    envs.reset(seed=0)
    with pytest.raises(GameError, match="more than 8,192 sprites"):
        for _ in range(50):
            envs.step([5, 5])
