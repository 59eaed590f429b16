"""Giving and taking quests, and turning them in. `quest_work.py` does them."""

from typing import Any

from overheard_bots.behaviours.branch_choice import say_why
from overheard_bots.behaviours.proofs import own_proof, wording_of_proof
from overheard_bots.behaviours.talk import Approach, Report
from overheard_bots.context import BotContext
from overheard_bots.machines import Act, Behaviour, StateResult, Wait
from overheard_bots.quests import Proposal
from overheard_client import Fact, Person, Quest

_CROWD = 12


def own_quest(bot: BotContext) -> Quest | None:
    """The quest that the bot has taken, or else one that it would."""
    mine = [quest for quest in bot.me.open_quests if quest.receiver == bot.me]
    taken = [quest for quest in mine if quest.status == "active"]
    return next(iter(taken or filter(bot.manners.would_work_for, mine)), None)


def stage_began(quest: Quest) -> float:
    """When the work in hand was set."""
    return (quest.stages[-1].began if quest.stages else None) or quest.offered


class SeekQuest(Behaviour):
    """Report to somebody, and take the quest that they offer."""

    chart = {
        "report": {"done": "wait"},
        "wait": {"done": "accept"},
        "accept": {},
    }

    def __init__(self, giver: Person) -> None:
        self.giver = giver

    def report(self) -> StateResult:
        return Report(self.giver)

    def wait(self) -> StateResult:
        return Wait(lambda: own_quest(self.bot), 8)

    def accept(self) -> StateResult:
        quest = own_quest(self.bot)
        return Act(self.me.accept_quest, quest) if quest and quest.status == "offered" else "done"


class OfferHelp(SeekQuest):
    """Stop by somebody and say nothing, in case they have a favour to ask."""

    def report(self) -> StateResult:
        return Approach(self.giver, patience=6, wait=4)

    def wait(self) -> StateResult:
        return Wait(lambda: own_quest(self.bot), 4)


class TurnIn(Behaviour):
    """Take the proof to the giver, along with any news and, for an officer, seized goods."""

    chart = {
        "say_why": {"done": "approach", "failed": "approach", "walked_away": "done"},
        "approach": {"done": "report"},
        "report": {"done": "hand_in"},
        "hand_in": {"done": "hand_over"},
        "hand_over": {"done": "hand_over", "nothing": "part", "failed": "part"},
        "part": {"failed": "done"},
    }

    def __init__(self, quest: Quest) -> None:
        self.quest = quest

    def say_why(self) -> StateResult:
        if self.quest.end_reason == "walked_away":
            return "walked_away"
        return say_why(self.bot, self.quest)

    def approach(self) -> StateResult:
        return Approach(self.quest.giver)

    def report(self) -> StateResult:
        """With a crowd waiting, its turn may be too short for both the news and the proof."""
        return "done" if len(self.me.room.people) > _CROWD else Report(self.quest.giver)

    def hand_in(self) -> StateResult:
        quest, proof = self.quest, own_proof(self.bot, self.quest)
        if not isinstance(proof, Fact):
            return Act(self.me.turn_in, quest, proof) if proof else "failed"
        hide, alter = wording_of_proof(self.bot, proof, quest)
        return Act(self.me.turn_in, quest, proof, hide, alter=alter)

    def hand_over(self) -> StateResult:
        me, giver = self.me, self.quest.giver
        if me.inventory and "confiscate" in me.powers and giver.leader:
            return Act(me.give, giver, me.inventory[0])
        return "nothing"

    def part(self) -> StateResult:
        return Act(self.me.leave)


class GiveQuest(Behaviour):
    """Offer somebody a quest. `generator` is stored with it, for the analysis."""

    chart = {"approach": {"done": "offer"}, "offer": {}}

    def __init__(self, person: Person, proposal: Proposal, generator: str = "manual") -> None:
        self.person, self.proposal, self.generator = person, proposal, generator

    def approach(self) -> StateResult:
        return "done" if self.me.talking_to(self.person) else Approach(self.person)

    def offer(self) -> StateResult:
        # The server tells what a quest cites in full, so it must cite nothing with a secret in it.
        reason, withheld = self.proposal.reason, self.bot.manners.withheld
        terms: dict[str, Any] = vars(self.proposal) | {
            "reason": None if reason and withheld(reason, self.person) else reason,
            "leads": [lead for lead in self.proposal.leads if not withheld(lead, self.person)],
        }
        return Act(
            self.me.offer_quest, self.person, generator=self.generator, at_once=True, **terms
        )
