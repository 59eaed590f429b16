"""A rule, an extension or a minigame that raises fails that action, and nothing else."""

from copy import deepcopy

import pytest

from overheard_client import Refused, connect
from overheard_scenarios import parse_scenario
from overheard_server.world.views import updates
from tests.cluster.servers import member_of
from tests.server.faulty import FAULTS
from tests.server.harness import PASSWORD, TOWN, health, on_both, serving, until
from tests.server.raw import dial
from tests.support.postgres import shared_postgres
from tests.world import truth

TRAP = """
[stations.trap]
name = "the trap"
room = "square"
game = "trap"
rest_seconds = 0
puzzles = ['''
game = "trap"
par = 1
''']
"""
SCENARIO = parse_scenario(f'extensions = ["tests.server.faulty"]\n{TOWN.read_text()}{TRAP}', "town")


def state(server):
    return deepcopy({**truth.state_of(server.world), "scenario": None, "rules": None})


@on_both
async def test_each_fault_leaves_the_world_as_it_was_and_the_store_sound(store, caplog):
    async with serving(store, SCENARIO) as server, dial(server.url) as ann, dial(server.url) as bob:
        await ann.join("Ann")
        await bob.join("Bob")
        await ann.look()
        before, told = state(server), (len(ann.updates), len(bob.updates))
        for how in ["parsing", *FAULTS]:
            reply = await ann.act("slip", how=how)
            assert (how, reply.get("code"), reply.get("retry_after")) == (how, "server_error", None)
            assert state(server) == before, how
        await bob.look()
        assert (len(ann.updates), len(bob.updates)) == told
        assert (await ann.act("slip", how="not at all"))["ok"]
        assert ann.updates[-1]["gold"] == 107 and len(ann.updates[-1]["inventory"]) == 1
        assert [update["seq"] for update in ann.updates] == list(range(1, len(ann.updates) + 1))
        after = state(server)
        if not hasattr(store, "url"):
            assert truth.state_of(truth.replayed(store)) == truth.state_of(server.world)
    async with serving(store, SCENARIO) as server:
        assert state(server) == after
    assert "ZeroDivisionError" in caplog.text


async def test_a_timer_that_crashes_is_dropped_with_all_that_it_did(tmp_path):
    async with serving(tmp_path, SCENARIO) as server, dial(server.url) as ann:
        await ann.join("Ann")
        facts = len(server.world.knowledge.facts)
        for how in FAULTS:
            assert (await ann.act("slip", how=how, later=True))["ok"]
            await until(lambda: not server.world.timers)
        assert ((await ann.look())["gold"], len(server.world.knowledge.facts)) == (100, facts)
        assert truth.state_of(truth.replayed(tmp_path)) == truth.state_of(server.world)


async def test_options_leave_out_only_what_crashes(tmp_path):
    async with serving(tmp_path, SCENARIO) as server, dial(server.url) as ann:
        await ann.join("Bob")
        await ann.join("Ann")
        listed = [it["action"] for it in (await ann.ask("options", agent=ann.agent))["options"]]
    assert {"move", "pickup", "converse"} <= {action["type"] for action in listed}
    slips = {action["how"] for action in listed if action["type"] == "slip"}
    assert "not at all" in slips and not slips & {"parsing", "raising", "exiting"}


async def test_repeating_a_fault_is_logged_once(tmp_path, caplog):
    async with serving(tmp_path, SCENARIO) as server, dial(server.url) as ann:
        await ann.join("Ann")
        slips = [ann.action("slip", how="gold for nobody") for _ in range(200)]
        assert {reply["code"] for reply in await (await ann.start(*slips))} == {"server_error"}
    assert [record.message for record in caplog.records] == ["A request crashed."]


async def test_a_games_faulty_move_is_taken_back_and_its_player_is_not_trapped(tmp_path):
    async with serving(tmp_path, SCENARIO) as server, dial(server.url) as ann:
        await ann.join("Ann")
        match = (await ann.act("play", station="trap"))["match"]

        async def move(number, move):
            given = {"agent": ann.agent, "match": match, "number": number, "move": move}
            return (await ann.ask("game_move", **given)).get("code")

        for broken in ("step", "state", "legal_moves", "ending"):
            assert await move(0, broken) == "server_error"
            (shown,) = (await ann.look())["room"]["matches"]
            assert (shown["moves"], shown["state"]["last"]) == (0, "fine")
        assert [await move(0, "fine"), await move(1, "score")] == [None, None]
        assert (await ann.act("quit_game"))["code"] == "server_error"
        server.host.send_away(ann.agent)
        assert not server.world.matches and not server.world.agents[ann.agent].present


async def test_if_an_update_cannot_be_numbered_clients_rejoin_and_miss_nothing(server, monkeypatch):
    async with connect(server.url) as client:
        ann = await client.join("Ann", PASSWORD)
        monkeypatch.setattr(updates, "finish", lambda *given: 1 / 0)
        await ann.drop(gold=1)
        assert await ann.until(lambda: ann.gold == 99, 60) and server.gateway.serving


async def test_neither_of_two_servers_gives_up_a_world():
    url = shared_postgres().emptied()
    async with (
        member_of(url, SCENARIO) as owner,
        member_of(url, SCENARIO) as other,
        connect(other.url) as client,
    ):
        ann = await client.join("Ann", PASSWORD)
        seat = owner.gateway.running_world().sessions[ann.id]
        for how in FAULTS:
            with pytest.raises(Refused) as refused:
                await ann.act("slip", how=how)
            assert refused.value.code == "server_error"
        await ann.drop(gold=1)
        assert ann.gold == 99 and owner.gateway.running_world().sessions[ann.id] is seat
        assert [await health(owner.url), await health(other.url)] == [200, 200]
