"""Reading where a quest with stages stands. `rules/stages.py` moves it on."""

from typing import NamedTuple

from overheard_client.protocol import limits
from overheard_client.protocol.patterns import Goal, Pattern
from overheard_client.protocol.stages import with_names
from overheard_server.world.personal import ERASED, Personal
from overheard_server.world.records import Branch, Quest, Stage, Twist, Visit


class BranchWords(NamedTuple):
    name: str
    task: str
    means: str
    outcome: str


class StageWords(NamedTuple):
    """All that a giver typed for one stage. It is kept as one text, with a line for each part."""

    kind: str
    text: str
    branches: list[BranchWords]
    twists: list[str]

    def packed(self) -> str:
        parts = (part for branch in self.branches for part in branch)
        return "\n".join([self.kind, self.text, *parts, *self.twists])


def words_of(personal: Personal, stage: Stage) -> StageWords:
    """As written, with mentions and found names still to be filled in."""
    size, count = len(BranchWords._fields), len(stage.branches)
    erased = [ERASED] * (2 + size * count + len(stage.twists))
    packed = personal.texts.get(stage.words)
    kind, text, *rest = erased if packed is None else packed.split("\n")
    branches = [BranchWords(*rest[size * at : size * (at + 1)]) for at in range(count)]
    return StageWords(kind, text, branches, rest[size * count :])


def open_visit(quest: Quest) -> Visit | None:
    return quest.path[-1] if quest.path and quest.path[-1].ended is None else None


def names_found(quest: Quest, visits: int | None = None) -> dict[str, str]:
    """What the first so many stages on its path found, or all of them."""
    return {name: id for visit in quest.path[:visits] for name, id in visit.found.items()}


def finding(quest: Quest, name: str) -> tuple[Visit, str]:
    """The last visit that found this name, and the term that gave it."""
    visit = next(visit for visit in reversed(quest.path) if name in visit.found)
    stage = quest.offer.stages[visit.stage]
    way = stage.twists[visit.twist or 0] if visit.branch is None else stage.branches[visit.branch]
    return visit, way.finds[name]


def last_stage(quest: Quest) -> Stage:
    """The one that opened last."""
    return quest.offer.stages[quest.path[-1].stage]


def goal_at(quest: Quest, position: int, branch: Branch) -> Goal:
    """With the names found before this place on the path, and tied to its time if need be."""
    names = names_found(quest, position)
    goal = with_names(branch.goal, names) if names else branch.goal
    since = quest.path[position].began
    if goal["proof"] != "deed":
        if not branch.fresh:
            return goal
        # What opened the stage happened at that very time.
        since = round(since + 0.001, 3)
    patterns: list[Pattern] = [
        {**it, "since": max(it.get("since", 0), since)} for it in goal["patterns"]
    ]
    return {"proof": goal["proof"], "patterns": patterns}


def goals_at(quest: Quest, position: int) -> list[Goal]:
    """The goal of each branch at this place on the path."""
    branches = quest.offer.stages[quest.path[position].stage].branches
    return [goal_at(quest, position, branch) for branch in branches]


def open_goals(quest: Quest) -> list[Goal]:
    """What its receiver may be working towards."""
    if not quest.path:
        return [quest.offer.goal]
    return goals_at(quest, -1) if open_visit(quest) else []


def ordered_goals(quest: Quest) -> list[Goal]:
    """The same, as the giver wrote them. A receiver can choose a found name, by being told it."""
    if not quest.path:
        return [quest.offer.goal]
    return [branch.goal for branch in last_stage(quest).branches] if open_visit(quest) else []


def planned_goals(quest: Quest) -> list[Goal]:
    """Those of every stage, as the giver wrote them."""
    goals = [branch.goal for stage in quest.offer.stages for branch in stage.branches]
    return goals or [quest.offer.goal]


def judged_goals(quest: Quest) -> dict[int, Goal]:
    """Those of the open stage that count as soon as they are met, by their branch's position.

    An item or news that ends the quest counts only when the receiver turns it in.
    """
    return {
        position: goal_at(quest, -1, branch)
        for position, branch in enumerate(last_stage(quest).branches)
        if branch.goal["proof"] == "deed" or branch.next is not None
    }


def goals_to_turn_in(quest: Quest) -> dict[int, Goal]:
    """Those that would finish it, by their branch's position."""
    if not quest.path:
        return {} if quest.offer.stages else {0: quest.offer.goal}
    taken = quest.path[-1].branch
    return {
        position: goal_at(quest, -1, branch)
        for position, branch in enumerate(last_stage(quest).branches)
        if branch.next is None and not branch.walks_away and taken in (None, position)
    }


def twists_left(quest: Quest) -> dict[int, Twist]:
    """By position. A twist can lead back, so in the end only those that end the quest are left."""
    turned = sum(visit.twist is not None for visit in quest.path)
    is_long = turned >= limits.TWISTS_PER_QUEST or len(quest.path) > limits.STAGES
    twists = enumerate(last_stage(quest).twists)
    return {position: twist for position, twist in twists if twist.next is None or not is_long}


def reward_due(quest: Quest, visits: int | None = None) -> tuple[int, int]:
    """The gold and rank, after the branches taken in so many stages, or in all."""
    reward = quest.offer.gold, quest.offer.rank
    for visit in quest.path[:visits]:
        if visit.branch is not None:
            reward = quest.offer.stages[visit.stage].branches[visit.branch].reward or reward
    return reward
