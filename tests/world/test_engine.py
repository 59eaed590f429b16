"""The bare `Engine`, with no event loop and no store, is the world that a server runs."""

import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from overheard_client.protocol.refusals import Refused
from overheard_client.protocol.requests import GameMoveRequest
from overheard_server.store import tables
from overheard_server.world import changes as c
from overheard_server.world.engine import Engine
from overheard_server.world.rulebook import TimerRule, action_key
from overheard_server.world.turn import Step
from tests.world import truth
from tests.world.mirror import Mirror
from tests.world.scenario import CAST, small_town
from tests.world.test_arcade import ARCADE, ERRAND
from tests.world.test_stations import STATIONS
from tests.world.town import Town, wire
from tests.world.whims import Whims


def unnumbered(message):
    """Nobody takes the engine's updates between timers, so it merges more of them."""
    return {**wire(message), "seq": None}


class SideBySide:
    """Does everything to a server and to a bare engine, and compares what they answer."""

    def __init__(self, town, seed):
        self.town, self.random, self.log, self.served_log = town, Random(seed), [], []
        self.engine = Engine.found(town.scenario, seed, self._logged)
        town.gateway.outbox.on_commit = self._committed
        for name in CAST:
            assert self.engine.join(name) == town.enter(name).id
        assert self.engine.join("Zed", "Guild") == town.newcomer("Zed").id
        for player in town.players.values():
            self.engine.watch(player.id)
            player.updates.clear()

    def _logged(self, step, encoded, effects):
        self.log.append((step.now, step.cause, encoded))

    def _committed(self, batch, seconds):
        rows = batch.added.get(tables.log, ())
        self.served_log += [(row["time"], row["cause"], row["changes"]) for row in rows]

    def play_once(self):
        player, random = self.random.choice(list(self.town.players.values())), self.random
        # Always a little, as a server keeps no order among timers that are due together.
        self.wait(random.randint(1, 20_000 if random.random() < 0.1 else 300) / 1000)
        view = player.view
        assert unnumbered(self.engine.observe(player.id)) == unnumbered(view)
        if match := next((m for m in view["room"].get("matches", ()) if m["turn"]), None):
            self.move(match)
        if random.random() < 0.5:
            options = player.ask("options")["options"]
            assert wire(self.engine.options(player.id)) == options
            self.act(player, random.choice(options)["action"])
        else:
            strays = sorted(truth.every_id(self.town.world))
            self.act(player, wire(Whims(random, Mirror(view), strays).action()))

    def wait(self, seconds):
        self.town.wait(seconds)
        self.engine.advance(self.engine.now() + seconds)
        self.engine.take_updates()
        for player in self.town.players.values():
            player.updates.clear()

    def move(self, match):
        player = next(it for it in self.town.players.values() if it.id == match["turn"])
        move = self.random.choice(self.town.world.boards[match["id"]].game.legal_moves())
        request = {"match": match["id"], "number": match["moves"], "move": move}
        if player.ask("game_move", **request)["ok"]:
            self.engine.game_move(GameMoveRequest(agent=player.id, **request))
        self.compare_updates()

    def act(self, player, action):
        id = str(next(self.town.ids))
        try:
            reply = {**self.engine.act(player.id, action, action_key(id)).reply, "ok": True}
        except Refused as refusal:
            reply = refusal.envelope()
        assert wire(reply) == player.ask("act", id=id, action=action)
        self.compare_updates()

    def compare_updates(self):
        updates = self.engine.take_updates()
        for player in self.town.players.values():
            own = [unnumbered(update) for update in updates if update["agent"] == player.id]
            assert own == list(map(unnumbered, player.updates))
            player.updates.clear()


def play_side_by_side(seed, rounds):
    scenario = small_town(stations=STATIONS, steal_chance=0.8, notice_novice=0.6, loan_seconds=90)
    with Town(scenario, seed=seed, absent=CAST) as town:
        both = SideBySide(town, seed)
        for _ in range(rounds):
            both.play_once()
        # The server took its first step before anybody could listen.
        assert both.log[1:] == both.served_log, "the logs differ"
        assert truth.state_of(both.engine.world) == truth.state_of(town.world)
    return Counter(cause for _, cause, _ in both.log)


def test_random_play_gives_the_same_log_views_and_updates_as_through_a_server():
    causes = play_side_by_side(1, 250) + play_side_by_side(2, 250)
    assert causes.keys() >= {"move", "steal", "play", "game:finished", "timer:match"}, causes
    assert len(causes) > 20


def test_an_engine_that_fires_timers_late_is_caught(monkeypatch):
    advance = Engine.advance

    def late(engine, to):
        engine._advanced_to = round(to, 3)
        advance(engine, to)

    monkeypatch.setattr(Engine, "advance", late)
    with pytest.raises(AssertionError):
        play_side_by_side(1, 250)


ALONE = """
import asyncio, sys

asyncio.BaseEventLoop.__init__ = None
from overheard_scenarios import load_scenario
from overheard_server.world.engine import Engine

engine = Engine.found(load_scenario("bentham"), seed=1)
ann = engine.join("Ann")
engine.act(ann, {"type": "move", "to": engine.watch(ann)["room"]["exits"][0]["id"]})
engine.advance(3600)
assert engine.options(ann) and engine.take_updates() and engine.observe(ann)["now"] == 3600
heavy = ("sqlalchemy", "aiohttp", "numba", "overheard_server.runtime", "overheard_server.store")
assert not sys.modules.keys() & heavy, sys.modules.keys() & heavy
"""


def test_it_makes_no_event_loop_and_loads_no_database():
    subprocess.run([sys.executable, "-c", ALONE], check=True)


def set_timers(engine, **due):
    step = Step(engine.world, engine.now(), "test", ())
    step.add(*(c.TimerSet(f"test:{name}", time) for name, time in due.items()))
    engine.apply(step)


def test_timers_fire_in_order_at_their_own_times_and_one_that_crashes_is_dropped(caplog):
    engine, fired = Engine.found(small_town(), seed=1), []

    def decide(step, name):
        fired.append((name, step.now))
        if name == "first":
            step.add(c.TimerSet("test:chained", step.after(1)))
        elif name == "faulty":
            step.add(c.GoldMinted(engine.world.index.cast_ids[0], 5, "test"), c.Departed("nobody"))

    engine.rulebook.timer_rules["test"] = TimerRule("test", decide)
    minted = engine.world.minted
    set_timers(engine, beyond=10.001, last=10.0, faulty=5.0, first=2.0)
    engine.advance(10)
    engine.advance(4)
    assert fired == [("first", 2), ("chained", 3), ("faulty", 5), ("last", 10)]
    assert (engine.now(), engine.world.minted) == (10, minted)
    assert list(engine.world.timers) == ["test:beyond"]
    assert [record.message for record in caplog.records] == ["The timer test crashed."]


def test_updates_of_many_steps_add_up_to_the_view_of_each_agent_that_is_watched():
    engine, random = Engine.found(small_town(), seed=1), Random(1)
    *watched, unwatched = agents = [engine.join(name) for name in CAST]
    mirrors = {agent: Mirror(engine.watch(agent)) for agent in watched}
    for agent in random.choices(agents, k=100):
        moves = [it["action"] for it in engine.options(agent) if it["action"]["type"] == "move"]
        engine.act(agent, random.choice([it for it in moves if is_roomy(engine, it["to"])]))
    for update in engine.take_updates():
        mirrors[update["agent"]].apply(update)
    assert not any(mirrors[agent].disagreements(engine.observe(agent)) for agent in watched)
    assert engine.observe(unwatched)["seq"] == 0 and engine.take_updates() == []


def is_roomy(engine, room):
    return engine.world.index.room_keys[room] not in ("watch", "booth")


def test_a_name_is_one_character_that_can_leave_and_come_back():
    engine = Engine.found(small_town(), seed=1)
    zed = engine.join("Zed")
    engine.leave(zed)
    assert not engine.world.agents[zed].present
    assert engine.join(" zed") == zed and engine.world.agents[zed].present


def test_an_arcade_game_is_ticked_by_its_caller():
    stations = {"arcade": ARCADE | {"puzzles": [ERRAND.to_toml()]}}
    engine = Engine.found(small_town(stations=stations), seed=1)
    ann = engine.join("Ann")
    played = engine.act(ann, {"type": "play", "station": "arcade"})
    match = engine.world.matches[played.reply["match"]]
    engine.begin_arcade(match)
    for goes_on in (True, True, False):
        engine.game_move(GameMoveRequest(agent=ann, match=match.id, number=0, move="RIGHT"))
        assert engine.tick_arcade(match) == goes_on
    engine.finish_game(match)
    assert engine.observe(ann)["last_match"]["results"][0]["outcome"] == "won"
