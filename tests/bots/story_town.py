"""A town in which a test plays the leaders and the bystanders, and writes the stories."""

from overheard_bots import Bot
from overheard_bots.behaviours import DoQuest, TurnIn
from tests.support.towns import crossroads, walk

TOWNSFOLK = """
[[cast]]
name = "Vic"
role = "gossip"
room = "square"
carries = ["spoon"]

[[cast]]
name = "Pym"
role = "gossip"
room = "square"
gold = 30

[[cast]]
name = "Silas"
role = "fence"
room = "square"
powers = ["fence"]
gold = 100
"""


def story_town(more="", **rules):
    return crossroads(TOWNSFOLK + more, police_cooldown=0, **rules)


def deed(predicate, **terms):
    return {"proof": "deed", "patterns": [{"predicates": [predicate], "terms": terms}]}


def news(**pattern):
    return {"proof": "news", "patterns": [pattern]}


def stage(*branches, **more):
    """Each branch is a goal, or else a whole branch."""
    return {"branches": [{"goal": it} if "proof" in it else it for it in branches], **more}


async def obliging(town, name, faction=None):
    """Somebody who talks to whoever asks, and does nothing else."""
    agent = await town.join(name, faction)
    agent.on("invite", agent.converse)
    return agent


async def meet(one, other):
    """Unless `other` is obliging, the test answers for it."""
    await one.converse(other)
    if not await one.until(lambda: one.talking_to(other), 0.1):
        await other.converse(one)


async def leader_in_square(town, name):
    leader = await obliging(town, name)
    await walk(leader, "Square")
    return leader


async def member(town, faction, role=Bot, name="Doer", **settings):
    bot = await town.add(role, name, faction, **settings)
    await walk(bot.me, "Square")
    return bot


async def assign(giver, me, stages, **terms):
    await meet(me, giver)
    await giver.offer_quest(me.id, "A story", stages=stages, **{"gold": 10, **terms})
    quest = me.open_quests[-1]
    await me.accept_quest(quest)
    await me.leave()
    return quest


async def see_through(bot, quest):
    assert await DoQuest(quest).within(400).run(bot) == "done", quest.stages
    assert await TurnIn(quest).run(bot) == "done"
    assert quest.status == "completed"


async def rob(thief, victim):
    assert await thief.steal(victim.id)
    return thief.facts.of("Steal").where(agent=thief).newest()


async def confide(teller, listener, fact, hide=()):
    await meet(teller, listener)
    await teller.tell(fact.id, hide)
    await teller.leave()
    return listener.facts.get(fact.id)
