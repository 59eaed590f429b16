"""The cast deliver what a choice promises, give small quests, and follow factions' relations."""

import asyncio
from importlib.resources import files

import pytest

from overheard_bots.behaviours import Report
from overheard_bots.knowledge.quest_earnings import Payroll
from overheard_bots.roles import ROLES, Fence, Gossip, Leader
from overheard_bots.roles.cast_member import Townsperson
from overheard_bots.roles.cast_strategy import SHARED_STATES, CastStrategy
from overheard_bots.roles.leader_queue import CallerQueue
from overheard_scenarios import parse_scenario
from tests.bots.story_town import (
    assign,
    deed,
    leader_in_square,
    member,
    obliging,
    rob,
    see_through,
    stage,
    story_town,
)
from tests.support.towns import take, walk

either_way = pytest.mark.parametrize("is_on", [True, False])


@pytest.fixture
def town_scenario():
    return story_town(lies=True)


class Loiter(CastStrategy):
    chart = {
        "think": {"if is_wanted": "chat", "if has_errand": "speak_up", "else": "sit"},
        **SHARED_STATES,
    }


class Loiterer(Townsperson):
    strategy = Loiter


async def arrive(town, name, faction):
    agent = await obliging(town, name, faction)
    await walk(agent, "Square")
    return agent


async def call_on(town, caller, bot):
    await town.until(lambda: bot.me in caller.room.people and not bot.me.conversation)
    await caller.converse(bot.me.id)
    await town.until(lambda: caller.talking_to(bot.me), 5)


async def answer(town, asker, bot, question):
    """What it is told for nothing, if anything."""
    await call_on(town, asker, bot)
    asked = asker.now
    await asker.ask(question)
    await asyncio.sleep(2)
    telling = asker.facts.of("Tell").where(agent=bot.me.id, target=asker).since(asked).newest()
    await asker.leave()
    return telling.said if telling else None


async def thief_and_officer(town, is_on=True):
    vic = await obliging(town, "Vic")
    thief = await member(town, "guild", Loiterer, consequences=is_on, honesty=1)
    gwen = await arrive(town, "Gwen", "guard")
    return thief, gwen, await rob(thief.me, vic)


async def hush_money(town, teller, thief, crime, hide=()):
    before = teller.gold
    await call_on(town, teller, thief)
    await teller.tell(crime.id, hide)
    await asyncio.sleep(2)
    await teller.leave()
    return teller.gold - before


@either_way
async def test_a_culprit_pays_once_for_silence_and_boasts_of_it(town, is_on):
    pym = await obliging(town, "Pym")
    thief, gwen, theft = await thief_and_officer(town, is_on)
    assert await hush_money(town, gwen, thief, theft, ["agent"]) == 0
    assert await hush_money(town, gwen, thief, theft) == 12 * is_on
    await walk(gwen, "Watch House")
    await asyncio.sleep(200)
    assert bool(pym.facts.of("Pay").where(agent=thief.me.id, target=gwen.id)) == is_on
    await walk(gwen, "Square")
    if thief.me not in gwen.room.people:
        await walk(thief.me, "Square")
    assert await hush_money(town, gwen, thief, theft) == 0


async def test_a_culprit_pays_nobody_harmless_and_nothing_for_an_invention(town):
    pym = await obliging(town, "Pym")
    thief, gwen, theft = await thief_and_officer(town)
    assert await hush_money(town, pym, thief, theft) == 0
    tale = await gwen.invent("Assault", time=0, agent=thief.me.id, target=pym.id, room=gwen.room)
    assert await hush_money(town, gwen, thief, tale) == 0


@either_way
async def test_the_fence_pays_for_what_it_is_handed(town, is_on):
    silas = await town.add(Fence, "Silas", consequences=is_on, pace=1000)
    bob = await arrive(town, "Bob", "guild")
    await walk(bob, "Market")
    ruby = await take(bob, "ruby")
    await walk(bob, "Square")
    await call_on(town, bob, silas)
    await bob.give(silas.me.id, ruby)
    await asyncio.sleep(2)
    assert (bob.gold >= 50 + 30) == is_on


async def test_a_bot_that_walks_away_sells_and_is_paid_once(town):
    await town.add(Fence, "Silas", consequences=True, pace=1000)
    mother = await leader_in_square(town, "Mother")
    await walk(mother, "Market", "Square")
    bot = await member(town, "guild", consequences=True)
    sale = deed("Gave", target=mother.find("Silas").id, item=mother.find("ruby").id)
    quest = await assign(mother, bot.me, [stage({"goal": sale, "walks_away": True})])
    await see_through(bot, quest)
    assert (quest.end_reason, bot.me.gold) == ("walked_away", 50 + 30)
    assert not bot.kb.doings.news_for(bot.me.find("Mother")), "it would inform on itself"


@either_way
async def test_a_bought_witness_keeps_the_name_back_until_outbid(town, is_on):
    vic = await obliging(town, "Vic")
    pym = await town.add(Loiterer, "Pym", consequences=is_on, loyalty=100, honesty=1)
    bob, cal = await arrive(town, "Bob", "guild"), await arrive(town, "Cal", "guild")
    gwen = await obliging(town, "Gwen", "guard")
    await rob(bob, vic)
    await walk(gwen, "Square")

    async def names_bob_once_paid_by(payer):
        await call_on(town, payer, pym)
        await payer.pay(pym.me.id, 3)
        await payer.leave()
        return bool((await answer(town, gwen, pym, {"predicates": ["Steal"]})).agent)

    assert await names_bob_once_paid_by(cal) != is_on
    assert bool(next(iter(pym.kb.cases.crimes.values())).agent) != is_on
    assert await names_bob_once_paid_by(gwen)


@either_way
async def test_its_own_misfortune_and_idle_talk_are_free(town, is_on):
    vic = await town.add(Loiterer, "Vic", consequences=is_on, news_price=4, honesty=1)
    await rob(await arrive(town, "Bob", "guild"), vic.me)
    gwen = await arrive(town, "Gwen", "guard")
    for question in ({"predicates": ["Steal"], "wanted": ["item"]}, {"predicates": ["Move"]}):
        assert bool(await answer(town, gwen, vic, question)) == is_on
    assert not await answer(town, gwen, vic, {"predicates": ["Move"], "wanted": ["room"]})


async def test_a_fence_chats_only_once_it_owes_a_favour(town):
    silas = await town.add(Fence, "Silas", consequences=True, news_price=5, ratings={}, pace=1000)
    gwen = await arrive(town, "Gwen", "guard")
    assert not await answer(town, gwen, silas, {"predicates": ["Move"]})
    await call_on(town, gwen, silas)
    await gwen.pay(silas.me.id, 2)
    await gwen.leave()
    assert await answer(town, gwen, silas, {"predicates": ["Move"]})
    assert silas.manners.price_of_news(silas.me.find("Gwen")) == 2


@either_way
async def test_somebody_snubbed_is_heard_out_at_the_second_call(town, is_on):
    vic = await town.add(Loiterer, "Vic", consequences=is_on, grudge=0)
    gwen = await arrive(town, "Gwen", "guard")
    for is_heard in (False, is_on):
        await gwen.converse(vic.me.id)
        await asyncio.sleep(3)
        assert gwen.talking_to(vic.me) == is_heard


@either_way
async def test_a_members_payment_travels_by_gossip_to_the_other_leader(town, is_on):
    captain = await obliging(town, "Captain")
    gossip = await town.add(Gossip, "Pym", consequences=is_on)
    bob = await arrive(town, "Bob", "guild")
    await call_on(town, bob, gossip)
    await bob.pay(gossip.me.id, 3)
    await walk(bob, "Den")
    await town.add(ROLES["informant"], "Vic", consequences=is_on, friends=["guard"])
    await asyncio.sleep(400)
    assert bool(captain.facts.of("Pay").where(agent=bob.id)) == is_on


async def test_a_thief_reports_its_crime_to_its_own_leader_alone(town):
    thief, _, theft = await thief_and_officer(town)
    for name, is_told in (("Captain", False), ("Mother", True)):
        leader = await leader_in_square(town, name)
        await Report(thief.me.find(name), most=0).run(thief)
        assert bool(leader.facts.get(theft.id)) == is_told
        await thief.me.leave()


async def test_townsfolk_give_one_quest_at_a_time_and_wait_for_it(town):
    vic = await town.join("Vic")
    await walk(vic, "Market")
    await vic.drop(vic.inventory[0])
    pym = await town.add(Gossip, "Pym", consequences=True, aims={"gain": 1}, valuable=1)
    await town.until(lambda: pym.me.facts.of("LocatedIn").where(item=pym.me.find("ruby") or ""))
    await town.until(lambda: pym.me.room.name == "Square")
    ada, bea = await arrive(town, "Ada", "guild"), await arrive(town, "Bea", "guard")
    await call_on(town, ada, pym)
    await town.until(lambda: ada.quests, 5)
    [quest] = ada.quests
    await ada.accept_quest(quest)
    await ada.leave()
    assert quest.stages and pym.me.gold == 30 - quest.gold < 30
    await call_on(town, bea, pym)
    await asyncio.sleep(300)
    assert not bea.quests and pym.me.room.name == "Square"


async def test_an_idle_member_does_a_quest_for_townsfolk(town):
    await town.add(Gossip, "Pym", consequences=True, aims={"gain": 1}, valuable=1)
    bot = await town.add(ROLES["member"], "Doer", "guard", patrons=["Pym"], rest=10_000)
    await town.until(lambda: any(it.end_reason == "proved" for it in bot.me.quests), 1500)
    assert bot.me.quests[0].giver.name == "Pym"


async def test_a_leader_says_in_writing_why_it_withdraws_a_story(town):
    captain = await town.add(Leader, "Captain", generator="arcs", no_quests_for=["Gwen"])
    vic, gwen = await obliging(town, "Vic"), await obliging(town, "Gwen", "guard")
    bob = await arrive(town, "Bob", "guild")
    tale = await vic.invent("Assault", time=0, agent=bob.id, target=vic, room=vic.room)
    await walk(vic, "Watch House")
    await call_on(town, vic, captain)
    await vic.tell(tale)
    await gwen.converse(captain.me.id)
    await town.until(lambda: gwen.conversation)
    stages = [stage(deed("Arrest", target=bob.id))]
    await captain.me.offer_quest(gwen.id, "A case", stages=stages, reason=tale.id)
    await gwen.accept_quest(quest := gwen.quests[0])
    await walk(gwen, "Square")
    await asyncio.sleep(20)
    await vic.deny(tale)
    await town.until(lambda: not quest.open, 100)
    assert quest.end_reason == "withdrawn" and "Bob" in quest.parting


async def test_a_story_earns_no_credit_with_a_leader_unless_it_is_turned_in(town):
    mother, vic = await leader_in_square(town, "Mother"), await obliging(town, "Vic")
    payroll = Payroll(mother, 150)
    queue = CallerQueue(mother, payroll)
    bot = await member(town, "guild")
    doer, spoon = mother.find("Doer"), {"proof": "item", "item": mother.room.items[0].id}
    leave = stage({"goal": deed("Pay", target=vic.id), "walks_away": True})
    place = queue.place(doer)
    await see_through(bot, await assign(mother, bot.me, [stage(spoon), leave]))
    assert payroll.budget(doer) == 200 and queue.place(doer) > place
    thank = stage(deed("Thank", target=vic.id))
    await see_through(bot, await assign(mother, bot.me, [stage(spoon), thank]))
    assert payroll.budget(doer) == 190
    await see_through(bot, await assign(mother, bot.me, [stage(spoon)]))
    assert payroll.budget(doer) > 200


CHAPEL = """
[factions.chapel]
name = "Chapel"
headquarters = "north"
aims = { win_over = 2, learn = 1 }
relations = { guard = 0.5, guild = 0 }

[[cast]]
name = "Abbot"
role = "leader"
faction = "chapel"
leader = true
settings = { generator = "arcs" }

[[cast]]
name = "Novice"
role = "member"
faction = "chapel"
settings = { rest = 10 }
"""
BENTHAM = files("overheard_scenarios").joinpath("shipped/bentham.toml").read_text("utf-8")


@pytest.mark.parametrize("town_scenario", [parse_scenario(BENTHAM + CHAPEL, "three")])
async def test_a_third_faction_with_no_powers_has_its_own_friends_and_stories(town):
    cast = {bot.me.name: bot for bot in await town.add_cast()}
    me = cast["Novice"].me

    def has_lived_a_story():
        return any(len(it.stages) > 1 and it.end_reason == "proved" for it in me.quests)

    await town.until(has_lived_a_story, 1800)
    assert not me.powers and not any(it.end_reason == "abandoned" for it in me.quests)

    def regard(name, other):
        opinions, person = cast[name].kb.opinions, cast[name].me.find(other)
        return opinions.is_ally(person) - opinions.is_enemy(person)

    leaders = ("Abbot", "Captain Ashgrove", "Mother Quill")
    assert [regard("Novice", it) for it in leaders] == [1, 1, 0]
    assert [regard("Ingrid Vane", it) for it in leaders] == [-1, 1, -1]
    assert [regard("Lamplighter Pym", it) for it in leaders] == [-1, 1, -1]
    assert [regard("Widow Larkin", it) for it in leaders] == [0, 0, 0]
