"""Making up the proof of a quest, in order to be paid for it."""

from typing import Any

from overheard_bots.behaviours.tasks import Task
from overheard_bots.context import BotContext
from overheard_bots.knowledge.stories import Story
from overheard_bots.motives import why_that_name
from overheard_client import Fact, Person

_GAIN = 0.7
# What it gave up on, for each deed that it can claim.
_SHIRKED = {
    "Arrest": "I was sent to arrest {target}, and never laid a hand on them",
    "Assault": "I was sent to beat {target}, and never laid a hand on them",
    "Gave": "I was sent to take {item} to {target}, and never did",
    "Tell": "I was sent with a message for {target}, and never delivered it",
}


def is_tempted(bot: BotContext, task: Task) -> bool:
    """Whether it would lie about this goal, should the work turn out to be hard.

    Only a quest's last goal is ever told, so only that is worth a lie.
    """
    if task.branch and task.branch.ending != "turn_in":
        return False
    if not bot.me.about.get("lies") or not (_unsolved_crime(bot, task) or _deed(task)):
        return False
    return bot.motives.dares(bot.motives.dice("quest", task.quest.offered), _GAIN)


async def make_up_proof(bot: BotContext, task: Task) -> bool:
    """Returns whether it could think of anything."""
    pay = f"{task.quest.giver.mention} was paying {(task.branch or task.quest).gold} gold"
    stake = f" {bot.settings.stake}" if bot.settings.stake else ""
    if task.needs_false_name() and (crime := task.fact) and bot.me.about.get("lies"):
        others = bot.motives.scapegoats(crime, bot.motives.dice("name", crime.time))
        guess = next((it for it in others if it.person not in task.excluded("agent")), None)
        if guess is None:
            return False
        story = Story(crime.id, "name", "quest", guess.person.id)
        why = f"{pay} for a name, and I kept the true one back.{stake} {why_that_name(guess)}"
    elif crime := _unsolved_crime(bot, task):
        guess = bot.motives.likely_name(crime, bot.motives.dice("name", crime.time))
        if guess is None:
            return False
        story = Story(crime.id, "name", "quest", guess.person.id)
        why = f"{pay} for a name, and I had found none.{stake} {why_that_name(guess)}"
    elif deed := await _invent_deed(bot, task):
        story = Story(deed.id, "invention", "quest")
        names = {term: getattr(deed[term], "mention", "") for term in ("target", "item")}
        why = f"{_SHIRKED[deed.predicate].format(**names)}, but {pay}.{stake}"
    else:
        return False
    bot.kb.stories.adopt(story)
    await bot.kb.stories.record(story, why)
    return True


def _unsolved_crime(bot: BotContext, task: Task) -> Fact | None:
    if task.goal["proof"] != "news":
        return None
    pattern = task.pattern
    crime = bot.me.facts.get(pattern.get("fact", ""))
    is_open = crime and not crime.agent and not bot.kb.stories.has_lied_about(crime)
    return crime if is_open and pattern.get("wanted") == ["agent"] else None


def _deed(task: Task) -> str | None:
    return task.deed if task.deed in _SHIRKED else None


async def _invent_deed(bot: BotContext, task: Task) -> Fact | None:
    """It is said to have happened where the bot is, unless the giver is there to know better."""
    me, predicate = bot.me, _deed(task)
    if predicate is None or task.quest.giver in me.room.people:
        return None
    terms: dict[str, Any] = {**task.pattern.get("terms", {})}
    target = me.find(terms.get("target", ""), Person)
    if target is None or target in me.room.people:
        return None
    reason = task.quest.reason
    if predicate in ("Arrest", "Assault") and reason and not bot.manners.withheld(reason, target):
        terms["fact"] = task.fact or reason if task.branch else reason
    return await me.invent(predicate, **terms | {"agent": me, "room": me.room})
