"""Each stage that a quest's receiver was set, as the export, the reports and `why` tell of it."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Self

from overheard_client.protocol.messages import BranchView, StageStatus, StageView
from overheard_client.protocol.patterns import Goal
from overheard_server.history.narration import written
from overheard_server.history.replay import Replay
from overheard_server.store.log_rows import LoggedStep
from overheard_server.world import changes as c
from overheard_server.world.apply import StepEffects
from overheard_server.world.records import Quest, Twist
from overheard_server.world.state import World
from overheard_server.world.views.quests import story_so_far

TwistCause = Literal["news", "time", "doubt"]


class When(NamedTuple):
    step: int | None = None
    time: float | None = None


@dataclass
class Course:
    """What the world does not keep of a quest. `stage_ends` goes with its path."""

    accepted: When = field(default_factory=When)
    ended: When = field(default_factory=When)
    stage_ends: list[When] = field(default_factory=list)
    paid_gold: int = 0
    paid_rank: int = 0


@dataclass(frozen=True)
class StageRecord:
    """`position` counts from 1 on the quest's path, and `planned` from 1 in the giver's plan.

    `branches` is empty unless it is a choice. There, `task` and `goal` are those of the `branch`
    taken. `found` has the id that each term of `fact` gave.
    """

    position: int
    planned: int
    kind: str
    status: StageStatus
    began_step: int | None
    began_time: float | None
    ended_step: int | None
    ended_time: float | None
    text: str
    task: str | None
    goal: Goal | None
    leads: list[str]
    fact: str | None
    branches: list[BranchView] = field(default_factory=list)
    taken: int | None = None
    branch: str | None = None
    outcome: str = ""
    twist: TwistCause | None = None
    found: dict[str, str] = field(default_factory=dict)


class Courses:
    """It follows a replay, and has each quest's course by its id."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.of: defaultdict[str, Course] = defaultdict(Course)

    @classmethod
    def following(cls, replay: Replay) -> Self:
        courses = cls(replay.world)
        replay.followers.append(courses)
        return courses

    def before(self, logged: LoggedStep) -> None:
        world = self._world
        for change in logged.changes:
            if isinstance(change, c.QuestClosed) and change.reason == "proved":
                quest, course = world.quests[change.quest], self.of[change.quest]
                ranks = (it.rank for it in logged.changes if isinstance(it, c.RankSet))
                before = world.agents[quest.offer.receiver].rank
                course.paid_gold = gold_paid(logged, quest)
                course.paid_rank = next(ranks, before) - before

    def after(self, logged: LoggedStep, effects: StepEffects) -> None:
        for change in logged.changes if effects.quests or effects.stages else ():
            if isinstance(change, c.QuestAccepted):
                self.of[change.quest].accepted = When(logged.step, logged.time)
            elif isinstance(change, c.StageEnded):
                self.of[change.quest].stage_ends.append(When(logged.step, logged.time))
            elif isinstance(change, c.QuestClosed):
                self.of[change.quest].ended = When(logged.step, logged.time)

    def stages(self, quest: Quest) -> list[StageRecord]:
        """Those that were opened. An accepted quest with a single goal is its own one stage."""
        world, course = self._world, self.of[quest.id]
        if course.accepted.step is None:
            return []
        if not quest.offer.stages:
            return [_only_stage(world, quest, course)]
        # A stage that nothing ended lasts as long as its quest.
        ends = [*course.stage_ends, course.ended]
        views = story_so_far(world, quest)
        return [_visited(quest, at, view, ends[at]) for at, view in enumerate(views)]


def gold_paid(logged: LoggedStep, quest: Quest) -> int:
    """To its receiver in this step. The escrow can hold more, for a dearer branch."""
    moves = (it for it in logged.changes if isinstance(it, c.GoldMoved) and it.source == quest.id)
    return sum(it.amount for it in moves if it.target == quest.offer.receiver)


def _only_stage(world: World, quest: Quest, course: Course) -> StageRecord:
    offer = quest.offer
    status: StageStatus = "met" if quest.status == "completed" else "unfinished"
    return StageRecord(
        1,
        1,
        world.personal.label(offer.kind),
        "open" if quest.status == "active" else status,
        *course.accepted,
        *course.ended,
        text=written(world, offer.text),
        task=written(world, offer.title),
        goal=offer.goal,
        leads=list(offer.leads),
        fact=quest.proof,
    )


def _visited(quest: Quest, at: int, view: StageView, ended: When) -> StageRecord:
    visit, first = quest.path[at], view["branches"][0]
    stage = quest.offer.stages[visit.stage]
    twist = None if visit.twist is None else stage.twists[visit.twist]
    finds = (twist or stage.branches[visit.branch or 0]).finds
    record = StageRecord(
        at + 1,
        visit.stage + 1,
        view["kind"],
        visit.status,
        visit.step,
        visit.began,
        *ended,
        text=view["text"],
        task=first["task"],
        goal=first["goal"],
        leads=view["leads"],
        fact=visit.fact,
        outcome=view["outcome"],
        twist=_cause(twist) if twist else None,
        found={term: visit.found[name] for name, term in finds.items() if name in visit.found},
    )
    if len(stage.branches) == 1:
        return record
    choice = replace(record, branches=view["branches"], task=None, goal=None)
    if visit.branch is None:
        return choice
    it = view["branches"][visit.branch]
    return replace(choice, taken=visit.branch, branch=it["name"], task=it["task"], goal=it["goal"])


def _cause(twist: Twist) -> TwistCause:
    if twist.doubted:
        return "doubt"
    return "time" if twist.when is None else "news"
