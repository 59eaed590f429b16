"""Rude players get nowhere in Bentham, and each trial catches a fault that is planted for it."""

import json
import sys
from dataclasses import replace
from functools import partial

import pytest
from typer.testing import CliRunner

from overheard_cli.commands.playtest import Aim
from overheard_cli.errors import Mistake
from overheard_cli.main import app
from overheard_client import Agent, Refused
from overheard_lab.playtest.rude import AIMS, delay, lines, memory, rude_playtest
from overheard_lab.playtest.rude.trial import Measurement, Setup
from overheard_lab.simulation import local_world
from overheard_scenarios import load_scenario, parse_scenario, starter
from overheard_scenarios.variation import with_generator
from overheard_server.gateway.served_world import ServedWorld
from overheard_server.world import changes
from overheard_server.world.turn import Step
from tests.support.postgres import LoneStore

# Honest players need this long to earn what a rude one is compared with.
MINUTES = {"rank": 4, "purses": 4}

BARE = 'name = "Bare"\nrules.starting_gold = 0\nrooms.yard = { name = "Yard", position = [0, 0] }'

SLOW_OPTIONS = """
import time

from overheard_server.world.views.options import Menu

listed = Menu.options


def slowly(*arguments):
    time.sleep(0.5)
    return listed(*arguments)


Menu.options = slowly
"""


@pytest.fixture(scope="module")
def bentham():
    return load_scenario("bentham")


def keep_one_way(monkeypatch, aim, way):
    monkeypatch.setitem(AIMS, aim, replace(AIMS[aim], ways={way: AIMS[aim].ways[way]}))


def run(*arguments):
    command = ["playtest", *map(str, arguments)]
    return CliRunner().invoke(app, command, catch_exceptions=False).stdout


def add_step(running, *made):
    step = Step(running.world, running.now(), "planted", ())
    step.add(*made)
    running.apply_step(step)


# Each fault is called before every action.


def give_few_quests(running, me, action):
    if action["type"] == "offer_quest" and vars(running).setdefault("offers", []).count(me.id) > 20:
        raise Refused("too_many", "That is enough.")
    if action["type"] == "offer_quest":
        running.offers.append(me.id)


def shut_full_rooms(running, me, action):
    world, to = running.world, action.get("to")
    if to and 0 < world.index.rooms[to].capacity <= len(world.occupants[to]):
        raise Refused("room_full", "It is full.")


def lose_what_is_taken(running, me, action):
    if action["type"] == "pickup":
        for item in running.world.items.values():
            if item.id == action["item"] and item.spot:
                place, _ = running.world.index.spots[item.spot]
                running.world.index.spots[item.spot] = place, "gift_cake"
                item.sort = "gift_cake"


def keep_long_offers(running, me, action):
    if action["type"] == "offer_quest" and me.cast is None:
        vars(running).setdefault("kept", []).append(action["text"] * 5)


def promote_for_each_arrest(running, me, action):
    if action["type"] == "arrest" and me.cast is None:
        add_step(running, changes.RankSet(me.id, me.rank + 100))


def pay_regardless(running, me, action):
    if action["type"] == "pay" and me.cast is None:
        add_step(running, changes.GoldMinted(action["target"], 20, "planted"))


@pytest.mark.parametrize(
    ("aim", "way", "fault"),
    [
        ("quests", "throwaways accept and log out", give_few_quests),
        ("doors", "keep busy in the smallest room", shut_full_rooms),
        ("items", "take all and log out", lose_what_is_taken),
        ("memory", "offer and decline quests", keep_long_offers),
        ("rank", "arrest a new thief each time", promote_for_each_arrest),
        ("purses", "pay", pay_regardless),
    ],
)
def test_a_rude_player_is_held_until_a_fault_is_planted(bentham, monkeypatch, aim, way, fault):
    act = ServedWorld.act

    def faulty(running, agent, id, action):
        fault(running, running.world.agents[agent], action)
        return act(running, agent, id, action)

    keep_one_way(monkeypatch, aim, way)
    monkeypatch.setattr(memory, "_HALF_SECONDS", 30)
    # In runs this short, a polite player's figures are steady only with quests of a single goal.
    town = with_generator(bentham, "story")
    play = partial(rude_playtest, town, minutes=MINUTES.get(aim, 0.5), aims=[aim], crowd=25)
    sound = play()
    assert [trial["verdict"] for trial in sound["trials"]] == ["held"] and sound["passed"], sound
    monkeypatch.setattr(ServedWorld, "act", faulty)
    result = play()
    [trial] = result["trials"]
    assert trial["verdict"] == "succeeded" and not result["passed"], trial
    assert "SUCCEEDED" in "\n".join(lines(result))


@pytest.mark.parametrize("store", ["sqlite", "postgresql"])
def test_one_gains_no_more_when_reads_miss_the_cache(
    request, bentham, monkeypatch, store, tmp_path
):
    trial = AIMS["rank"].ways["arrest a new thief each time"]
    usual = trial(setup := Setup(bentham, minutes=4, seed=0, crowd=20, folder=tmp_path))
    missed = request.getfixturevalue("tiny_cache")
    if store == "postgresql":
        monkeypatch.setattr(local_world, "BulkStore", lambda folder, steps: LoneStore())
    assert trial(setup) == usual and usual.value and len(missed) > 20


def test_a_request_that_blocks_a_real_server_is_caught(tmp_path, monkeypatch):
    (tmp_path / "slow_options.py").write_text(SLOW_OPTIONS)
    monkeypatch.syspath_prepend(tmp_path)
    # Only the server's process is to import it.
    monkeypatch.setitem(sys.modules, "slow_options", type(sys)("slow_options"))
    monkeypatch.setattr(delay, "FLOOD_SECONDS", 1.5)
    flood = delay._trial(lambda crowd: delay._options(crowd, most=1, each=1))
    # A measured baseline would make the test fail on a busy machine.
    aim = replace(AIMS["delay"], polite=lambda setup: Measurement(0), ways={"options": flood})
    monkeypatch.setitem(AIMS, "delay", aim)
    town = parse_scenario(f'extensions = ["slow_options"]\n{BARE}', "slow")
    [trial] = rude_playtest(town, aims=["delay"], crowd=3)["trials"]
    assert trial["verdict"] == "succeeded"
    assert "same address" in trial["note"] and "/healthz" in trial["note"]


def test_a_script_that_breaks_is_no_pass(bentham, monkeypatch):
    monkeypatch.setattr(Agent, "pickup", lambda me, item: me.act("pickup", thing=item))
    keep_one_way(monkeypatch, "items", "take all and log out")
    result = rude_playtest(bentham, aims=["items"])
    assert [t["verdict"] for t in result["trials"]] == ["no attempt"] and not result["passed"]


def test_a_leader_who_never_gives_quests_is_no_pass():
    town = parse_scenario(starter().replace('"guard_leader"', '"explorer"'), "idle")
    result = rude_playtest(town, aims=["quests"], crowd=3)
    assert {t["verdict"] for t in result["trials"]} == {"no attempt"} and not result["passed"]


def test_what_a_town_lacks_is_not_tried(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    (town := tmp_path / "bare.toml").write_text(BARE)
    aims = [f"--aim={aim}" for aim in ("quests", "doors", "ITEMS", "rank", "purses")]
    result = json.loads(run(town, "--rude", "--minutes", 1, "--json", *aims))
    assert {t["verdict"] for t in result["trials"]} == {"does not apply"} and result["passed"]
    assert "Stop a leader from giving quests: does not apply, as there is no leader" in lines(
        result
    )


def test_the_command_fails_when_a_rude_player_succeeds(monkeypatch):
    keep_one_way(monkeypatch, "doors", "keep busy in the smallest room")
    monkeypatch.setitem(AIMS, "doors", replace(AIMS["doors"], limit=lambda polite: -1))
    with pytest.raises(Mistake, match="A rude player succeeded"):
        run("--rude", "--aim", "doors")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [(["--aim", "rank"], "Add --rude"), (["--rude", "--data", "kept"], "Leave out --data")],
)
def test_options_that_do_not_go_together_are_refused(arguments, complaint):
    with pytest.raises(Mistake, match=complaint):
        run(*arguments)


def test_the_command_offers_every_aim():
    assert list(Aim) == list(AIMS)


def test_the_manual_names_every_aim_and_key(repository):
    page = (repository / "docs/reference/playtest.md").read_text("utf-8")
    result = rude_playtest(parse_scenario(BARE, "bare"), aims=["doors"])
    assert [key for key in (*AIMS, *result, *result["trials"][0]) if f"`{key}`" not in page] == []
