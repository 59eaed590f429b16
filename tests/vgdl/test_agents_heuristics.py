"""Each case of each heuristic, and the knowledge behind them."""

import pytest

from overheard_minigames.vgdl import parse
from overheard_minigames.vgdl.agents import Agent, play

GAME = """BasicGame square_size=10
  SpriteSet
    mud > Immovable
    coin > Immovable
    goal > Immovable
    pit > Immovable
    egg > Immovable
    chick > Immovable
    nest > Immovable
    ghost > Immovable hidden=True
    shot > Missile
    avatar > ShootAvatar stype=shot rotateInPlace=False
  LevelMapping
    m > mud
    c > coin
    g > goal
    p > pit
    e > egg
    n > nest
  InteractionSet
    avatar wall > stepBack
    mud avatar > stepBack
    coin avatar > killSprite scoreChange=3
    goal avatar > killSprite scoreChange=5
    avatar pit > killSprite scoreChange=-2
    egg avatar > transformTo stype=chick
    nest avatar > transformTo stype=ghost
    shot wall > killSprite
  TerminationSet
    SpriteCounter stype=goal win=True
    SpriteCounter stype=avatar
"""


def level_of(rows, cap=2000):
    """Unless the rows have a goal, there is one below them, so that the game goes on."""
    below = ("." if "g" in rows else "g").ljust(len(rows.split()[0]), ".")
    return parse(GAME, "\n".join([*rows.split(), below]), cap=cap)


class Probe:
    """Plays what it is told, after imagining some plans."""

    action, plans = "NIL", ()

    def choose(self, model):
        self.rewards = []
        for plan in self.plans:
            simulation = model.start()
            self.rewards.append([simulation.step(action) for action in plan.split()])
        return self.action


def rewards(rows, heuristic, *plans, played="", restored=False, every=1):
    level, probe = level_of(rows), Probe()
    agent, state = Agent(level, probe, heuristic), level.start()

    def seen():
        return level.restore(state.snapshot()) if restored else state

    for probe.action in played.split():
        state.advance_all([agent.act(seen())] + ["NIL"] * (every - 1))
    probe.plans = plans
    agent.act(seen())
    return probe.rewards if len(plans) > 1 else probe.rewards[0]


@pytest.mark.parametrize(
    ("heuristic", "rows", "played", "plan", "expected"),
    [
        ("WMH", "Ap", "", "RIGHT RIGHT", [-10_000, 0]),
        ("WMH", "Ag", "", "RIGHT", [10_000]),
        ("WMH", "A.c.c", "", "RIGHT RIGHT RIGHT RIGHT", [0, 3, 3, 6]),
        ("WMH", "Ac.c", "RIGHT", "RIGHT RIGHT", [0, 3]),
        ("EMH", "Ap", "", "RIGHT", [-10_000]),
        ("EMH", "Ag", "", "RIGHT", [-10_000]),
        ("EMH", "A.", "", "LEFT RIGHT UP", [-10_000, -50, -10_000]),
        ("EMH", "A..", "", "RIGHT RIGHT LEFT LEFT", [100, 100, 100, -50]),
        ("EMH", "A..", "RIGHT", "LEFT RIGHT RIGHT", [-25, -50, 100]),
        ("KDH", "Ap", "", "RIGHT", [-10_000]),
        ("KDH", "Ag", "", "RIGHT", [-5_000]),
        ("KDH", "A.", "", "LEFT", [-10_000]),
        ("KDH", "A.", "", "RIGHT", [-25]),
        ("KDH", "Ae", "", "RIGHT", [10_000]),
        ("KDH", "An", "", "RIGHT", [1_000]),  # What hatches is hidden.
        ("KDH", "Aw", "", "RIGHT RIGHT", [1_000, 1_000]),
        ("KDH", "Aw .w", "RIGHT", "RIGHT DOWN RIGHT", [-25, -25, 50]),
        ("KDH", "A..w", "", "USE NIL NIL", [10_000, -25, 1_000]),
        ("KDH", "A.w ..w", "USE NIL", "USE NIL DOWN RIGHT USE", [-25, -25, -25, -25, 25]),
        ("KEH", "Ap", "", "RIGHT", [-10_000]),
        ("KEH", "Ag", "", "RIGHT", [-5_000]),
        ("KEH", "A.", "", "LEFT", [-10_000]),
        ("KEH", "A.", "", "RIGHT", [0]),
        ("KEH", "A...", "", "USE", [10_000]),
        ("KEH", "Ae", "", "RIGHT", [1_000]),  # The chick was not fired.
        ("KEH", "Acm.", "RIGHT", "RIGHT RIGHT", [1_000, -25]),
        ("KEH", "Acmw .... ", "RIGHT RIGHT RIGHT", "DOWN", [-16]),
        # The mud is sampled twice for real and once here, and the wall once for real.
        ("KEH", "wAm", "LEFT RIGHT NIL", "NIL LEFT LEFT", [25, -25, 60]),
        ({"WMH": 2, "emh": 0.5}, "Ac", "", "RIGHT", [56]),
        (" wmh + EMH*0.5 + 1e+0*WMH+-1*KDH", "Ac", "", "RIGHT", [56 - 1_000]),
    ],
)
def test_rewards(heuristic, rows, played, plan, expected):
    assert rewards(rows, heuristic, plan, played=played) == pytest.approx(expected)


def test_a_type_is_acknowledged_in_a_simulation_and_paid_for_once():
    assert rewards("Ae", "KDH", "RIGHT", "RIGHT") == [[10_000], [1_000]]
    assert rewards("A...", "KEH", "USE", "USE") == [[10_000], [0]]


@pytest.mark.parametrize(("restored", "every"), [(True, 1), (False, 3), (True, 3)])
def test_events_that_were_not_shown_are_worked_out(restored, every):
    found = rewards("Aw", "KDH", "RIGHT", played="RIGHT", restored=restored, every=every)
    assert found == [-25]


def test_an_action_that_was_evidently_not_played_teaches_nothing():
    level, probe = level_of("Aw .w"), Probe()
    agent, state = Agent(level, probe, "KDH"), level.start()
    probe.action = "RIGHT"
    agent.act(state)
    state.advance("DOWN")
    probe.plans = ["RIGHT"]
    agent.act(level.restore(state.snapshot()))
    assert probe.rewards == [[1_000]]


def test_a_state_shown_twice_is_sampled_once():
    level, probe = level_of("wAm"), Probe()
    agent, state = Agent(level, probe, "KEH"), level.start()
    for action in "LEFT", "RIGHT":
        agent.notice(state)
        state.advance(action)
        agent.notice(state)
    probe.plans = ["NIL"]
    agent.act(state)
    assert probe.rewards == [[pytest.approx(100 * (1 - 2 / 3))]]


class Script:
    def __init__(self, actions, imagined=()):
        self.actions, self.imagined = iter(actions.split()), imagined

    def choose(self, model):
        model.evaluate(self.imagined)
        return next(self.actions)


@pytest.mark.parametrize("heuristic", ["WMH", "EMH", "KDH", "KEH"])
def test_the_record_of_a_run_is_whole_under_any_heuristic(heuristic):
    actions = "LEFT LEFT RIGHT RIGHT USE NIL DOWN"
    run = play(level_of("wAcc.w ...g.."), Script(actions), heuristic)
    assert (run.won, run.score, run.ticks, run.calls) == (True, 11, 6, 0)
    assert run.actions == tuple(actions.split())
    assert (run.visited, run.last_visit_tick) == (((1, 0), (2, 0), (3, 0), (3, 1)), 6)
    assert set(run.acknowledged) == {"wall", "coin", "goal", "shot"}
    assert run.last_acknowledged_tick == 4
    assert (run.collision_positions, run.last_collision_position_tick) == (4, 6)
    assert (run.action_positions, run.last_action_position_tick) == (1, 5)
    assert run.estimates == {
        ("wall", "collision"): (0, 0, 2),
        ("wall", "action"): (0, 0, 1),
        ("coin", "collision"): (0, 3, 2),
        ("goal", "collision"): (1, 5, 1),
    }
    assert (set(run.interactions), run.last_interaction_tick) == (set(run.estimates), 6)


def test_simulations_give_estimates_but_no_interactions():
    run = play(level_of("gAp"), Script("NIL LEFT", imagined=["RIGHT"]))
    assert run.estimates["pit", "collision"] == (-1, -2, 2)
    assert run.interactions == (("goal", "collision"),)


def test_any_number_of_positions_is_remembered_in_any_order():
    there_and_back = "LEFT " * 700 + "RIGHT " * 700
    game = GAME.replace("square_size=10", "square_size=100").replace(
        "rotateIn", "speed=0.02 rotateIn"
    )
    level = parse(game, "m" * 15 + "A.g", cap=1399)
    assert play(level, Script(there_and_back)).collision_positions == 700
