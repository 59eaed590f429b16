"""The controllers, their budgets, and what users may give in their place."""

import pickle
import re
import runpy
from concurrent.futures import ThreadPoolExecutor
from itertools import count, pairwise

import pytest

from overheard_minigames import GameError
from overheard_minigames.vgdl import agents, load, parse
from overheard_minigames.vgdl.agents import CONTROLLERS, DEPTH, HEURISTICS, Agent, play
from tests.support.outside import shared

GAME = """BasicGame square_size=10
  SpriteSet
    coin > Immovable
    pit > Immovable
    trap > Immovable
    blade > Flicker
    rat > RandomNPC cooldown=2
    avatar > MovingAvatar
  LevelMapping
    c > coin
    p > pit
    t > trap
    r > rat
  InteractionSet
    avatar wall > stepBack
    rat wall > stepBack
    avatar EOS > stepBack
    coin avatar > killSprite scoreChange=1
    trap avatar > spawn stype=blade prob=0.5
    trap avatar > killSprite
    avatar pit rat blade > killSprite
  TerminationSet
    SpriteCounter stype=avatar
    SpriteCounter stype=coin win=True
"""
CELLAR = "wwwwwwww wA..c..w w.p.w.rw wc...c.w wwwwwwww"
OPEN_FIELD = "A....wc"
each_controller = pytest.mark.parametrize("controller", CONTROLLERS)


def level_of(rows, cap=200):
    return parse(GAME, "\n".join(rows.split()), cap=cap)


class Winning:
    """WMH over again."""

    def value(self, before, after, real):
        return {"win": 10_000, "loss": -10_000}.get(after.result, after.score - real.score)


class Spy:
    """Records the plans that a controller tries, by where they lead in open ground."""

    def __init__(self, worth=lambda plan: 0):
        self.plans, self.worth = [], worth

    def value(self, before, after, real):
        if before.tick == real.tick:
            self.plans.append([])
        (x, y), (to_x, to_y) = before.avatar.cell, after.avatar.cell
        self.plans[-1].append(
            {(1, 0): "RIGHT", (-1, 0): "LEFT", (0, 1): "DOWN"}.get((to_x - x, to_y - y), "UP")
        )
        return self.worth(self.plans[-1])


@pytest.fixture(scope="module")
def plain():
    rows = ["." * 31] * 31
    rows[0], rows[15] = "c" + "." * 30, "." * 15 + "A" + "." * 15
    return level_of(" ".join(rows))


@each_controller
def test_it_wins_an_easy_level_between_pits(controller):
    level = level_of("pppppp pAcc.p pppcpp pppcpp")
    assert all(play(level, controller, calls=1_000, seed=seed).won for seed in range(3))


@pytest.mark.parametrize("controller", ["OLETS", "OLMCTS", "RHEA", "RS"])
def test_it_looks_beyond_the_next_step(controller):
    level = level_of("........ww ....A..cwc ........ww")

    def coins(controller, seed):
        agent, state = Agent(level, controller, seed=seed), level.start()
        for _ in range(6):
            state.advance(agent.act(state))
        return state.score

    ours, oslas = (sum(coins(c, seed) for seed in range(20)) for c in (controller, "OSLA"))
    assert ours >= 15 and oslas <= 8


@each_controller
def test_it_explores_a_room_with_emh(controller):
    level = level_of(" ".join(["A.......wc", *["........ww"] * 5]), cap=300)
    assert len(play(level, controller, "EMH", calls=200).visited) >= (
        36 if controller == "OSLA" else 46
    )


@each_controller
@pytest.mark.parametrize("calls", [1, 7, 10, 137])
def test_it_keeps_to_its_calls_and_its_depth(plain, controller, calls):
    spy = Spy(lambda plan: plan[-1] == "UP")
    agent, state = Agent(plain, controller, spy, calls=calls), plain.start()
    for _ in range(3):
        spy.plans.clear()
        before = agent.calls
        state.advance(agent.act(state))
        spent = sum(map(len, spy.plans))
        assert spent == agent.calls - before
        assert spent == min(calls, 4) if controller == "OSLA" else calls - DEPTH < spent <= calls
        assert max(map(len, spy.plans)) <= DEPTH


@pytest.mark.parametrize("heuristic", ["WMH", Winning])
@pytest.mark.parametrize("controller", ["OLETS", "RS"])
def test_it_stops_when_its_time_is_up(monkeypatch, controller, heuristic):
    level, spent = level_of(OPEN_FIELD), []
    for milliseconds in 0.5, 20:
        clock = count(0, 0.001)  # Each look at it takes a millisecond.
        monkeypatch.setattr(agents.agent, "perf_counter", clock.__next__)
        agent = Agent(level, controller, heuristic, milliseconds=milliseconds)
        assert agent.act(level.start()) in level.start().actions
        assert next(clock) < (milliseconds + 2.1) / 1000
        spent.append(agent.calls)
    assert 0 < spent[0] * 10 < spent[1]


@each_controller
def test_a_seed_repeats_a_run_in_any_thread(controller):
    level = level_of(CELLAR, cap=60)
    with ThreadPoolExecutor(3) as threads:
        one, same, other = threads.map(lambda s: play(level, controller, "KEH", seed=s), (4, 4, 5))
    assert one == same == pickle.loads(pickle.dumps(one))
    assert one.actions != other.actions
    state = level.start(4)
    state.advance_all(one.actions)
    assert (state.over, state.final_score, state.tick - 1) == (True, one.score, one.ticks)


@each_controller
@pytest.mark.parametrize("heuristic", ["WMH", Winning])
def test_it_cannot_foresee_the_real_luck(controller, heuristic):
    level, fates, choices = level_of("pppp pAtc pppp"), set(), set()
    for seed in range(0, 80_000, 10_000):
        state = level.start(seed)
        state.advance("NIL")
        agent = Agent(level, controller, heuristic, calls=40, seed=1)
        choices.add((agent.act(state), agent.calls))
        state.advance("RIGHT")
        fates.add(state.result)
    assert (len(fates), len(choices)) == (2, 1)


def test_each_simulation_has_its_own_luck():
    level = level_of("At.wc")
    agent, state = Agent(level, "RS", calls=5_000), level.start()
    agent.act(state)
    outcome, _, samples = agents.runs.record_of(agent, state, []).estimates["trap", "collision"]
    assert samples > 100 and -0.6 < outcome < -0.4


@each_controller
def test_a_python_heuristic_plays_as_the_compiled_one(controller):
    level = level_of(CELLAR, cap=12)
    for ours, theirs in ("WMH", Winning), ("WMH+KDH+2*KEH", {Winning(): 1, "KDH": 1, "KEH": 2}):
        assert play(level, controller, ours, calls=60) == play(level, controller, theirs, calls=60)


def test_osla_tries_each_action_once_and_breaks_ties_by_chance(plain):
    spy = Spy()
    chosen = {Agent(plain, "OSLA", spy, seed=seed).act(plain.start()) for seed in range(30)}
    assert chosen == {action for (action,) in spy.plans[:4]} == set(plain.start().actions)


@pytest.mark.parametrize("controller", ["RS", "RHEA"])
def test_the_plan_played_is_the_earliest_best_of_those_tried(plain, controller):
    def worth(plan):
        return len(plan) > 1 and plan[-1] == plan[-2]

    for seed in range(5):
        spy = Spy(worth)
        action = Agent(plain, controller, spy, calls=300, seed=seed).act(plain.start())
        assert action == max(spy.plans, key=lambda p: sum(a == b for a, b in pairwise(p)))[0]


def test_rhea_breeds_from_two_of_the_last_generation_besides_its_elite(plain):
    spy = Spy(lambda plan: plan[-1] == "UP")
    Agent(plain, "RHEA", spy, calls=370).act(plain.start())
    population = spy.plans[:10]
    for start in 10, 19, 28:
        elite = max(population, key=lambda plan: plan.count("UP"))
        parents = [plan for plan in population if plan is not elite]
        children = spy.plans[start : start + 9]
        for child in children:
            assert any(
                sum(gene not in pair for gene, *pair in zip(child, one, other, strict=True)) <= 1
                for one in parents
                for other in parents
            )
        population = [elite, *children]


def test_olmcts_is_blind_to_the_scale_of_its_rewards():
    level = level_of(CELLAR, cap=30)
    assert play(level, "OLMCTS", "EMH") == play(level, "OLMCTS", {"EMH": 2**-12})


def test_olets_keeps_its_subtree_unless_ticks_are_skipped(plain):
    first_plans = []
    for skipped in 0, 1:
        spy = Spy(lambda plan: plan[-1] == "UP")
        agent, state = Agent(plain, "OLETS", spy, calls=200), plain.start()
        state.advance_all([agent.act(state)] + ["NIL"] * skipped)
        spy.plans.clear()
        agent.act(state)
        first_plans.append(max(map(len, spy.plans[:4])))
    assert first_plans[0] > 1 == first_plans[1]


def test_olets_shuns_where_it_has_just_been(plain):
    agent, state, cells = Agent(plain, "OLETS"), plain.start(), set()
    for _ in range(14):
        state.advance(agent.act(state))
        cells.add(state.avatar.cell)
    assert len(cells) == 14


@each_controller
def test_it_plays_from_snapshots_of_another_copy_of_the_level(controller):
    agent, level = Agent(level_of(CELLAR), controller, "KDH+WMH", calls=50), level_of(CELLAR)
    state = level.start()
    while not state.over:
        action = agent.act(level.restore(state.snapshot()))
        assert action in state.actions
        state.advance_all([action] * (1 + state.tick % 3))
    assert agent.act(state) == "NIL"
    with pytest.raises(GameError, match="not from the level"):
        agent.act(level_of(OPEN_FIELD).start())


class Spendthrift:
    def choose(self, model):
        for _ in range(100):
            model.start().copy().step("UP")


class Mute:
    def choose(self, model):
        return None

    def value(self, before, after, real):
        return float("nan")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"controller": "MCTS"}, "no controller called 'MCTS'. Choose from OLETS, OLMCTS"),
        ({"controller": Winning()}, "no method called choose"),
        ({"controller": "nowhere:Thing"}, "Cannot load the controller 'nowhere:Thing'"),
        ({"controller": "json:Thing"}, "Cannot load the controller"),
        ({"controller": "nowhere.py:Thing"}, "Cannot load the controller"),
        ({"controller": Spendthrift, "calls": 20}, "run out of calls"),
        ({"controller": Mute}, "Mute.choose must return one of"),
        ({"heuristic": Mute}, "Mute.value must return a finite number"),
        ({"heuristic": "WMH+"}, "no heuristic called ''"),
        ({"heuristic": None}, "None is not a heuristic"),
        ({"heuristic": "half*WMH"}, "Cannot read 'half*WMH'"),
        ({"heuristic": "nan*WMH"}, "The weight of 'WMH' must be a number"),
        ({"heuristic": {"WMH": "1"}}, "The weight of 'WMH' must be a number"),
        ({"heuristic": {"WMH": 0}}, "a weight other than 0"),
        ({"heuristic": "+".join(HEURISTICS * 9)}, "at most 32"),
        ({"calls": 0}, "whole number from 1"),
        ({"calls": 2.5}, "whole number from 1"),
        ({"calls": "many"}, "whole number from 1"),
        ({"milliseconds": 0}, "must be above 0"),
        ({"milliseconds": float("inf")}, "must be above 0"),
        ({"calls": 5, "milliseconds": 5}, "not both"),
    ],
)
def test_mistakes_are_explained(given, message):
    with pytest.raises(GameError, match=re.escape(message)):
        play(level_of(OPEN_FIELD), **given)


def test_a_class_is_found_by_its_module_or_its_file(repository, monkeypatch):
    level, folder = level_of(CELLAR, cap=5), repository / "examples/vgdl"
    monkeypatch.syspath_prepend(folder)
    runs = [
        play(level, f"{source}:Dasher", f"wmh + 0.5 * {source}:Wanderlust", calls=16)
        for source in ("own_agents", folder / "own_agents.py")
    ]
    assert runs[0] == runs[1] and runs[0].calls


def test_the_example_and_the_manual_run(repository, monkeypatch, capsys):
    monkeypatch.chdir(repository)
    agents.warm_up()
    runpy.run_path("examples/vgdl/own_agents.py", run_name="__main__")
    assert capsys.readouterr().out.count("scored") == 3


def test_the_papers_games_show_its_tendencies():
    games = shared("vgdl/games")
    aliens, escape = (
        load(games / f"{n}.txt", games / f"{n}_lvl0.txt") for n in ("aliens", "escape")
    )
    run = play(aliens, "RS", "WMH", calls=200)
    assert run.won and run.estimates["base", "action"].score_change == pytest.approx(1, abs=0.1)
    # Averaging over rollouts that fall into holes, OLMCTS dares to go almost nowhere.
    bold, timid = (len(play(escape, c, "EMH", calls=200).visited) for c in ("OLETS", "OLMCTS"))
    assert bold > 1.5 * timid
