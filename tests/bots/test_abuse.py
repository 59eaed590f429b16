"""Players who try to freeze, farm, flood or trick the cast."""

import asyncio
from contextlib import suppress

import pytest

from overheard_bots import Act, Behaviour, Bot, Pause
from overheard_bots.behaviours import Fetch
from overheard_bots.roles import Officer, Thief
from overheard_client import MASKED, Refused, Room
from tests.support.towns import crossroads, take, talk, walk

FENCE = """
[[cast]]
name = "Fence"
role = "fence"
room = "square"
powers = ["fence"]
settings = { round = [{ hour = 0, room = "Square" }], news_price = 5, loyalty = 100 }
"""


@pytest.fixture
def town_scenario():
    return crossroads(FENCE)


async def buttonhole(agent, bot):
    await agent.converse(bot.me)
    assert await agent.until(lambda: agent.talking_to(bot.me), 3)


async def test_a_machine_that_never_waits_still_lets_time_pass(town):
    class Spin(Behaviour):
        chart = {"spin": {"done": "spin"}}
        patience = 5

        def spin(self):
            return Pause(1, until=lambda: True)

    assert await Spin().run(await town.add(Bot)) == "failed"


async def test_stale_word_of_this_very_room_is_not_followed(town):
    bot, ada = await town.add(Bot, "Pike", "guard"), await town.join("Ada", "guard")
    await walk(ada, "Square")
    spoon = await take(ada, "tin spoon")
    await walk(bot.me, "Square")
    await talk(ada, bot.me)
    await ada.tell(ada.facts.of("LocatedIn").newest())
    fetching = asyncio.create_task(Fetch(bot.me.find(spoon.id)).run(bot))
    await town.until(lambda: bot.me.room.name != "Square", 10)
    fetching.cancel()


@pytest.mark.parametrize(("gold", "status"), [(0, "declined"), (1, "completed")])
async def test_a_member_works_for_a_player_only_at_a_fair_price(town, gold, status):
    ada = await town.join("Ada", "guard")
    await walk(ada, "Square")
    [spoon] = ada.room.items
    await walk(ada, "Watch House")
    officer = await town.add(Officer, "Pike", "guard", rest=1000)
    ada.on("invite", ada.converse)
    await buttonhole(ada, officer)
    quest = await ada.offer_quest(officer.me, "Fetch", {"proof": "item", "item": spoon}, gold=gold)
    await town.until(lambda: not quest.open)
    assert quest.status == status


async def test_staged_discoveries_cannot_be_farmed(town):
    [mother] = await town.add_cast("Mother")
    bob = await town.join("Bob", "guild")
    while bob.now < 300:
        with suppress(Refused):
            await bob.converse(mother.me)
        await asyncio.sleep(3)
        for quest in bob.open_quests:
            await bob.accept_quest(quest)
            await walk(bob, "Square")
            await bob.drop(gold=1)
            await take(bob, "gold")
            await walk(bob, "Den")
            await buttonhole(bob, mother)
            await bob.turn_in(quest, bob.proof_for(quest))
    assert 2 <= len(bob.facts.of("CompleteQuest")) <= 4


async def test_a_flood_of_questions_does_not_hold_up_a_newcomer(town):
    [captain] = await town.add_cast("Captain")
    await asyncio.sleep(30)

    async def flood(name):
        bore = await town.join(name, "guild")
        await walk(bore, "Square", "Watch House")
        await buttonhole(bore, captain)
        for _ in range(400):
            with suppress(Refused):
                await bore.ask({})

    flooding = asyncio.gather(flood("Bore"), flood("Boor"))
    await asyncio.sleep(20)
    ada = await town.join("Ada", "guard")
    ada.on("invite", ada.converse)
    assert await ada.until(lambda: ada.quests, 5)
    await flooding


async def test_a_pest_cannot_pin_an_officer(town):
    officer, bob = (
        await town.add(Officer, "Pike", "guard", pace=30),
        await town.join("Bob", "guild"),
    )
    await walk(bob, "Square", "Watch House")
    while officer.me in bob.room.people:
        assert bob.now < 200
        with suppress(Refused):
            await bob.converse(officer.me)
        await bob.say("And another thing.")
        await asyncio.sleep(5)


async def test_a_boast_gives_nothing_away_and_the_fence_confirms_nothing_free(town):
    [fence] = await town.add_cast("Fence")
    cy = await town.join("Cy", "guard")
    await walk(cy, "Square")
    await take(cy, "tin spoon")
    thief = await town.add(Thief, "Jory", "guild", rest=1000, fence="Fence", restraint=1000)
    await thief.me.move("Square")
    await thief.me.steal(cy)
    await cy.move("Market")
    await town.until(lambda: fence.me.facts.of("Steal").showing("agent"))
    await town.until(lambda: thief.me.facts.of("Tell").where(agent=thief.me))

    ada = await town.join("Ada", "guard")
    await ada.move("Square")
    await town.until(lambda: thief.me in ada.room.people and not thief.me.conversation)
    await buttonhole(ada, thief)
    await ada.pay(thief.me, 1)
    await ada.ask({"predicates": ["Tell"], "terms": {"target": fence.me}})
    assert await ada.until(lambda: ada.facts.of("Steal"), 3)
    assert ada.facts.of("Steal").newest().agent is MASKED

    await ada.leave()
    await town.until(lambda: fence.me in ada.room.people)
    await buttonhole(ada, fence)
    await ada.ask({"predicates": ["Steal"], "terms": {"agent": thief.me}})
    assert await ada.until(lambda: fence.me in ada.conversation.questions[-1].passed, 3)


async def test_a_player_named_after_a_room_does_not_hide_it(town):
    await town.join("Market", "guard")
    ada = await town.join("Ada", "guard")
    await ada.move("Square")
    assert ada.find("market", Room) in ada.room.exits


async def test_an_authors_mistakes_are_named(town):
    class Forgetful(Behaviour):
        chart = {"begin": {}}

        def begin(self):
            pass

    bot = await town.add(Bot)
    with pytest.raises(TypeError, match=r"Forgetful\.begin must .* returned NoneType"):
        await Forgetful().run(bot)
    with pytest.raises(TypeError, match="a method and then its arguments"):
        Act(bot.me.say("Hello"))
    with pytest.raises(TypeError, match="did you mean 'on_arrive'"):
        type("Typo", (Bot,), {"on_arrival": lambda self, person: None})
    with pytest.raises(TypeError, match="must be an async def"):
        type("Hasty", (Bot,), {"play": lambda self: None})
