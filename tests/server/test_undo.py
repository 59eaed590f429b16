"""Every step of random play is made to fail, after each of its changes, before it is taken."""

from collections import Counter
from copy import deepcopy
from random import Random
from typing import get_args

import pytest

from overheard_server.world import changes as c
from overheard_server.world import undo
from overheard_server.world.apply import apply
from overheard_server.world.engine import Engine
from tests.server import make_stored_world
from tests.world import truth
from tests.world.plots import PLOTS, Plots
from tests.world.referee import Referee
from tests.world.scenario import small_town


def state(world):
    whole = {**truth.state_of(world), "scenario": None, "rules": None}
    orders = [list(it) for it in (*world.occupants.values(), world.agents, world.serials)]
    orders += [list(agent.replies) for agent in world.agents.values()]
    return {**whole, "orders": orders, "boards": list(world.boards)}


@pytest.fixture
def undone(monkeypatch):
    """How often each kind of change has been applied and taken back."""
    monkeypatch.setattr("overheard_server.world.apply.REMEMBERED_ACTIONS", 5)
    take, counts, random = Engine._take, Counter(), Random(1)

    def fail_first(engine, step):
        world = engine.world
        kinds = [type(change) for change in step.changes]
        # Copying a world is slow, so common steps are only sampled.
        if min(counts[kind] for kind in kinds) < 4 or random.random() < 0.1:
            before = deepcopy(state(world))
            for end in {len(kinds), random.randint(1, len(kinds))}:
                with pytest.raises(ZeroDivisionError), undo.Undo(world, step):
                    apply(world, step.now, step.changes[:end])
                    for writing in step.writings:
                        world.personal.keep(writing)
                    raise ZeroDivisionError
                after = state(world)
                assert not [name for name in before if after[name] != before[name]], step.cause
            counts.update(set(kinds))
        take(engine, step)

    monkeypatch.setattr(Engine, "_take", fail_first)
    return counts


def play(seed, plots):
    referee, random = Referee(small_town(), seed), Random(seed)
    with referee.town:
        for plot in plots:
            getattr(Plots(referee, random), plot)()
        referee.check_store()


def test_random_play_is_undone_exactly(undone):
    play(1, [*sorted(set(PLOTS)) * 2, "story", "story"])
    assert len(undone) > 15


async def test_every_kind_of_change_is_undone_exactly(undone, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(make_stored_world, "STORED", tmp_path)
    for flavour in ("lies", "stories"):
        await make_stored_world.main(tmp_path / flavour, flavour)
    assert set(undone) == set(get_args(c.Change)) == set(undo._SAVERS)
    assert "crashed" not in caplog.text


def test_a_write_that_is_not_saved_is_caught(undone, monkeypatch):
    monkeypatch.setitem(undo._SAVERS, c.GoldMinted, undo._agent)
    with pytest.raises(AssertionError, match="starting_gold"):
        Engine.found(small_town(), seed=1).join("Newcomer")
