"""Bots in another process, over real sockets."""

import asyncio
import os
import re
import shutil
import subprocess
import sys

from overheard_bots.cast import run_cast
from overheard_cli.commands.admin import Order, admin
from overheard_client import connect
from overheard_lab.simulation.cast_parts import cast_parts
from overheard_server.history.replay import replays
from overheard_server.world.changes import GoldMoved, QuestClosed
from tests.server.harness import serving
from tests.support.processes import Running, overheard, serve
from tests.support.towns import CROSSROADS, crossroads, walk

HURRIED = """
[[cast]]
name = "Pym"
role = "informant"
room = "market"
settings = { friends = ["guard"], pace = 0.2, beat = 0.05, round = 2 }

[[cast]]
name = "Pike"
role = "officer"
faction = "guard"
settings = { pace = 0.2, beat = 0.05, rest = 4 }
"""


async def test_a_quest_from_hearsay_is_completed_and_paid_across_a_restart(tmp_path):
    town, data = tmp_path / "town.toml", tmp_path / "data"
    restocked = CROSSROADS.replace(
        "illegal = true", "illegal = true\nrestock_seconds = 1\ncopies = 9"
    )
    captain = 'leader = true\nsettings = { cooldown = 0, generator = "thesis" }\n\n'
    town.write_text(restocked.replace("leader = true\n\n", captain) + HURRIED)

    async def see_a_quest_completed(url):
        async with connect(url) as client:
            ada = await client.join("Ada", "secret", faction="guild")
            if ada.room.name != "Watch House":
                await walk(ada, "Square", "Watch House")
            promotions = len(ada.facts.of("Promote"))
            assert await ada.until(lambda: len(ada.facts.of("Promote")) > promotions, 90)

    with (
        serve(data, town) as first,
        Running("bots", town, "--url", first.url, "--data", data) as bots,
    ):
        await see_a_quest_completed(first.url)
        first.stop()
        with serve(data, port=first.port) as second:
            await see_a_quest_completed(second.url)
        assert "Traceback" not in bots.output

    with replays(data) as worlds:
        replay = next(worlds)
        changes = [change for logged, _ in replay for change in logged.changes]
    done = [c.quest for c in changes if isinstance(c, QuestClosed) and c.status == "completed"]
    offer = replay.world.quests[done[0]].offer
    assert len(done) >= 2 and offer.kind == "impound"
    assert "source" in replay.world.knowledge.copy(offer.giver, offer.reason)
    assert changes.count(GoldMoved(done[0], offer.receiver, offer.gold)) == 1


async def test_a_fleet_of_the_first_bot_joins_and_comes_back_as_itself(repository, tmp_path):
    bot = shutil.copy(repository / "examples/bots/greeter.py", tmp_path)
    (tmp_path / "town.toml").write_text(CROSSROADS)
    fleets = []
    with serve(tmp_path / "data", tmp_path / "town.toml") as server:
        async with connect(server.url) as client:
            ada = await client.join("Ada", "secret", faction="guard")
            await walk(ada, "Square")
            for _ in range(2):
                command = ["bots", bot, "--url", server.url, "--count", 50, "--trace"]
                with Running(*command) as fleet:
                    fleet.wait_for(r"Greeter 50 GoTo: walk -done-> linger")
                    # The last to join need not be the last to pass her.
                    await ada.until(lambda: len({f.agent for f in ada.facts.of("Move")}) >= 51, 90)
                fleets.append(fleet)
            assert await ada.until(lambda: len({f.agent for f in ada.facts.of("Move")}) == 51, 20)
    assert ["derive from" in fleet.output for fleet in fleets] == [True, False]
    assert len((repository / "examples/bots/greeter.py").read_text().splitlines()) <= 15


async def test_a_banned_member_is_left_out_and_the_rest_of_the_cast_plays(tmp_path, caplog):
    town = crossroads(HURRIED)
    async with serving(tmp_path, town) as server, connect(server.url) as client:
        key, ada = server.gateway.operator_key, await client.join("Ada", "secret", faction="guard")
        await asyncio.to_thread(admin, Order.ban, "Pym", url=server.url, key=key)
        cast = asyncio.create_task(run_cast(client, cast_parts(town, key)))
        cast.add_done_callback(lambda _: ada._events.wake())
        pike = ada.facts.of("Move").filter(lambda fact: fact.agent.name == "Pike")
        assert await ada.until(lambda: pike or cast.done(), 60) and not cast.done()
        cast.cancel()
        await asyncio.wait([cast])
    assert "Pym cannot join: The operator has banned" in caplog.text


def test_the_first_client_runs(repository, tmp_path):
    with serve(tmp_path) as server:
        command = [sys.executable, repository / "examples/first_client.py", server.url]
        printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "Ada went from" in printed and "not_enough_gold You have only 5 gold." in printed


def test_the_example_test_passes_in_an_authors_own_folder(repository, tmp_path):
    shutil.copytree(repository / "examples/bots", tmp_path / "mine")
    clean = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST")}
    command = [sys.executable, "-m", "pytest", "-q", "--basetemp", tmp_path / "tmp"]
    result = subprocess.run(
        command, cwd=tmp_path / "mine", env=clean, capture_output=True, text=True
    )
    assert "1 passed" in result.stdout, result.stdout


def test_machines_are_drawn(repository):
    drawn = overheard("chart", repository / "examples/bots/collector.py").stdout
    assert re.findall("## (.*)", drawn) == ["Collect", "Hoard"]
    assert (
        drawn.rpartition("## Hoard\n\n")[2]
        in (repository / "docs/guides/write-a-bot.md").read_text()
    )
    assert overheard("chart").stdout.count("```mermaid") > 20
