"""What a bot has to turn in, and how it would tell it."""

from overheard_bots.behaviours.branch_choice import current_task
from overheard_bots.behaviours.tasks import Task
from overheard_bots.context import BotContext
from overheard_bots.social_rules import Wording
from overheard_client import Fact, Item, Quest
from overheard_client.protocol.matcher import proves
from overheard_client.protocol.patterns import stated


def own_proof(bot: BotContext, quest: Quest) -> Item | Fact | None:
    """Something to turn in. A fact must prove the quest without what is kept from the giver."""
    task = current_task(bot, quest)
    if task.branch and (task.branch.ending != "turn_in" or (task.deed and quest.stage)):
        return None
    proof = bot.me.proof_for(quest, task.branch)
    if task.item or _is_reported_whole(task):
        return proof
    if not (bot.kb.stories or (proof and _is_secret(bot, proof, quest))):
        return proof
    spent = [done.proof for done in bot.me.quests if done.receiver == bot.me]

    def will_do(fact: Fact) -> bool:
        told = bot.manners.in_words(fact, wording_of_proof(bot, fact, quest))
        return fact not in spent and proves(task.goal, told.copy, bot.me.known_items)

    stories = filter(None, map(bot.me.facts.get, bot.kb.stories.naming()))
    real = bot.me.facts.proving(task.goal).filter(will_do).newest()
    return real or next(filter(will_do, stories), None)


def _is_secret(bot: BotContext, proof: Item | Fact, quest: Quest) -> bool:
    return isinstance(proof, Fact) and bool(bot.manners.withheld(proof, quest.giver))


def _is_reported_whole(task: Task) -> bool:
    """A stage's deed cannot be done over, and who talked to whom is nobody's crime."""
    return bool(task.branch and (task.deed or task.pattern.get("predicates") == ["Tell"]))


def wording_of_proof(bot: BotContext, proof: Fact, quest: Quest) -> Wording:
    """Whatever it has told the town, it owns to a deed before whoever ordered it."""
    story = bot.kb.stories.of(proof)
    if story and story.way == "denial" and quest.giver.faction == bot.me.faction:
        return Wording([], {})
    wording, task = bot.manners.wording(proof, quest.giver), current_task(bot, quest)
    if not _is_reported_whole(task):
        return wording
    needed = {"time", *task.pattern.get("wanted", ()), *(term for term, _ in stated(task.pattern))}
    return Wording([term for term in wording.hide if term not in needed], {})
