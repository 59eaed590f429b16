"""How the cast treats people, and how its opinions show."""

import asyncio

import pytest

from overheard_client import MASKED
from tests.support.towns import crossroads, take, walk

CAST = """
[[cast]]
name = "Pedlar"
role = "merchant"
room = "square"
carries = ["ruby", "cake"]
settings = { round = [{ hour = 0, room = "Square" }], grudge = -20, news_price = 4, loyalty = 5 }

[[cast]]
name = "Fence"
role = "fence"
room = "square"
gold = 100
powers = ["fence"]
settings = { round = [{ hour = 0, room = "Square" }] }
"""


@pytest.fixture
def town_scenario():
    return crossroads(CAST, starting_gold=200)


async def customer(town, bot, name="Ada", faction="guild"):
    agent = await town.join(name, faction)
    agent.heard = []
    agent.on("speech", lambda speech: agent.heard.append(speech.text))
    await walk(agent, "Square")
    await greet(agent, bot)
    return agent


async def greet(agent, bot):
    await agent.converse(bot.me)
    assert await agent.until(lambda: agent.talking_to(bot.me), 2)


async def quote(agent, bot, item):
    await agent.trade_with(bot.me)
    assert await agent.until(lambda: agent.trade, 3)
    await agent.trade_request([item])
    assert await agent.until(lambda: agent.trade.theirs.wants_gold, 3)
    return agent.trade.theirs.wants_gold


async def wares_seen(agent):
    assert await agent.until(lambda: agent.facts.of("ShowPossession"), 3)
    await asyncio.sleep(1)
    return agent.facts.of("ShowPossession").newest().item


async def test_a_merchant_sells_for_its_price_and_not_for_less(town):
    [pedlar] = await town.add_cast("Pedlar")
    ada = await customer(town, pedlar)
    ware = await wares_seen(ada)
    price = await quote(ada, pedlar, ware)
    assert price == ware.value * 1.5 and f"{price} gold" in ada.heard[-1]
    await ada.trade_offer(gold=price - 1)
    await ada.trade_ready()
    assert not await ada.until(lambda: ada.inventory, 10)
    await ada.trade_offer(gold=price)
    await ada.trade_ready()
    assert await ada.until(lambda: ada.inventory == [ware], 3)


async def test_friends_pay_less_and_are_told_why(town):
    [pedlar] = await town.add_cast("Pedlar")
    ada = await customer(town, pedlar)
    ware = await wares_seen(ada)
    for _ in range(4):
        await ada.pay(pedlar.me, 1)
    assert await quote(ada, pedlar, ware) == ware.value
    await ada.say("Why so kind?")
    assert await ada.until(lambda: ada.facts.of("Tell").where(agent=pedlar.me), 2)
    assert "you paid me 1 gold in the Square" in ada.heard[-1]
    assert ada.facts.of("Tell").newest().fact.predicate == "Pay"


async def test_a_robbed_merchant_informs_and_will_not_talk_to_the_thief(town):
    pedlar, captain = await town.add_cast("Pedlar", "Captain")
    bob = await customer(town, pedlar, "Bob")
    await bob.leave()
    await bob.steal(pedlar.me)
    await asyncio.sleep(1)
    await bob.steal(pedlar.me)
    await bob.converse(pedlar.me)
    assert await bob.until(
        lambda: any("I know that you stole" in h or "Not since you" in h for h in bob.heard), 3
    )
    assert not bob.conversation
    await town.until(lambda: captain.me.facts.of("Steal").where(agent=bob).hearsay())


async def test_an_answer_is_sold_with_a_friends_name_kept_back(town):
    [pedlar] = await town.add_cast("Pedlar")
    cy = await town.join("Cy", "guard")
    await walk(cy, "Square")
    await take(cy, "tin spoon")
    bob = await customer(town, pedlar, "Bob")
    for _ in range(4):
        await bob.pay(pedlar.me, 1)
    await bob.leave()
    await bob.steal(cy)

    ada = await customer(town, pedlar, "Ada", "guard")
    await ada.ask({"predicates": ["Steal"], "wanted": ["agent", "item"]})
    assert await ada.until(lambda: ada.conversation.traders, 3)
    await ada.trade_with(pedlar.me)
    assert await ada.until(lambda: ada.trade.theirs.wants_gold == 4, 3)
    assert [answer["fills"] for answer in ada.trade.theirs.answers] == [["item"]]
    await ada.trade_offer(gold=4)
    await ada.trade_ready()
    assert await ada.until(lambda: ada.facts.of("Steal"), 3)
    assert ada.facts.of("Steal").newest().agent is MASKED


async def test_a_fence_buys_and_the_goods_leave_town(town):
    [fence] = await town.add_cast("Fence")
    bob = await town.join("Bob", "guild")
    await walk(bob, "Square", "Market")
    ruby = await take(bob, "ruby")
    await walk(bob, "Square")
    await greet(bob, fence)
    await bob.trade_with(fence.me)
    assert await bob.until(lambda: bob.trade, 3)
    await bob.trade_offer([ruby])
    assert await bob.until(lambda: bob.trade.theirs.ready, 3)
    await bob.trade_ready()
    assert bob.gold == 230
    await bob.leave()
    assert await bob.until(lambda: bob.facts.of("Dispose").where(item=ruby), 30)


async def test_a_bot_joins_in_though_it_is_talking_to_another(town):
    [pedlar] = await town.add_cast("Pedlar")
    first = await customer(town, pedlar)
    second = await customer(town, pedlar, "Bob")
    assert first.talking_to(second)


async def test_small_talk_gets_a_reply(town):
    [fence] = await town.add_cast("Fence")
    ada = await customer(town, fence)
    await asyncio.sleep(1)
    await ada.say("nice weather")
    assert await ada.until(lambda: "Ask" in ada.heard[-1], 2)
