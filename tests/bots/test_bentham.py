"""The whole cast, with people among it."""

import asyncio

import pytest

from overheard_bots.roles import Officer
from overheard_client import Refused
from overheard_scenarios import load_scenario
from overheard_scenarios.variation import with_generator


@pytest.fixture
def town_scenario():
    return load_scenario("bentham")


async def newcomer(town, name, faction, hesitation=3):
    """Somebody who takes a moment to accept the leader's invitation, and then stands silent."""
    me = await town.join(name, faction)
    joined = me.now
    while not me.quests:
        await me.until(lambda: me.quests or any(p.leader for p in me.invitations))
        await asyncio.sleep(hesitation)
        for leader in [person for person in me.invitations if person.leader]:
            options = await me.options(leader)
            if any(option["action"]["type"] == "converse" for option in options):
                await me.converse(leader)
    return me.quests[0], me.quests[0].offered - joined


@pytest.mark.parametrize("faction", ["guard", "guild"])
@pytest.mark.parametrize("after", [0, 200])
async def test_a_newcomer_has_a_quest_with_a_reason_in_half_a_minute(town, faction, after):
    await town.add_cast()
    await asyncio.sleep(after)
    quest, waited = await newcomer(town, "Ada", faction)
    assert waited < 30
    assert quest.reason is not None


async def test_thirty_newcomers_to_one_leader_are_served_in_two_minutes(town):
    await town.add_cast()
    served = await asyncio.gather(*(newcomer(town, f"P{n}", "guard", 2) for n in range(30)))
    assert max(waited for _, waited in served) < 120


async def test_silent_and_chattering_players_cannot_tie_up_a_leader(town):
    [captain] = await town.add_cast("Captain Ashgrove")
    await asyncio.sleep(30)
    await town.join("Statue", "guard")
    bores = [await town.join(f"Bore {n}", "guard") for n in range(3)]

    async def drone(bore):
        await bore.converse(captain.me)
        for _ in range(60):
            await bore.say("And another thing.")
            await asyncio.sleep(1)

    droning = asyncio.gather(*map(drone, bores))
    await town.until(lambda: all(bore.quests for bore in bores))
    _, waited = await newcomer(town, "Ada", "guard")
    await droning
    assert waited < 30


async def test_every_bot_answers_within_two_seconds(town):
    cast = await town.add_cast()
    ada = await town.join("Ada", "guild")
    await asyncio.sleep(40)
    await ada.move(next(room for room in ada.room.exits if room.name == "Docklands"))
    await ada.move(next(room for room in ada.room.exits if room.name == "Market Square"))
    delays = {}
    while len(delays) < len(cast) * 0.6:
        await ada.until(lambda: any(p not in delays for p in ada.room.people))
        bot = next(person for person in ada.room.people if person not in delays)
        if any(len(group) == 4 and bot in group for group in ada.groups):
            await asyncio.sleep(1)
            continue
        asked = ada.now
        try:
            await ada.converse(bot)
        except Refused as refusal:
            # It left in the very instant, and so was never asked.
            assert refusal.code == "not_here"
            continue
        await ada.until(lambda: not ada.invited)
        delays[bot] = ada.now - asked
        assert bot in ada.room.people, f"{bot} walked off without an answer"
        if ada.conversation:
            await ada.leave()
    assert max(delays.values()) < 2


@pytest.mark.parametrize("town_scenario", [with_generator(load_scenario("bentham"), "story")])
async def test_a_member_gives_up_on_a_vanished_target_and_carries_on(town):
    await town.add_cast("Captain Ashgrove")
    await asyncio.sleep(30)
    bob, ada = await town.join("Bob", "guild"), await town.join("Ada", "guard")
    for room in ("Docklands", "Market Square", "Watch House"):
        await bob.move(next(beyond for beyond in bob.room.exits if beyond.name == room))
    await bob.steal(ada)
    await bob.move(bob.find("Market Square"))
    await bob.logout()
    await asyncio.sleep(60)
    officer = await town.add(Officer, "Pike", "guard", rest=0, stamina=100)
    await town.until(lambda: officer.me.quests)
    assert officer.me.quests[0].kind == "arrest"
    await asyncio.sleep(10)
    await town.until(lambda: any(q.status == "completed" for q in officer.me.quests), 900)
    assert officer.me.quests[0].end_reason == "abandoned"


async def test_a_thief_carries_on_after_being_questioned_and_arrested(town):
    *_, thief = await town.add_cast("Mother Quill", "Little Moth", "Jory Sixpence")
    ada = await town.join("Ada", "guard")
    for room in ("Market Square", "Docklands"):
        await ada.move(next(beyond for beyond in ada.room.exits if beyond.name == room))
    me = thief.me
    await town.until(lambda: me in ada.room.people and me.open_quests, 900)
    done = [quest for quest in me.quests if quest.status == "completed"]
    # The test's own hand on the bot's agent, to give the officer her evidence.
    await me.steal(ada)
    assert await ada.interrogate(me)
    await asyncio.sleep(5)
    assert await ada.arrest(me, ada.facts.crimes().where(agent=me).newest())
    await town.until(lambda: sum(q.status == "completed" for q in me.quests) > len(done), 900)
