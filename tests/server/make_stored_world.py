"""Writes the missing fixtures of today's format: python -m tests.server.make_stored_world

Run it when the format changes. A released format's files stay as they are, for good.
"""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from overheard_client import connect
from overheard_client.plans import branch, do, learn, stage
from overheard_client.transports import LocalTransport
from overheard_scenarios import parse_scenario
from overheard_server.gateway.in_process import InProcessConnection
from overheard_server.gateway.startup import open_gateway
from overheard_server.store import database, tables
from overheard_server.store.folder import Store
from tests.server.harness import PASSWORD, TOWN, sell, talk

STORED = Path(__file__).with_name("stored")
THEFTS = {"proof": "news", "patterns": [{"predicates": ["Steal"]}]}
FLAVOURS = ("", "lies", "stories")
QUICK_POLICE = {"police_cooldown": 0}
FACTIONS = """
[factions.watch]
name = "Watch"
headquarters = "square"
powers = ["arrest"]

[factions.gang]
name = "Gang"
headquarters = "square"
powers = ["steal"]
"""
STATIONS = """
[stations.crates]
name = "crate packing"
room = "square"
game = "tetris"
puzzles = ['''
game = "tetris"
queue = "O"
par = 100
board = "..##\\n..##"
''']

[stations.pears]
name = "pear racing"
room = "square"
game = "race"

[stations.arcade]
name = "the arcade"
room = "square"
game = "vgdl"
tick_seconds = 0.05
puzzles = ['''
game = "vgdl"
name = "sit still"
rules = "BasicGame\\n TerminationSet\\n  Timeout limit=1 win=True"
level = "A"
''']
"""


async def every_kind_of_change(client, host, number, flavour):
    """It ends with a conversation, a question, a trade, a quest and a race all open."""
    if flavour == "lies":
        await lie_and_overturn(client, number)
    elif flavour == "stories":
        await leave_a_story_open(client, number)
    officer = await client.join(f"Officer {number}", PASSWORD, faction="watch")
    thief = await client.join(f"Thief Zoë {number}", PASSWORD, faction="gang")
    await officer.play("crates")
    await officer.make_move("0 0")
    match = await officer.play("arcade")
    await officer.until(lambda: match.over)
    lamp = next(item for item in officer.room.items if item.sort == "lamp")
    await officer.pickup(lamp)
    await thief.steal(officer.id)
    assert await officer.arrest(thief.id, officer.facts.proving(THEFTS).newest())
    await officer.drop(gold=2)
    await talk(officer, thief)
    await officer.say("Go straight.")
    await sell(officer, thief, lamp.id, 3)
    goal = {"proof": "item", "item": lamp.id}
    done = await officer.offer_quest(thief.id, "Return it", goal, gold=4)
    await thief.accept_quest(done.id)
    await thief.turn_in(done.id, thief.inventory[0])
    await thief.leave()

    passer = await client.join(f"Passer {number}", PASSWORD, faction="gang")
    await talk(officer, passer)
    await officer.tell(officer.facts.proving(THEFTS).newest(), hide=["agent"])
    await passer.logout()
    host.send_away(passer.id)

    await talk(officer, thief)
    await officer.offer_quest(thief.id, "Again", goal, text="For old times' sake.", gold=1)
    await officer.ask({"predicates": ["Steal"], "wanted": ["agent"]})
    await officer.trade_with(thief.id)
    await thief.trade_with(officer.id)
    await thief.trade_offer(gold=1)
    await thief.remember("grudge", officer.id)
    runner = await client.join(f"Runner {number}", PASSWORD, faction="gang")
    await runner.play("pears")
    return officer


async def lie_and_overturn(client, number):
    """It ends with rival accounts, and with one arrest overturned and another standing."""
    officer = await client.join(f"Judge {number}", PASSWORD, faction="watch")
    liar, framed = [
        await client.join(f"{it} {number}", PASSWORD, faction="gang") for it in ("Liar", "Dupe")
    ]
    story = await liar.invent("Assault", agent=liar, target=officer)
    await talk(officer, liar)
    await liar.tell(story, alter={"agent": framed})
    heard = officer.facts.of("Assault").newest()
    assert await officer.arrest(framed, heard)
    await talk(officer, framed)
    await framed.deny(heard.id, "me")
    await officer.believe(heard.accounts[-1])
    await officer.overturn(officer.facts.of("Arrest").newest())
    await officer.accuse(liar, heard)
    assert await officer.arrest(liar, officer.facts.of("Accuse").newest())


async def leave_a_story_open(client, number):
    """One quest with stages is withdrawn. Another is left at a choice, to pay its giver or drop."""
    giver, hero = [await client.join(f"{it} {number}", PASSWORD) for it in ("Giver", "Hero")]
    await talk(giver, hero)
    watch = branch("Watch", learn("Pay", agent=giver), finds={"payer": "agent"})
    repay = branch("Repay {$payer}", do("Pay", target="$payer"), reward={"gold": 7, "rank": 0})
    twists = [{"after": 3000, "text": "Again.", "next": 0}]
    plan = [stage("", watch), stage("Well?", repay, branch("Drop", do("Drop")), twists=twists)]
    for title in ("Withdrawn", "Open"):
        await hero.accept_quest(await giver.offer_quest(hero, title, stages=plan, gold=2))
    await giver.pay(hero, 1)
    await giver.withdraw_quest(giver.quests[0], "One will do.")


def fixture_name(flavour):
    return f"{tables.REVISION}-{flavour}" if flavour else tables.REVISION


def outline(world):
    """What must read the same in every later release."""
    named = (it for fact in world.knowledge.facts for it in fact.values if isinstance(it, str))
    gone = {id for id in named if id in world.items}
    return {
        agent.id: {
            "name": world.name(agent.id),
            "place": [agent.room, agent.present, agent.conversation, agent.trade],
            "gold": agent.gold,
            "items": [item.id for item in world.items_in(agent.id)],
            "quests": {id: world.quests[id].status for id in agent.last_quests + agent.open_quests},
            "notes": world.personal.notes.get(agent.id, {}),
            "met": sorted(id for id in {*world.serials, *gone} if world.has_met(agent.id, id)),
            "facts": [
                [copy["id"], copy["predicate"], copy["terms"], copy.get("source")]
                for number in world.knowledge.journal(agent.id)
                for copy in [world.knowledge.copy(agent.id, world.knowledge.facts[number].id)]
            ],
        }
        for agent in world.agents.values()
    }


async def main(folder, flavour=""):
    lies = flavour == "lies"
    scenario = parse_scenario(TOWN.read_text() + FACTIONS + STATIONS, TOWN.name)
    rules = scenario.rules.model_copy(update={"lies": lies, **(QUICK_POLICE if lies else {})})
    scenario, name = scenario.model_copy(update={"rules": rules}), fixture_name(flavour)
    async with (
        open_gateway(Store(folder), scenario, seed=1) as gateway,
        connect(LocalTransport(partial(InProcessConnection, gateway))) as client,
    ):
        host = gateway.running_world()
        await every_kind_of_change(client, host, 1, flavour)
        host.log_writer.snapshot()
        officer = await every_kind_of_change(client, host, 2, flavour)
        drop = {"agent": officer.id, "id": "last", "action": {"type": "drop", "gold": 1}}
        await client.request("act", drop)
        # Before the server stops, which would take the log's tail into a snapshot.
        with closing(sqlite3.connect(folder / database.DATABASE)) as connection:
            dump = "\n".join(connection.iterdump())
        # As a start leaves it, with the open race called off.
        host.call_off_games()
        expected = {"token": officer.token, "resend": drop, "outline": outline(host.world)}
    (STORED / f"{name}.sql").write_text(dump + "\n", "utf-8")
    (STORED / f"{name}.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    for flavour in FLAVOURS:
        if not (STORED / f"{fixture_name(flavour)}.sql").exists():
            with tempfile.TemporaryDirectory() as scratch:
                asyncio.run(main(Path(scratch), flavour))
