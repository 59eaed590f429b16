"""Choosing a branch by character: by what its goal would do to whom, and what it pays."""

from random import Random

from overheard_bots.behaviours.deeds import IMPOSSIBLE, evidence_against, next_step
from overheard_bots.behaviours.tasks import Task
from overheard_bots.context import BotContext
from overheard_bots.machines import Act, StateResult
from overheard_client import Account, Item, Person, Quest

# How hard each deed is on its target, or how kind, for a bot whose `ratings` do not say.
_USUAL = {"Arrest": -8, "Assault": -10, "Confiscate": -4, "Interrogate": -2, "Steal": -4}
_USUAL |= {"Accuse": -4, "Gave": 3, "Pay": 1, "Thank": 1}
# A mood moves each branch's appeal by about this much.
_MOOD = 0.4
_PER_SETBACK = 0.6
# What it is worth to lay a crime on somebody with whom it has a feud.
_FRAMING = 0.9
# Cheating a giver attracts it below the first honesty, and appals it above the second.
_VENAL, _UPRIGHT = 0.35, 0.8
# Below this mercy, doing harm is an attraction in itself.
_HARSH = 0.35
# What a fence pays, as a share of the value, and what it hopes that silence will fetch.
_FENCED, _HUSH_MONEY = 0.6, 8
# Gold on the spot, with no more work and no walk home, counts this many times.
_IN_THE_HAND = 2


def current_task(bot: BotContext, quest: Quest) -> Task:
    """What to work towards, or to turn in. A choice is made once, unless it comes to nothing."""
    if not quest.stages:
        return Task(bot.me, quest)
    stage = quest.stages[-1]
    if stage.taken or not stage.is_choice:
        return Task(bot.me, quest, stage.taken or stage.branches[0])
    intention = bot.kb.intentions.at(quest)
    if intention.branch is None:
        intention.branch, intention.why = _choose(bot, quest)
    return Task(bot.me, quest, stage.branches[intention.branch])


def say_why(bot: BotContext, quest: Quest) -> StateResult:
    """Once for each choice, and naming nobody, since the room is listening."""
    if not (quest.stage and quest.stage.is_choice):
        return "done"
    current_task(bot, quest)
    intention = bot.kb.intentions.at(quest)
    why, intention.why = intention.why, None
    return Act(bot.say, f"chose_{why}") if why and not intention.setbacks else "done"


def note_setback(bot: BotContext, quest: Quest) -> None:
    intention = bot.kb.intentions.at(quest)
    if (branch := intention.branch) is not None:
        intention.setbacks[branch] = intention.setbacks.get(branch, 0) + 1
        intention.branch = None


def _choose(bot: BotContext, quest: Quest) -> tuple[int, str | None]:
    """The branch, and the motive that most sets it apart. A restart leaves the mood as it was."""
    tasks = [Task(bot.me, quest, branch) for branch in quest.stages[-1].branches]
    mood = Random(f"{bot.me.name} {quest.offered} {len(quest.stages)}")
    setbacks = bot.kb.intentions.at(quest).setbacks
    best_pay = max(1, *(_takings(task) for task in tasks))
    motives = [motives_for(bot, task, best_pay) for task in tasks]
    appeal = [
        sum(its.values()) + mood.gauss(0, _MOOD) - _PER_SETBACK * setbacks.get(position, 0)
        for position, its in enumerate(motives)
    ]
    possible = [position for position, task in enumerate(tasks) if can_do(bot, task)]
    chosen = max(possible or range(len(tasks)), key=appeal.__getitem__)
    others = [motives[position] for position in possible if position != chosen]
    if not others:
        return chosen, None
    lead = {
        name: motives[chosen].get(name, 0) - sum(it.get(name, 0) for it in others) / len(others)
        for its in (motives[chosen], *others)
        for name in its
    }
    return chosen, max(lead, key=lead.__getitem__)


def can_do(bot: BotContext, task: Task) -> bool:
    if task.walks_away and bot.settings.honesty == 1 and _has_honest_way(task):
        return False
    if task.needs_false_name():
        crime = task.fact
        is_free = crime and not bot.kb.stories.has_lied_about(crime)
        return bool(bot.me.about.get("lies") and bot.settings.honesty < 1 and is_free)
    gives_name = task.value("agent") or "agent" in task.pattern.get("wanted", ())
    if "fact" in task.pattern and gives_name and (crime := task.fact):
        return "agent" not in bot.manners.withheld(crime, task.quest.giver)
    return task.goal["proof"] != "deed" or next_step(bot, task) != IMPOSSIBLE


def _has_honest_way(task: Task) -> bool:
    return any(it.ending != "walk_away" for it in task.quest.stages[-1].branches)


def _takings(task: Task) -> float:
    assert task.branch
    if task.walks_away:
        item = task.named("item", Item)
        return _IN_THE_HAND * (item.value * _FENCED if item else _HUSH_MONEY)
    return task.branch.gold - task.gold_needed


def _feeling(bot: BotContext, person: Person) -> float:
    """From -1 to 1, and beyond that for a feud or a bond."""
    if bot.kb.secrets.bond_with(person):
        return 3
    if bot.kb.secrets.feud_with(person):
        return -2
    return max(-1, min(1, bot.kb.opinions.of(person) / 30))


def _effect(bot: BotContext, task: Task) -> tuple[Person | None, float]:
    """Whom it would touch, and how: from -1 for the worst harm to 1 for a kindness."""
    if task.goal["proof"] == "news":
        return task.named("agent", Person), -0.3
    if task.deed == "Tell" and task.fact and (doer := task.fact.agent):
        # To be told of one's own deed is to be spared having it told to others.
        return doer, 0.3 if doer == task.named("target", Person) else -0.5
    rated = {name.lower(): rating for name, rating in bot.settings.ratings.items()}
    rating = rated.get(str(task.deed).lower()) or _USUAL.get(str(task.deed), 0)
    effect = max(rating / 10, -1) if rating < 0 else min(rating / 5, 1)
    return task.named("target", Person), 0 if task.walks_away else effect


def _has_feud_to_serve(bot: BotContext, task: Task) -> bool:
    others = (it for it in bot.kb.whereabouts.people if it not in task.excluded("agent"))
    return any(bot.kb.secrets.feud_with(it) and bot.motives.can_blame(it) for it in others)


def motives_for(bot: BotContext, task: Task, best_pay: float) -> dict[str, float]:
    """What draws the bot to a branch, or puts it off. Each has a line, as `chose_greed`."""
    settings = bot.settings
    person, effect = _effect(bot, task)
    feeling = effect * _feeling(bot, person) * 0.3 if person else 0
    temper = effect * (settings.mercy - _HARSH) * 1.5
    motives = {
        "greed": settings.greed * 1.2 * _takings(task) / best_pay,
        "mercy" if settings.mercy >= _HARSH else "severity": temper,
        "fondness" if feeling * effect > 0 else "spite": feeling,
        "nerve" if settings.nerve >= 0.5 else "caution": -min(effect, 0)
        * (settings.nerve - 0.5)
        / 2,
    }
    if task.walks_away or task.needs_false_name():
        # It speaks of duty when this puts it off, and of gold when it does not.
        betrayal = (_VENAL - settings.honesty) * 1.2
        motives["duty"] = min(betrayal, 0) - max(settings.honesty - _UPRIGHT, 0) * 5
        motives["greed"] += max(betrayal, 0)
    if task.needs_false_name() and _has_feud_to_serve(bot, task):
        motives["spite"] = motives.get("spite", 0) + _FRAMING
    if task.deed == "Arrest" and person:
        evidence = evidence_against(bot, task, person)
        motives["evidence"] = -1 if evidence is None else -0.3 * isinstance(evidence, Account)
    if task.gold_needed > bot.me.gold:
        motives["greed"] -= 0.5
    return motives
