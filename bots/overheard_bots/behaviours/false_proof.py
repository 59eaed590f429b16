"""Making up the proof of a quest, in order to be paid for it."""

from typing import Any

from overheard_bots.context import BotContext
from overheard_bots.knowledge.stories import Story
from overheard_bots.motives import why_that_name
from overheard_client import Fact, Person, Quest

_GAIN = 0.7
# What it gave up on, for each deed that it can claim.
_SHIRKED = {
    "Arrest": "I was sent to arrest {target}, and never laid a hand on them",
    "Assault": "I was sent to beat {target}, and never laid a hand on them",
    "Gave": "I was sent to take {item} to {target}, and never did",
    "Tell": "I was sent with a message for {target}, and never delivered it",
}


def is_tempted(bot: BotContext, quest: Quest) -> bool:
    """Whether it would lie about this quest, should the work turn out to be hard."""
    if not bot.me.about.get("lies") or not (_unsolved_crime(bot, quest) or _deed(quest)):
        return False
    return bot.motives.dares(bot.motives.dice("quest", quest.offered), _GAIN)


async def make_up_proof(bot: BotContext, quest: Quest) -> bool:
    """Returns whether it could think of anything."""
    pay = f"{quest.giver.mention} was paying {quest.gold} gold"
    stake = f" {bot.settings.stake}" if bot.settings.stake else ""
    if crime := _unsolved_crime(bot, quest):
        guess = bot.motives.likely_name(crime, bot.motives.dice("name", crime.time))
        if guess is None:
            return False
        story = Story(crime.id, "name", "quest", guess.person.id)
        why = f"{pay} for a name, and I had found none.{stake} {why_that_name(guess)}"
    elif deed := await _invent_deed(bot, quest):
        story = Story(deed.id, "invention", "quest")
        names = {term: getattr(deed[term], "mention", "") for term in ("target", "item")}
        why = f"{_SHIRKED[deed.predicate].format(**names)}, but {pay}.{stake}"
    else:
        return False
    bot.kb.stories.adopt(story)
    await bot.kb.stories.record(story, why)
    return True


def _unsolved_crime(bot: BotContext, quest: Quest) -> Fact | None:
    if quest.goal["proof"] != "news":
        return None
    pattern = quest.goal["patterns"][0]
    crime = bot.me.facts.get(pattern.get("fact", ""))
    is_open = crime and not crime.agent and not bot.kb.stories.has_lied_about(crime)
    return crime if is_open and pattern.get("wanted") == ["agent"] else None


def _deed(quest: Quest) -> str | None:
    if quest.goal["proof"] != "deed":
        return None
    predicate = next(iter(quest.goal["patterns"][0].get("predicates", ())), None)
    return predicate if predicate in _SHIRKED else None


async def _invent_deed(bot: BotContext, quest: Quest) -> Fact | None:
    """It is said to have happened where the bot is, unless the giver is there to know better."""
    me, predicate = bot.me, _deed(quest)
    if predicate is None or quest.giver in me.room.people:
        return None
    terms: dict[str, Any] = {**quest.goal["patterns"][0].get("terms", {})}
    target = me.find(terms.get("target", ""), Person)
    if target is None or target in me.room.people:
        return None
    reason = quest.reason
    if predicate in ("Arrest", "Assault") and reason and not bot.manners.withheld(reason, target):
        terms["fact"] = reason
    return await me.invent(predicate, **terms | {"agent": me, "room": me.room})
