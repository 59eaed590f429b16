"""Reading where a quest with stages stands. `rules/stages.py` moves it on."""

from typing import NamedTuple

from overheard_client.protocol.patterns import Goal
from overheard_client.protocol.stages import with_names
from overheard_server.world.personal import ERASED, Personal
from overheard_server.world.records import Quest, Stage, Visit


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


def goals_at(quest: Quest, position: int) -> list[Goal]:
    """The goal of each branch at this place on the path. A deed counts once its stage is open."""
    visit = quest.path[position]
    names = names_found(quest, position % len(quest.path))
    goals = [with_names(branch.goal, names) for branch in quest.offer.stages[visit.stage].branches]
    for goal in goals:
        for pattern in goal["patterns"] if goal["proof"] == "deed" else ():
            pattern["since"] = max(pattern.get("since", 0), visit.began)
    return goals


def open_goals(quest: Quest) -> list[Goal]:
    """What its receiver may be working towards."""
    if not quest.path:
        return [quest.offer.goal]
    return goals_at(quest, -1) if open_visit(quest) else []


def goals_to_turn_in(quest: Quest) -> dict[int, Goal]:
    """Those that would finish it, by their branch's position."""
    if not quest.path:
        return {} if quest.offer.stages else {0: quest.offer.goal}
    visit, goals = quest.path[-1], goals_at(quest, -1)
    return {
        position: goals[position]
        for position, branch in enumerate(quest.offer.stages[visit.stage].branches)
        if branch.next is None and not branch.walks_away and visit.branch in (None, position)
    }


def reward_due(quest: Quest, visits: int | None = None) -> tuple[int, int]:
    """The gold and rank, after the branches taken in so many stages, or in all."""
    reward = quest.offer.gold, quest.offer.rank
    for visit in quest.path[:visits]:
        if visit.branch is not None:
            reward = quest.offer.stages[visit.stage].branches[visit.branch].reward or reward
    return reward
