"""The cast keep what matters to them, and let the rest go."""

import asyncio

import pytest

from benchmarks.fleet_memory import NOT_THEIRS
from overheard_bots.roles.cast_member import Townsperson
from overheard_client import Item, things
from overheard_lab.object_sizes import deep_size
from overheard_server.world.views.viewer import INTRODUCED
from tests.bots.story_town import rob
from tests.support.towns import crossroads, take, talk, walk

MEMORY = 600


class Listener(Townsperson):
    takes_quests = True


@pytest.fixture
def town_scenario():
    return crossroads(lies=True, joins_per_minute=0, starting_gold=1000)


async def in_market(town):
    bot = await town.add(Listener, "Pike", "guard", memory=MEMORY, tolerance=80_000)
    ada, sly = await town.join("Ada", "guard"), await town.join("Sly", "guild")
    for agent in (bot.me, ada, sly):
        await walk(agent, "Square", "Market")
    return bot, ada, sly


async def pace(agent, seconds):
    for _ in range(seconds // 30):
        await walk(agent, "Square", "Market")
        await asyncio.sleep(30)


async def tell(teller, listener, fact):
    await talk(teller, listener)
    await teller.tell(fact)
    await teller.leave()


async def busy_minute(me, ada, sly):
    """With a new pile of gold, a quest that ends, a favour, and a story of what went on outside."""
    await ada.drop(gold=1)
    await ada.pickup(next(it for it in ada.room.items if it.sort == "gold"))
    await walk(ada, "Square", "Watch House", "Square", "Market")
    await talk(ada, me)
    await ada.tell(ada.facts.of("Move").where(room=ada.find("Watch House")).newest())
    await ada.pay(me, 1)
    quest = await ada.offer_quest(me, "Fetch", {"proof": "item", "item": ada.find("ruby")}, gold=1)
    await ada.withdraw_quest(quest)
    await ada.leave()
    await pace(sly, 60)


@pytest.mark.parametrize("leaks", [False, True])
async def test_memory_levels_off_and_a_planted_leak_is_found(town, leaks):
    bot, ada, sly = await in_market(town)
    if leaks:
        bot.hoard = []
        bot.me.on("quest", bot.hoard.append)
    sizes = []
    for _ in range(2):
        for _ in range(45):
            await busy_minute(bot.me, ada, sly)
        sizes.append(deep_size([bot], NOT_THEIRS))
    assert (sizes[1] - sizes[0] > 20_000) == leaks, sizes


async def test_moves_go_first_and_an_open_crime_and_a_grudge_stay(town):
    bot, ada, sly = await in_market(town)
    me = bot.me
    await ada.drop(await take(ada, "ruby"))
    await take(me, "ruby")
    theft, drop = await rob(sly, me), me.facts.of("Drop").newest()
    move = me.facts.of("Move").where(agent=ada).newest()
    await pace(ada, MEMORY // 2)
    assert me.facts.get(drop.id) and not me.facts.get(move.id)
    await pace(ada, MEMORY)
    assert not me.facts.get(drop.id)
    assert [(who, it.id) for who, it in bot.kb.cases.unpunished()] == [(sly, theft.id)]
    assert bot.kb.opinions.why(sly).id == theft.id and me.facts.get(theft.id)
    assert await me.recall() and me.facts.get(move.id)


async def test_a_flood_takes_the_moves_and_leaves_older_deeds(town):
    bot, ada, _ = await in_market(town)
    await bot.me.recall(30)
    await ada.drop(await take(ada, "ruby"))
    pickup = bot.me.facts.of("Pickup").newest()
    for _ in range(80):
        await walk(ada, "Square", "Market")
    assert bot.me.now < MEMORY / 3
    assert len(bot.me.facts) <= 30 and bot.me.facts.get(pickup.id)


async def test_a_forgotten_favour_that_comes_up_again_counts_once(town):
    bot, ada, sly = await in_market(town)
    await talk(ada, bot.me)
    for _ in range(2):
        await ada.pay(bot.me, 1)
    await ada.leave()
    first = next(iter(ada.facts.of("Pay")))
    await pace(sly, MEMORY + 120)
    opinion = bot.kb.opinions.of(ada)
    assert opinion > 1 and not bot.me.facts.get(first.id)
    await tell(ada, bot.me, first)
    assert bot.me.facts.get(first.id) and bot.kb.opinions.of(ada) == opinion


async def test_a_mirror_keeps_what_is_cited_and_can_still_name_a_forgotten_item(town):
    ada, bob = await town.join("Ada", "guard"), await town.join("Bob", "guard")
    for _ in range(3):
        await ada.drop(gold=1)
        await ada.pickup(ada.room.items[0])
    first, second, _ = bob.facts.of("Pickup")
    pile, words = first.item, str(first)
    await tell(ada, bob, second.id)
    bob.forget(bob.facts.filter(lambda it: it.predicate != "Tell"))
    assert [it.id for it in bob.facts.of("Pickup")] == [second.id]
    assert pile not in bob.heard_of(Item)
    await tell(ada, bob, first.id)
    assert str(bob.facts.where(item=pile).of("Pickup").newest()) == words
    assert things.ITEMS_PUT_AWAY >= 3 * INTRODUCED


async def test_nobody_has_an_alibi_for_a_time_whose_moves_are_forgotten(town):
    bot, ada, sly = await in_market(town)
    me = bot.me
    await take(sly, "ruby")
    await asyncio.sleep(5)
    when = me.now
    story = await ada.invent("TrySteal", time=when, agent=sly, target=ada, room=ada.find("Square"))
    await tell(ada, me, story)
    assert me.facts.alibis(me.facts.get(story.id))
    me.forget(me.facts.of("Move", "Converse"))
    assert not me.facts.alibis(me.facts.get(story.id))


async def test_a_forgotten_quest_does_not_end_again_at_a_rejoin(town):
    ada, bob = await town.join("Ada", "guard"), await town.join("Bob", "guard")
    await talk(ada, bob)
    goal = {"proof": "news", "patterns": [{"predicates": ["Steal"]}]}
    quest = await ada.offer_quest(bob, "News", goal, gold=1)
    ada.forget(quests=ada.quests)
    assert ada.quests == [quest]
    await ada.withdraw_quest(quest)
    ada.forget(quests=ada.quests)
    assert await town.join("Ada") is ada and not ada.quests
