"""The PettingZoo environments."""

import asyncio
import subprocess
import sys
from functools import partial

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test

from overheard_lab.env import SingleAgentEnv, case_env, parallel_env

MAKERS = {
    "town": partial(parallel_env, cast=False, max_cycles=80),
    "town with its cast": partial(parallel_env, agents=2, max_cycles=12),
    "station": partial(parallel_env, "meridian", 3, False, max_cycles=40),
    "case": partial(parallel_env, "thistledown", 2, cases=2),
}
each_env = pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)


@each_env
@pytest.mark.filterwarnings("error::UserWarning")
def test_pettingzoos_own_checks(make):
    parallel_api_test(make(), num_cycles=100)
    parallel_seed_test(make, num_cycles=100)


@each_env
def test_observations_are_in_their_space_and_a_seed_fixes_them(make):
    def play(seed):
        env, rng = make(), np.random.default_rng(1)
        seen, _ = env.reset(seed=seed)
        kept = []
        while env.agents:
            assert all(env.observation_space(it).contains(seen[it]) for it in seen)
            kept += [it["observation"].tobytes() for it in seen.values()]
            actions = {it: rng.choice(seen[it]["action_mask"].nonzero()[0]) for it in seen}
            seen, *_, infos = env.step(actions)
            assert not any("illegal" in info for info in infos.values())
        return kept

    assert play(1) == play(1)


@each_env
def test_an_illegal_action_does_nothing_and_says_so(make):
    env = make()
    seen, _ = env.reset(seed=1)
    agent = env.agents[0]
    masked = int(np.argmin(seen[agent]["action_mask"]))
    for action in (masked, -1, 10**9, 1.5, None, "move", np.array([1, 2])):
        _, rewards, _, _, infos = env.step({agent: action, "nobody": 0})
        assert (infos[agent], rewards[agent]) == ({"illegal": True}, 0)


def choose(env, *labels):
    for label in labels:
        [number] = [n for n, it in env.choices("player_0").items() if it.startswith(label)][:1]
        _, rewards, *_ = env.step({"player_0": number})
    return rewards["player_0"]


def test_a_reward_is_the_weighted_change_in_the_tallies():
    env = parallel_env(agents=1, cast=False, rewards={"gold": 2, "rooms": 0.5})
    env.reset(seed=1)
    assert choose(env, "Drop", "3 gold") == -6
    assert choose(env, "Go to") == 0.5


def test_the_cast_plays_only_if_asked_for():
    for cast in (True, False):
        env = parallel_env(agents=1, cast=cast)
        env.reset(seed=1)
        for _ in range(15):
            env.step({})
        assert bool(env.mirrors["player_0"].facts.of("Move", "Converse")) == cast


def test_a_case_pays_all_its_detectives_for_the_culprit_alone():
    env, paid = case_env(agents=2), []
    for place in range(6):
        env.reset(seed=1)
        _, rewards, ended, *_ = env.step({"detective_1": env.actions.index(f"accuse {place}")})
        assert all(ended.values())
        assert rewards["detective_0"] == rewards["detective_1"]
        paid.append(rewards["detective_0"])
    culprit = env.view["brief"]["suspects"].index(env.view["ending"]["solution"]["culprit"])
    assert paid == [1 if place == culprit else -1 for place in range(6)]


@pytest.mark.parametrize(
    ("options", "words"),
    [({"agents": 0}, "1 to 1,000"), ({"rewards": {"fame": 1}}, "gold"), ({"factions": ["x"]}, "x")],
)
def test_a_mistaken_option_is_named(options, words):
    with pytest.raises(ValueError, match=words):
        parallel_env(**options)


@pytest.mark.filterwarnings("ignore:.*not having a spec")
def test_one_learner_makes_a_gymnasium_environment():
    check_env(SingleAgentEnv(parallel_env(agents=1, cast=False)))


async def test_it_works_on_a_running_loop_as_in_a_notebook():
    env = parallel_env(agents=1)
    env.reset(seed=1)
    env.step({})
    await asyncio.sleep(0)
    assert env.mirrors["player_0"].now == 1
    env.close()


def test_a_program_that_never_closes_it_ends_quietly(repository):
    program = (repository / "examples/agents/random_town.py").read_text()
    line = [sys.executable, "-c", program.replace("env.close()", "")]
    done = subprocess.run(line, capture_output=True, text=True)
    assert (done.stderr, done.stdout.splitlines()[0][:16]) == ("", "You are Player 1")


def test_a_stock_library_learns_to_beat_random_play(repository, capsys):
    pytest.importorskip("sb3_contrib", reason="PyTorch is too large to be a development tool")
    exec((repository / "examples/agents/train.py").read_text(), {})
    random, trained = map(float, capsys.readouterr().out.split()[1::2])
    assert trained > 2 * random
