"""Bots play any goal from stage to stage, and choose a branch by their character."""

import asyncio
from collections import Counter
from random import Random

import pytest

from overheard_bots import Bot
from overheard_bots.behaviours import DoQuest, Tell
from overheard_bots.behaviours.branch_choice import current_task
from overheard_bots.roles import Officer
from overheard_bots.roles.cast_member import Townsperson
from overheard_lab.simulation.town_fixture import open_town
from overheard_scenarios import load_scenario
from tests.bots.story_town import (
    assign,
    confide,
    deed,
    leader_in_square,
    member,
    news,
    obliging,
    rob,
    see_through,
    stage,
    story_town,
)
from tests.support.towns import take, walk


@pytest.fixture
def town_scenario():
    return story_town(lies=True, notice_novice=0)


async def tour(leader):
    """So that it has heard of the Market and what lies there."""
    await walk(leader, "Market", "Square")
    return {name: leader.find(name).id for name in ("ruby", "Market", "Square")}


@pytest.mark.parametrize(
    ("predicate", "terms"),
    [
        ("Gave", {"target": "Vic", "item": "ruby"}),
        ("Pay", {"target": "Vic", "quantity": 7}),
        ("Tell", {"target": "Vic"}),
        ("Ask", {"target": "Vic"}),
        ("Thank", {"target": "Vic"}),
        ("Converse", {"target": "Vic"}),
        ("Steal", {"target": "Vic"}),
        ("Assault", {"target": "Vic"}),
        ("Drop", {"item": "ruby", "room": "Square"}),
        ("Pickup", {"item": "ruby"}),
        ("Move", {"origin": "Market", "room": "Square"}),
        ("ShowPossession", {"item": "ruby"}),
    ],
)
async def test_it_does_each_deed_and_goes_on_to_the_next_stage(town, predicate, terms):
    mother, vic = await leader_in_square(town, "Mother"), await obliging(town, "Vic")
    ids = await tour(mother) | {"Vic": vic.id}
    bot = await member(town, "guild")
    first = deed(predicate, **{term: ids.get(it, it) for term, it in terms.items()})
    quest = await assign(mother, bot.me, [stage(first), stage(deed("Pay", target=mother.id))])
    await see_through(bot, quest)
    assert [it.fact.predicate for it in quest.stages] == [predicate, "Pay"]


async def test_it_picks_up_anything_lawful_and_gives_that_away(town):
    mother, vic = await leader_in_square(town, "Mother"), await obliging(town, "Vic")
    await vic.drop(gold=1)
    await take(vic, "tin spoon")
    bot = await member(town, "guild")
    lawful = {"proof": "deed", "patterns": [{"predicates": ["Pickup"], "contraband": False}]}
    find = stage({"goal": lawful, "finds": {"it": "item"}})
    quest = await assign(mother, bot.me, [find, stage(deed("Gave", target=vic.id, item="$it"))])
    await see_through(bot, quest)
    assert quest.proof.item.name == "ruby"


async def test_it_fetches_what_it_is_to_dispose_of(town):
    mother, silas = await leader_in_square(town, "Mother"), await town.add(Bot, "Silas")
    goal = deed("Dispose", item=(await tour(mother))["ruby"])
    await see_through(silas, await assign(mother, silas.me, [stage(goal)]))


async def test_an_officer_finds_a_name_and_uses_it_in_later_stages(town):
    captain, vic = await leader_in_square(town, "Captain"), await obliging(town, "Vic")
    await walk(captain, "Watch House")
    bob = await obliging(town, "Bob", "guild")
    await walk(bob, "Square")
    theft = await rob(bob, vic)
    pym = await town.add(Townsperson, "Pym")
    pym.me.on("invite", pym.me.converse)
    await confide(bob, pym.me, theft)
    await walk(captain, "Square")
    unsolved = await confide(vic, captain, theft)
    assert not unsolved.agent
    bot = await member(town, "guard")
    find = {"goal": news(fact=theft.id, wanted=["agent"]), "finds": {"thief": "agent"}}
    deeds = [deed(it, target="$thief") for it in ("Confiscate", "Interrogate", "Arrest")]
    quest = await assign(captain, bot.me, [stage(find), *map(stage, deeds)], reason=unsolved)
    await see_through(bot, quest)
    assert bob.facts.of("Arrest").where(target=bob)


async def test_it_accuses_whoever_told_it_the_story(town):
    mother, vic = await leader_in_square(town, "Mother"), await obliging(town, "Vic")
    bot = await member(town, "guild")
    tale = await vic.invent("TrySteal", time=0, agent=mother.id, target=vic, room=vic.room)
    for listener in (mother, bot.me):
        await confide(vic, listener, tale)
    goal = deed("Accuse", target=vic.id, fact=tale.id)
    await see_through(bot, await assign(mother, bot.me, [stage(goal)], reason=tale.id))


def test_it_works_out_a_towns_own_action(repository, tmp_path, monkeypatch):
    async def wish(town):
        ann, bot = await obliging(town, "Ann"), await town.add(Bot)
        goal = deed("Wish", target=ann.id, blessing="riches")
        await see_through(bot, await assign(ann, bot.me, [stage(goal)], gold=1))

    monkeypatch.syspath_prepend(folder := repository / "examples/wishing_well")
    with open_town(load_scenario(folder / "scenario.toml"), tmp_path) as town:
        town.run(wish(town))


async def test_it_shadows_somebody_until_they_tell_somebody_something(town):
    mother, vic = await leader_in_square(town, "Mother"), await obliging(town, "Vic")
    pym, bot = await obliging(town, "Pym"), await member(town, "guild")
    telling = news(predicates=["Tell"], terms={"agent": vic.id})
    watch = stage({"goal": telling, "finds": {"friend": "target"}})
    quest = await assign(mother, bot.me, [watch, stage(deed("Pay", target="$friend"))])
    work = asyncio.ensure_future(see_through(bot, quest))
    for agent in (vic, pym):
        await walk(agent, "Market")
    await asyncio.sleep(60)
    await confide(vic, pym, vic.facts.of("Move").newest())
    await work
    assert pym.gold == 31


async def test_it_waits_in_a_room_to_see_who_comes(town):
    mother, vic = await leader_in_square(town, "Mother"), await obliging(town, "Vic")
    market, bot = (await tour(mother))["Market"], await member(town, "guild")
    coming = news(
        predicates=["Move"], terms={"room": market}, none_of={"agent": [mother.id, bot.me.id]}
    )
    work = asyncio.ensure_future(see_through(bot, await assign(mother, bot.me, [stage(coming)])))
    await asyncio.sleep(100)
    assert bot.me.room.name == "Market"
    await walk(vic, "Market")
    await work


async def test_it_drops_its_work_when_a_twist_opens_another_stage(town):
    mother, vic = await leader_in_square(town, "Mother"), await obliging(town, "Vic")
    bot = await member(town, "guild")
    never = stage(news(predicates=["Assault"]), twists=[{"text": "Cold.", "after": 20, "next": 1}])
    quest = await assign(mother, bot.me, [never, stage(deed("Pay", target=vic.id))])
    await see_through(bot, quest)
    assert quest.stages[1].fact.time < quest.stages[1].began + 15


async def test_it_gives_up_a_stage_that_it_has_no_power_to_do(town):
    mother, vic = await leader_in_square(town, "Mother"), await obliging(town, "Vic")
    bot = await member(town, "guild")
    quest = await assign(mother, bot.me, [stage(deed("Arrest", target=vic.id))])
    assert await DoQuest(quest).run(bot) == "failed"
    assert quest.end_reason == "abandoned"


def carrot_or_stick(person):
    pay = {"goal": deed("Pay", target=person.id), "name": "carrot", "next": None}
    return stage({"goal": deed("Assault", target=person.id), "name": "stick", "next": None}, pay)


async def leanings(giver, me, stages, *characters):
    """For each character, how often it would take each branch, and the same after a restart."""
    counts = [Counter() for _ in characters]
    for _ in range(20):
        await asyncio.sleep(5)
        quest = await assign(giver, me, stages)
        for count, settings in zip(counts, characters, strict=True):
            restarts = (Bot(me, settings, Random(seed)) for seed in range(2))
            [name] = {current_task(bot, quest).branch.name for bot in restarts}
            count[name] += 1
        await giver.withdraw_quest(quest.id)
    return counts


async def test_character_decides_between_the_carrot_and_the_stick(town):
    mother, vic = await leader_in_square(town, "Mother"), await obliging(town, "Vic")
    me = (await member(town, "guild")).me
    hard, soft, torn, fond = await leanings(
        mother,
        me,
        [carrot_or_stick(vic)],
        {"mercy": 0, "nerve": 1},
        {"mercy": 1, "nerve": 0},
        {},
        {"mercy": 0.4, "protects": {"Vic": "Vic is my brother."}},
    )
    assert min(hard["stick"], soft["carrot"], fond["carrot"]) >= 16
    assert min(torn["stick"], torn["carrot"]) >= 4


async def test_the_venal_walk_away_and_the_honest_never_do(town):
    mother, silas = await leader_in_square(town, "Mother"), await obliging(town, "Silas")
    ruby, me = (await tour(mother))["ruby"], (await member(town, "guild")).me
    sell = {"goal": deed("Gave", target=silas.id, item=ruby), "name": "sold", "walks_away": True}
    choice = stage({"goal": {"proof": "item", "item": ruby}, "name": "brought"}, sell)
    venal, honest = await leanings(
        mother, me, [choice], {"honesty": 0.1, "greed": 1}, {"honesty": 1, "greed": 1}
    )
    assert venal["sold"] >= 16 and honest["brought"] == 20


async def test_it_takes_the_branch_that_it_can_and_says_why_only_if_it_had_a_choice(town):
    captain, vic = await leader_in_square(town, "Captain"), await obliging(town, "Vic")
    mother, said = await leader_in_square(town, "Mother"), []
    vic.on("speech", lambda speech: said.append(speech.text))
    officer = await member(town, "guard", mercy=0)
    quest = await assign(captain, officer.me, [carrot_or_stick(vic)])
    await see_through(officer, quest)
    assert (quest.stages[0].taken.name, said) == ("carrot", [])
    thug = await member(town, "guild", name="Thug", mercy=0, nerve=0.5, greed=0)
    await see_through(thug, await assign(mother, thug.me, [carrot_or_stick(vic)]))
    versions = [thug.voice.catalogue.say(it, {}) for it in thug.voice.versions("chose_severity")]
    assert len(said) == 1 and said[0] in versions


async def known_theft(town, leader, bot):
    vic, bob = await obliging(town, "Vic"), await obliging(town, "Bob", "guild")
    await walk(bob, "Square")
    theft = await rob(bob, vic)
    await confide(bob, bot.me, theft)
    await confide(vic, leader, theft)
    return bob, theft


@pytest.mark.parametrize("honesty", [0, 1])
async def test_a_name_that_is_not_the_true_one_takes_a_liar(town, honesty):
    captain = await leader_in_square(town, "Captain")
    await town.join("Pym")
    bot = await member(town, "guard", honesty=honesty)
    bob, theft = await known_theft(town, captain, bot)
    framing = news(fact=theft.id, none_of={"agent": [bob.id]})
    quest = await assign(captain, bot.me, [stage(framing)], reason=theft.id)
    if honesty:
        assert await DoQuest(quest).within(60).run(bot) == "failed"
        assert not bot.kb.stories
    else:
        await see_through(bot, quest)
        assert captain.facts.get(theft.id).agent.name == "Pym"
        assert "kept the true one back" in bot.me.notes["lie"]


async def test_talk_does_not_take_a_branch_that_was_not_chosen(town):
    captain = await leader_in_square(town, "Captain")
    bot = await member(town, "guard", Townsperson, honesty=1)
    bot.takes_quests = True
    bob, theft = await known_theft(town, captain, bot)
    hush = {"goal": deed("Tell", target=bob.id, fact=theft.id), "walks_away": True}
    choice = stage(deed("Arrest", target=bob.id), hush)
    quest = await assign(captain, bot.me, [choice], reason=theft.id)
    await Tell(bot.me.find("Bob"), [quest.reason]).run(bot)
    await bob.ask({"predicates": ["Steal"]})
    await asyncio.sleep(3)
    assert quest.stage
    await see_through(bot, quest)
    assert quest.stages[0].fact.predicate == "Arrest"


async def test_a_member_does_not_sell_what_a_later_stage_needs(town):
    mother, vic = await leader_in_square(town, "Mother"), await obliging(town, "Vic")
    ruby = (await tour(mother))["ruby"]
    await town.add_cast("Silas")
    me = await town.join("Doer", "guild")
    await walk(me, "Square", "Market")
    await take(me, "ruby")
    await walk(me, "Square")
    wait = stage(news(predicates=["Assault"]), twists=[{"text": "So.", "after": 400, "next": 2}])
    give = stage(deed("Gave", target=vic.id, item=ruby))
    quest = await assign(mother, me, [stage({"proof": "item", "item": ruby}), wait, give])
    playing = asyncio.ensure_future(Officer(me, {"fence": "Silas"}, Random(0)).run())
    # A caller makes it stop and think what to do next.
    await asyncio.sleep(260)
    await town.until(lambda: me in vic.room.people)
    await vic.converse(me.id)
    await town.until(lambda: not quest.open, 400)
    playing.cancel()
    assert quest.end_reason == "proved" and not me.facts.of("Gave").about(me.find("Silas"))


@pytest.mark.parametrize(("patrons", "status"), [([], "declined"), (["Ada"], "active")])
async def test_it_takes_no_story_from_a_player(town, patrons, status):
    ada = await town.join("Ada", "guild")
    bot = await town.add(Officer, "Doer", "guild", patrons=patrons, rest=1000)
    await ada.converse(bot.me.id)
    await town.until(lambda: ada.conversation)
    stages = [stage(deed("Thank", target=ada.id))]
    quest = await ada.offer_quest(bot.me.id, "Pry", stages=stages, gold=9)
    await ada.leave()
    await town.until(lambda: quest.status != "offered")
    assert quest.status == status
