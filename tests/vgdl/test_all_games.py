"""Every one of GVGAI's single-player grid games: as recorded, and wherever a game can be played."""

import copy

import gymnasium
import numpy as np
import pytest

import overheard_minigames.gym  # noqa: F401
from overheard_minigames import from_state, vgdl
from overheard_minigames.game import GameError
from overheard_minigames.vgdl import agents
from overheard_minigames.vgdl.arcade import Arcade
from overheard_minigames.vgdl.folders import find_games
from tests.support.outside import shared
from tests.vgdl.comparing import compare, follow, moves, plays, seen

# In shares, so that several cores can take them.
SHARES = range(4)


def games(share=None):
    folders = [shared(f"vgdl/{name}") for name in ("games", "more-games", "all-games")]
    found = [game for folder in folders for game in find_games(folder) if game.name != "invest"]
    assert len(found) == 117
    return found if share is None else found[share :: len(SHARES)]


def follow_all(path):
    levels = {}
    for play, game, file in plays(path):
        if file not in levels:
            levels[file] = vgdl.load(game, file)
        state = (level := levels[file]).start(play["seed"])
        assert [level.block, [level.columns, level.rows]] == [play["block"], play["size"]]
        follow(play, state.advance, lambda state=state: seen(state))
        yield play


@pytest.mark.parametrize("share", SHARES)
def test_every_tick_of_every_recorded_play(share):
    paths = sorted(shared("vgdl/traces-all").glob("*.jsonl.gz"))
    assert len(paths) == 89, "a recording is missing"
    for path in paths[share :: len(SHARES)]:
        assert path.name.startswith("invest.") or len(list(follow_all(path))) >= 3, path.name


def test_a_recording_shows_up_a_wrong_route():
    play, game, file = next(plays(shared("vgdl/traces-all/pacman.jsonl.gz")))
    level = vgdl.load(game, file)
    follow(play, (state := level.start(play["seed"])).advance, lambda: seen(state))
    # Without its walls, a ghost goes another way.
    level = vgdl.parse(game.read_text().replace("obs=wall", ""), file.read_text())
    with pytest.raises(AssertionError, match="tick"):
        follow(play, (other := level.start(play["seed"])).advance, lambda: seen(other))


def test_invest_is_refused_with_its_line_and_the_reason():
    stem = shared("vgdl/all-games") / "invest"
    reason = "'killIfScoreNegative' is not supported: GVGAI has no such effect either"
    with pytest.raises(GameError, match=f"invest.txt, line 37: {reason}"):
        vgdl.load(f"{stem}.txt", f"{stem}_lvl0.txt")


@pytest.mark.parametrize("share", SHARES)
def test_levels_that_were_not_recorded_agree_with_the_reference(share):
    for seed, game in enumerate(games(share)):
        path = game.levels[3 + seed % 2]
        assert compare(vgdl.load(game.rules, path), path.read_text(), seed, 8), game.name


@pytest.mark.parametrize("share", SHARES)
def test_every_controller_and_heuristic_plays_each(share):
    for number, game in enumerate(games(share)):
        state = vgdl.load(game.rules, game.levels[0]).start(number)
        for turn, controller in enumerate(agents.CONTROLLERS):
            heuristic = agents.HEURISTICS[(number + turn) % len(agents.HEURISTICS)]
            agent = agents.Agent(state.level, controller, heuristic, calls=40, seed=number)
            for _ in range(3):
                if not state.over:
                    action = agent.act(state)
                    assert action in state.actions, game.name
                    state.advance(action)


@pytest.mark.parametrize("share", SHARES)
def test_each_is_an_environment_alone_and_in_a_vector(share):
    for game in games(share):
        env = gymnasium.make("Overheard/VGDL-v0", game=game.rules).unwrapped
        envs = gymnasium.make_vec("Overheard/VGDL-v0", 1, game=game.rules)
        env.reset(seed=1), envs.reset(seed=1)
        for action in np.random.default_rng(1).integers(6, size=15):
            (one, reward, over, *_), (many, rewards, *_) = env.step(action), envs.step([action])
            assert one in env.observation_space and rewards[0] == reward, game.name
            assert all(np.array_equal(one[key], many[key][0]) for key in one), game.name
            if over:
                break


@pytest.mark.parametrize("share", SHARES)
def test_each_fits_an_arcade_where_a_client_can_follow_it(share):
    for game in games(share):
        table = {"rules": game.rules.read_text(), "level": game.levels[0].read_text()}
        arcade = Arcade.from_puzzle(table)
        arcade.check_crowd()
        for move in moves(0, 12, arcade.legal_moves()):
            if move in arcade.legal_moves():
                arcade.step(move)
        state = arcade.state()
        assert from_state(copy.deepcopy(state)).state() == state, game.name
