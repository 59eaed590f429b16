"""One person with many characters cannot tie up a bot, farm a leader, or swell a bot's memory."""

import asyncio

import pytest

from overheard_bots import Bot
from overheard_bots.knowledge import base, opinions
from overheard_bots.roles import Informant, Leader, Officer
from tests.bots import pests
from tests.bots.pests import attempt, get_in, pestering
from tests.support.towns import crossroads, take, talk, walk

PEDLAR = """
[[cast]]
name = "Pedlar"
role = "merchant"
room = "square"
carries = ["cake"]
settings = { round = [{ hour = 0, room = "Square" }] }
"""


@pytest.fixture
def town_scenario():
    return crossroads(PEDLAR, joins_per_minute=0)


async def crowd(town, size, faction="guard", *way):
    agents = [await town.join(f"{faction} {n}", faction) for n in range(size)]
    for agent in agents:
        await walk(agent, *way)
    return agents


async def offer_from(leader, me, seconds):
    """Keep asking, as a person would, and accept."""
    end = me.now + seconds
    while not me.open_quests and me.now < end:
        await get_in(me, me.find(leader.id))
        await me.until(lambda: me.open_quests, 1)
    for quest in me.open_quests:
        await me.accept_quest(quest)
        return quest
    return None


async def captain_who_knows_of_dice(town):
    [captain] = await town.add_cast("Captain")
    await asyncio.sleep(30)
    scout = await town.join("Scout", "guild")
    await walk(scout, "Square", "Market", "Square", "Watch House")
    assert await get_in(scout, scout.find(captain.me.id))
    for sighting in scout.facts.of("LocatedIn"):
        await scout.tell(sighting)
    await scout.logout()
    return captain.me


@pytest.mark.parametrize(
    ("way", "size"),
    [
        (pests.come_and_go, 2),
        (pests.come_and_go, 16),
        (pests.chatter, 8),
        (pests.take_and_drop_quests, 16),
        (pests.hold_a_quest, 30),
        (pests.hold_a_trade, 8),
        (pests.offer_quests, 8),
        (pests.bring_friends, 16),
    ],
)
async def test_a_newcomer_gets_a_quest_and_is_paid_whatever_a_crowd_does(town, way, size):
    captain = await captain_who_knows_of_dice(town)
    async with pestering(await crowd(town, size), captain, way):
        await asyncio.sleep(15)
        ada = await town.join("Ada", "guard")
        quest = await offer_from(captain, ada, 12)
        assert quest and quest.gold and quest.rank
        await walk(ada, "Square", "Market")
        await take(ada, "loaded dice")
        await walk(ada, "Square", "Watch House")
        back = ada.now
        while quest.open and ada.now < back + 12:
            if await get_in(ada, ada.find(captain.id)):
                await asyncio.sleep(1.5)
                await attempt(ada.turn_in(quest, ada.proof_for(quest)))
            await asyncio.sleep(0.5)
        assert quest.status == "completed"


async def test_a_newcomer_who_only_stands_there_is_invited_despite_a_crowd(town):
    captain = await captain_who_knows_of_dice(town)
    async with pestering(await crowd(town, 2), captain, pests.come_and_go):
        for n in range(20):
            await town.join(f"Statue {n}", "guard")
        await asyncio.sleep(15)
        ada = await town.join("Ada", "guard")
        assert await ada.until(lambda: ada.invitations, 15)
        await asyncio.sleep(3)
        assert ada.invitations, "the invitation was not taken back for a pest"


async def test_throwaways_take_neither_the_work_nor_the_gold_of_a_member(town):
    captain = await captain_who_knows_of_dice(town)
    ada = await town.join("Ada", "guard")
    first = await offer_from(captain, ada, 5)
    await walk(ada, "Square", "Market")
    await take(ada, "loaded dice")
    await walk(ada, "Square", "Watch House")
    assert await get_in(ada, ada.find(captain.id))
    await ada.turn_in(first, ada.proof_for(first))
    await walk(ada, "Square")
    await asyncio.sleep(181)
    bob = await town.join("Bob", "guild")
    await walk(bob, "Square", "Watch House")
    await bob.steal(throwaway := await town.join("Throwaway", "guard"))
    assert (await offer_from(captain, throwaway, 5)).kind == "arrest"
    for n in range(9):
        throwaway = await town.join(f"Throwaway {n}", "guard")
        assert await offer_from(captain, throwaway, 5)
        await throwaway.logout()
    await captain.drop(gold=captain.gold - 110)
    for n in range(9, 12):
        await offer_from(captain, await town.join(f"Throwaway {n}", "guard"), 5)
    assert captain.gold >= 100
    await walk(ada, "Watch House")
    quest = await offer_from(captain, ada, 5)
    assert quest.kind == "arrest" and quest.gold >= 12


async def farm(town, captain, ada, seconds):
    """A fresh thief tries her pocket before the captain, and she does whatever he then asks."""
    end = ada.now + seconds
    while ada.now < end:
        thief = await town.join(f"Thief {ada.now:.0f}", "guild")
        await walk(thief, "Square", "Watch House")
        await thief.steal(ada)
        if quest := await offer_from(captain, ada, 5):
            await asyncio.sleep(ada.cooldown("arrest") + 1)
            await thief.steal(ada)
            culprit = ada.find(quest.goal["patterns"][0].get("terms", {}).get("target", thief.id))
            await attempt(ada.arrest(culprit, ada.facts.crimes().where(agent=culprit).newest()))
            await get_in(ada, ada.find(captain.id))
            proof = ada.proof_for(quest)
            await (ada.turn_in(quest, proof) if proof else ada.abandon_quest(quest))
        await asyncio.sleep(3)


@pytest.mark.parametrize(("pay_seconds", "least", "most"), [(150, 30, 50), (0, 75, 1000)])
async def test_staged_arrests_earn_no_more_than_the_allowance(town, pay_seconds, least, most):
    captain = await town.add(Leader, "Captain", pay_seconds=pay_seconds)
    await asyncio.sleep(30)
    ada = await town.join("Ada", "guard")
    purse = ada.gold
    await farm(town, captain.me, ada, 300)
    assert least <= ada.rank <= most
    assert least <= ada.gold - purse <= 1.5 * most
    share = captain.generator.payroll.share(ada)
    await captain.me.logout()
    assert Leader(await town.join("Captain"), {"pay_seconds": pay_seconds}).generator.payroll.share(
        ada
    ) == pytest.approx(share, abs=0.01), "a restart refills nothing"


async def test_a_crowd_that_stages_its_patrols_has_little_gold_to_pool(town):
    [captain] = await town.add_cast("Captain")
    await asyncio.sleep(30)
    thief, earned = await town.join("Thief", "guild"), 0
    await walk(thief, "Square", "Watch House")
    for n in range(80):
        officer = await town.join(f"Officer {n}", "guard")
        purse, quest = officer.gold, await offer_from(captain.me, officer, 5)
        await asyncio.sleep(1)
        await thief.steal(officer)
        if proof := officer.proof_for(quest):
            await officer.turn_in(quest, proof)
        earned += officer.gold - purse
        await officer.leave()
        await walk(officer, "Square")
    assert 150 < earned <= 200 + 50, "the budget, and a coin for each first quest beyond it"


async def test_nobody_is_sent_after_a_crowd_of_throwaways(town):
    captain = await town.add(Leader, "Captain")
    ada = await town.join("Ada", "guard")
    for thief in await crowd(town, 20, "guild", "Square", "Watch House"):
        await thief.steal(ada)
        await thief.logout()
    assert captain.kb.cases.unpunished()
    assert {captain.generator.propose(ada).kind for _ in range(20)} == {"patrol"}


@pytest.mark.parametrize("way", [pests.hold_a_trade, pests.chatter])
async def test_a_customer_is_served_whatever_a_crowd_does(town, way):
    [pedlar] = await town.add_cast("Pedlar")
    async with pestering(await crowd(town, 3, "guild", "Square"), pedlar.me, way):
        await asyncio.sleep(30)
        ada = await town.join("Ada", "guard")
        await walk(ada, "Square")
        came, seller = ada.now, ada.find(pedlar.me.id)
        while not ada.trade and ada.now < came + 75:
            if await get_in(ada, seller):
                await attempt(ada.trade_with(seller))
            await ada.until(lambda: ada.trade, 1)
        assert ada.trade


async def test_callers_who_take_turns_cannot_pin_an_informant(town):
    informant = await town.add(Informant, "Pym", "guard", tolerance=30)
    me, moves = informant.me, []
    me.on("room", moves.append)
    while me.now < 600:
        caller = await town.join(f"Caller {me.now:.0f}", "guard")
        for room in ("Square", me.room.name):
            if caller.room.name not in (room, me.room.name):
                await walk(caller, room)
        if me in caller.room.people:
            await get_in(caller, caller.find(me.id))
        await asyncio.sleep(15)
    assert len(moves) > 40


async def test_quests_that_cannot_be_done_do_not_keep_an_officer(town):
    ada = await town.join("Ada", "guard")
    await walk(ada, "Square")
    spoon = await take(ada, "tin spoon")
    await walk(ada, "Watch House")
    officer = await town.add(Officer, "Pike", "guard", rest=1000, pace=100)
    outcomes = []
    for _ in range(2):
        assert await get_in(ada, ada.find(officer.me.id), 3)
        quest = await ada.offer_quest(officer.me, "Fetch", {"proof": "item", "item": spoon}, gold=1)
        await ada.leave()
        await ada.until(lambda quest=quest: quest.status != "offered", 30)
        outcomes.append(quest.status)
        await attempt(ada.withdraw_quest(quest))
    assert outcomes == ["active", "declined"]


async def test_a_spree_buries_no_other_case_and_a_flood_swells_no_table(town, monkeypatch):
    monkeypatch.setattr(opinions, "MOST_FACTS", 50)
    monkeypatch.setattr(opinions, "MOST_PEOPLE", 10)
    monkeypatch.setattr(base, "_FACTS_PER_TIDYING", 1)
    bot = await town.add(Bot, "Pike", "guard")
    await bot.me.recall(100)
    [bob, sly] = await crowd(town, 2, "guild", "Square", "Market")
    await walk(bot.me, "Square", "Market")
    await take(bot.me, "ruby")
    await bob.steal(bot.me)
    await sly.drop(await take(sly, "loaded dice"))
    for _ in range(40):
        await sly.drop(await take(sly, "loaded dice"))
    for payer in await crowd(town, 20, "guard", "Square", "Market"):
        await talk(payer, bot.me)
        for _ in range(4):
            await payer.pay(bot.me, 1)
            await payer.tell(payer.facts.of("Pay").newest())
        await payer.leave()
    assert bob in dict(bot.kb.cases.unpunished())
    assert len(bot.kb.opinions._weighed) <= 50 and len(bot.kb.opinions.formed) <= 10
    assert all(bot.me._memory.by_value.values())
