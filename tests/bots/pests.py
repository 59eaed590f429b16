"""Ways for one person, with many characters, to take up a bot's time."""

import asyncio
from contextlib import asynccontextmanager, suppress

from overheard_client import Refused


async def attempt(action):
    with suppress(Refused):
        await action


async def get_in(pest, bot, seconds=1):
    if not pest.talking_to(bot) and pest.invited != bot:
        await attempt(pest.converse(bot))
    return await pest.until(lambda: pest.talking_to(bot), seconds)


async def come_and_go(pest, bot, friends):
    if await get_in(pest, bot):
        await attempt(pest.leave())


async def chatter(pest, bot, friends):
    if await get_in(pest, bot):
        await attempt(pest.ask({}))
        await attempt(pest.tell(pest.facts.of("Converse").newest()))


async def take_and_drop_quests(pest, bot, friends):
    await get_in(pest, bot)
    for quest in pest.open_quests:
        await attempt(pest.accept_quest(quest))
        await attempt(pest.abandon_quest(quest))


async def hold_a_quest(pest, bot, friends):
    await get_in(pest, bot)
    for quest in pest.open_quests:
        if quest.status == "offered":
            await attempt(pest.accept_quest(quest))


async def hold_a_trade(pest, bot, friends):
    if await get_in(pest, bot):
        await attempt(
            pest.trade_request(gold=int(pest.now)) if pest.trade else pest.trade_with(bot)
        )
        await asyncio.sleep(1)


async def offer_quests(pest, bot, friends):
    if await get_in(pest, bot):
        await attempt(pest.offer_quest(bot, "Look", {"proof": "news", "patterns": [{}]}))


async def bring_friends(pest, bot, friends):
    if await get_in(pest, bot):
        for friend in [friend for friend in friends if not friend.conversation][:2]:
            await attempt(friend.converse(pest))
            await attempt(pest.converse(friend))
    elif pest.conversation:
        await attempt(pest.leave())


@asynccontextmanager
async def pestering(pests, bot, way):
    async def keep_on(pest):
        while True:
            await way(pest, pest.find(bot.id), pests)
            await asyncio.sleep(0.2)

    tasks = [asyncio.create_task(keep_on(pest)) for pest in pests]
    try:
        yield
        assert not any(task.done() for task in tasks), "a pest gave up"
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
