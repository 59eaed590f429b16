"""Giving and taking quests, doing them and turning them in."""

from typing import Any

from overheard_bots.behaviours.branch_choice import can_do, current_task, note_setback
from overheard_bots.behaviours.deeds import next_step
from overheard_bots.behaviours.false_proof import is_tempted, make_up_proof
from overheard_bots.behaviours.finding_out import find_out
from overheard_bots.behaviours.goods import Fetch
from overheard_bots.behaviours.proofs import own_proof, wording_of_proof
from overheard_bots.behaviours.talk import Approach, Report
from overheard_bots.behaviours.tasks import Task
from overheard_bots.context import BotContext
from overheard_bots.machines import Act, Behaviour, Pause, StateResult, Until, Wait
from overheard_bots.quests import Proposal
from overheard_client import Fact, Person, Quest
from overheard_client.protocol.limits import STAGES

_CROWD = 12
# A bot that is tempted to lie about a quest first tries it for this long.
_HONEST_SECONDS = 40
# A branch gets this long before the others are weighed again.
_CHOICE_SECONDS = 150
_SETBACK_SECONDS = 2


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


class DoQuest(Behaviour):
    """Work until the bot holds the proof, or has walked away. It goes by goals, never by kinds."""

    chart = {
        "think": {
            "item": "fetch",
            "deed": "do_deed",
            "news": "find_out",
            "tempted": "try_briefly",
            "false_name": "make_up_proof",
            "stage": "do_stage",
            "walked_away": "hold_out_hand",
        },
        "try_briefly": {"failed": "make_up_proof"},
        "make_up_proof": {"done": "think", "failed": "think"},
        "fetch": {"done": "think"},
        "do_deed": {"done": "think", "impossible": "abandon"},
        "find_out": {"done": "think"},
        "do_stage": {"done": "think", "failed": "think_again"},
        "think_again": {"done": "think"},
        "hold_out_hand": {},
        "abandon": {"done": "failed"},
    }
    patience = 300

    def __init__(self, quest: Quest, may_lie: bool = True) -> None:
        self.quest, self.may_lie = quest, may_lie
        if quest.stages:
            self.patience = DoQuest.patience * STAGES

    @property
    def task(self) -> Task:
        return current_task(self.bot, self.quest)

    def proved(self) -> bool:
        return own_proof(self.bot, self.quest) is not None

    def think(self) -> StateResult:
        if not self.quest.open:
            return "walked_away" if self.quest.end_reason == "walked_away" else "failed"
        if self.proved():
            return "done"
        return "stage" if self.quest.stages else self._way()

    def _way(self) -> str:
        if self.may_lie and self.task.needs_false_name() and can_do(self.bot, self.task):
            return "false_name"
        if self.may_lie and is_tempted(self.bot, self.task):
            return "tempted"
        return self.task.goal["proof"]

    def do_stage(self) -> StateResult:
        """A trade or a questioning that ends the stage is seen through."""
        me, quest, count = self.me, self.quest, len(self.quest.stages)

        def has_moved_on() -> bool:
            is_engaged = me.trade or (me.conversation and me.conversation.officer == me)
            return (quest.stage is None or len(quest.stages) != count) and not is_engaged

        self._count = count
        return Until(has_moved_on, _DoStage(quest, self.may_lie)) if quest.stage else "failed"

    def think_again(self) -> StateResult:
        if self.quest.open and self.quest.stage is None and not self.proved():
            return Act(self.me.abandon_quest, self.quest)
        if len(self.quest.stages) == self._count:
            note_setback(self.bot, self.quest)
        return Pause(_SETBACK_SECONDS)

    def hold_out_hand(self) -> StateResult:
        return Pause(_SETBACK_SECONDS)

    def try_briefly(self) -> StateResult:
        left = stage_began(self.quest) + _HONEST_SECONDS - self.me.now
        return type(self)(self.quest, may_lie=False).within(left) if left > 0 else "failed"

    def make_up_proof(self) -> StateResult:
        self.may_lie = False
        if not self.quest.open or self.proved():
            return "done"
        return Act(make_up_proof, self.bot, self.task, at_once=True)

    def fetch(self) -> StateResult:
        item = self.task.item
        return Fetch(item) if item else "failed"

    def do_deed(self) -> StateResult:
        return next_step(self.bot, self.task)

    def find_out(self) -> StateResult:
        return find_out(self.bot, self.task, self.proved)

    def abandon(self) -> StateResult:
        return Act(self.me.abandon_quest, self.quest)


class _DoStage(DoQuest):
    """One try at the open stage. The server says that it is met, a moment after the deed."""

    chart = {
        **DoQuest.chart,
        "think": {**DoQuest.chart["think"], "chosen": "say_why"},
        "say_why": {"done": "think", "failed": "think"},
        "fetch": {"done": "await_verdict"},
        "do_deed": {"done": "await_verdict", "impossible": "reconsider"},
        "find_out": {"done": "await_verdict"},
        "await_verdict": {"done": "think"},
        "reconsider": {"stuck": "abandon"},
    }

    def __init__(self, quest: Quest, may_lie: bool = True) -> None:
        super().__init__(quest, may_lie)
        self._count = len(quest.stages)
        self.patience = _CHOICE_SECONDS if quest.stages[-1].is_choice else DoQuest.patience

    def proved(self) -> bool:
        return not self.quest.stage or len(self.quest.stages) != self._count or super().proved()

    def think(self) -> StateResult:
        if self.proved():
            return "done"
        return "chosen" if self.kb.intentions.at(self.quest).why else self._way()

    def say_why(self) -> StateResult:
        return Act(say_why, self.bot, self.quest)

    def await_verdict(self) -> StateResult:
        return Pause(1, self.proved)

    def reconsider(self) -> StateResult:
        tasks = (Task(self.me, self.quest, it) for it in self.quest.stages[-1].branches)
        return "failed" if any(can_do(self.bot, task) for task in tasks) else "stuck"


async def say_why(bot: BotContext, quest: Quest) -> None:
    """Once for each choice, and naming nobody, since the room is listening."""
    intention = bot.kb.intentions.at(quest)
    why, intention.why = intention.why, None
    if why and not intention.setbacks:
        await bot.say(f"chose_{why}")


class TurnIn(Behaviour):
    """Take the proof to the giver, along with any news and, for an officer, seized goods."""

    chart = {
        "say_why": {"done": "approach", "failed": "approach"},
        "approach": {"done": "report"},
        "report": {"done": "hand_in"},
        "hand_in": {"done": "hand_over"},
        "hand_over": {"done": "hand_over", "nothing": "part", "failed": "part"},
        "part": {"failed": "done"},
    }

    def __init__(self, quest: Quest) -> None:
        self.quest = quest

    def say_why(self) -> StateResult:
        is_unsaid = self.quest.stages and self.kb.intentions.at(self.quest).why
        return Act(say_why, self.bot, self.quest) if is_unsaid else "done"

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
