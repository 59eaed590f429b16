"""Doing a quest, from stage to stage. It goes by goals, and never by kinds."""

from overheard_bots.behaviours.branch_choice import can_do, current_task, note_setback, say_why
from overheard_bots.behaviours.deeds import next_step
from overheard_bots.behaviours.false_proof import is_tempted, make_up_proof
from overheard_bots.behaviours.finding_out import find_out
from overheard_bots.behaviours.goods import Fetch, TrackDown
from overheard_bots.behaviours.proofs import own_proof
from overheard_bots.behaviours.quests import stage_began
from overheard_bots.behaviours.tasks import Task
from overheard_bots.context import BotContext
from overheard_bots.machines import Act, Behaviour, Pause, StateResult, Until
from overheard_client import Quest
from overheard_client.protocol.limits import STAGES

_GOAL_SECONDS = 300
# A branch gets this long before the others are weighed again.
_BRANCH_SECONDS = 150
# A bot that is tempted to lie about a goal first tries it for this long.
_HONEST_SECONDS = 40
_MOMENT = 2


class _PursueGoal(Behaviour):
    """Work until the bot holds the proof. It gives up a quest that it has no way to do."""

    chart = {
        "think": {
            "item": "fetch",
            "deed": "do_deed",
            "news": "find_out",
            "tempted": "try_briefly",
            "false_name": "make_up_proof",
        },
        "try_briefly": {"failed": "make_up_proof"},
        "make_up_proof": {"done": "think", "failed": "think"},
        "fetch": {"done": "think"},
        "do_deed": {"done": "think", "impossible": "abandon"},
        "find_out": {"done": "think"},
        "abandon": {"done": "failed"},
    }
    patience = _GOAL_SECONDS

    def __init__(self, quest: Quest, may_lie: bool = True) -> None:
        self.quest, self.may_lie = quest, may_lie

    @property
    def task(self) -> Task:
        return current_task(self.bot, self.quest)

    def is_met(self) -> bool:
        return own_proof(self.bot, self.quest) is not None

    def think(self) -> StateResult:
        if not self.quest.open:
            return "failed"
        if self.is_met():
            return "done"
        if self.may_lie and self.task.needs_false_name() and can_do(self.bot, self.task):
            return "false_name"
        if self.may_lie and is_tempted(self.bot, self.task):
            return "tempted"
        return self.task.goal["proof"]

    def try_briefly(self) -> StateResult:
        left = stage_began(self.quest) + _HONEST_SECONDS - self.me.now
        return type(self)(self.quest, may_lie=False).within(left) if left > 0 else "failed"

    def make_up_proof(self) -> StateResult:
        self.may_lie = False
        if not self.quest.open or self.is_met():
            return "done"
        return Act(make_up_proof, self.bot, self.task, at_once=True)

    def fetch(self) -> StateResult:
        item = self.task.item
        return (TrackDown if self.quest.stages else Fetch)(item) if item else "failed"

    def do_deed(self) -> StateResult:
        return next_step(self.bot, self.task)

    def find_out(self) -> StateResult:
        return find_out(self.bot, self.task, self.is_met)

    def abandon(self) -> StateResult:
        return Act(self.me.abandon_quest, self.quest)


class _PursueBranch(_PursueGoal):
    """One try at the open stage. The server says that it is met a moment after the deed."""

    chart = {
        **_PursueGoal.chart,
        "make_up_proof": {"done": "await_verdict", "failed": "think"},
        "fetch": {"done": "await_verdict"},
        "do_deed": {"done": "await_verdict", "impossible": "reconsider"},
        "find_out": {"done": "await_verdict"},
        "await_verdict": {"done": "think"},
        "reconsider": {"stuck": "abandon"},
    }

    def __init__(self, quest: Quest, may_lie: bool = True) -> None:
        super().__init__(quest, may_lie)
        self._opened = len(quest.stages)
        self.patience = _BRANCH_SECONDS if quest.stages[-1].is_choice else _GOAL_SECONDS

    def has_ended(self) -> bool:
        return self.quest.stage is None or len(self.quest.stages) != self._opened

    def is_met(self) -> bool:
        return self.has_ended() or super().is_met()

    def await_verdict(self) -> StateResult:
        return Pause(_MOMENT / 2, self.is_met)

    def reconsider(self) -> StateResult:
        tasks = (Task(self.me, self.quest, it) for it in self.quest.stages[-1].branches)
        return "failed" if any(can_do(self.bot, task) for task in tasks) else "stuck"


class DoQuest(Behaviour):
    """Work until the bot holds the last proof, or has taken a branch that walks away."""

    chart = {
        "think": {"stage": "say_why", "walked_away": "hold_out_hand", "stuck": "abandon"},
        "say_why": {"done": "pursue_branch", "failed": "pursue_branch"},
        "pursue_branch": {"done": "think", "failed": "think_again"},
        "think_again": {"done": "think"},
        "hold_out_hand": {},
        "abandon": {"done": "failed"},
    }

    def __init__(self, quest: Quest, may_lie: bool = True) -> None:
        self.quest, self.may_lie = quest, may_lie
        self.patience = _GOAL_SECONDS * (STAGES if quest.stages else 1)

    async def run(self, bot: BotContext) -> str:
        if self.quest.stages:
            return await super().run(bot)
        return await _PursueGoal(self.quest, self.may_lie).within(self.patience).run(bot)

    def think(self) -> StateResult:
        quest = self.quest
        if quest.status != "active":
            return "walked_away" if quest.end_reason == "walked_away" else "failed"
        if own_proof(self.bot, quest):
            return "done"
        return "stage" if quest.stage else "stuck"

    def say_why(self) -> StateResult:
        return say_why(self.bot, self.quest)

    def pursue_branch(self) -> StateResult:
        """It drops the work when the stage ends, but sees a trade or a questioning through."""
        me = self.me
        attempt = self._attempt = _PursueBranch(self.quest, self.may_lie)

        def is_engaged() -> bool:
            return bool(me.trade or (me.conversation and me.conversation.officer == me))

        return Until(lambda: attempt.has_ended() and not is_engaged(), attempt)

    def think_again(self) -> StateResult:
        if not self._attempt.has_ended():
            note_setback(self.bot, self.quest)
        return Pause(_MOMENT, self._attempt.has_ended)

    def hold_out_hand(self) -> StateResult:
        return Pause(_MOMENT)

    def abandon(self) -> StateResult:
        return Act(self.me.abandon_quest, self.quest)
