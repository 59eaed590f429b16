"""How quests bear on each other: which came of a choice, and which cross."""

from collections import defaultdict
from typing import NamedTuple, Self

from overheard_server.history.narration import embedded, in_full
from overheard_server.history.replay import Replay
from overheard_server.store.log_rows import LoggedStep
from overheard_server.world import changes as c
from overheard_server.world.apply import StepEffects
from overheard_server.world.facts import SIGHTING
from overheard_server.world.records import Offer, Quest
from overheard_server.world.state import World


class Choice(NamedTuple):
    """`position` is the stage's place on the quest's path."""

    quest: str
    position: int
    branch: int


class StoryLinks:
    """It follows a replay. Each of its tables is by a quest's id.

    `sequels` has the choice whose deed, or whose handover, is the quest's reason. `rivals` has the
    quests of other factions' leaders that were under way together with it, and `crossings` those
    of them that rest on the same event.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        self._outcomes: dict[str, Choice] = {}
        self._under_way: dict[str, Offer] = {}
        self.sequels: dict[str, Choice] = {}
        self.rivals: defaultdict[str, list[str]] = defaultdict(list)
        self.crossings: defaultdict[str, list[str]] = defaultdict(list)

    @classmethod
    def following(cls, replay: Replay) -> Self:
        links = cls(replay.world)
        replay.followers.append(links)
        return links

    def before(self, logged: LoggedStep) -> None:
        pass

    def after(self, logged: LoggedStep, effects: StepEffects) -> None:
        for change in logged.changes if effects.quests or effects.stages else ():
            if isinstance(change, c.QuestOffered):
                if choice := self._outcomes.get(change.offer.reason or ""):
                    self.sequels[change.quest] = choice
            elif isinstance(change, c.QuestAccepted):
                self._begin(self._world.quests[change.quest])
            elif isinstance(change, c.StageEnded) and change.branch is not None:
                self._note_outcome(self._world.quests[change.quest], change.branch)
            elif isinstance(change, c.QuestClosed):
                self._under_way.pop(change.quest, None)

    def _begin(self, quest: Quest) -> None:
        world, offer = self._world, quest.offer
        giver = world.agents[offer.giver]
        if not giver.leader:
            return
        for id, other in self._under_way.items():
            if world.agents[other.giver].faction != giver.faction:
                _link(self.rivals, quest.id, id)
                if is_one_event(world, offer.reason, other.reason):
                    _link(self.crossings, quest.id, id)
        self._under_way[quest.id] = offer

    def _note_outcome(self, quest: Quest, branch: int) -> None:
        """News that meets a branch was going to happen anyway, so it is no outcome."""
        position = max(at for at, visit in enumerate(quest.path) if visit.ended is not None)
        visit = quest.path[position]
        branches = quest.offer.stages[visit.stage].branches
        proof = branches[branch].goal["proof"]
        if len(branches) > 1 and proof != "news":
            fact = visit.fact if proof == "deed" else self._handover(quest)
            if fact:
                self._outcomes[fact] = Choice(quest.id, position, branch)

    def _handover(self, quest: Quest) -> str | None:
        """That of the item which has just been turned in."""
        world, parties = self._world, (quest.offer.receiver, quest.offer.giver)
        for fact in world.knowledge.made_in(world.step):
            terms = in_full(world, fact)["terms"]
            if fact.predicate.name == "Gave" and (terms["agent"], terms["target"]) == parties:
                return fact.id
        return None


def _link(links: defaultdict[str, list[str]], first: str, second: str) -> None:
    links[first].append(second)
    links[second].append(first)


def is_one_event(world: World, first: str | None, second: str | None) -> bool:
    """Whether two facts are the same, were made by one deed, or one cites the other."""
    if first is None or second is None:
        return False
    one, other = world.knowledge.by_id[first], world.knowledge.by_id[second]
    # All of a town's first stock is put out in one step.
    is_one_deed = one.step == other.step and one.predicate.name != SIGHTING
    return (
        first == second
        or is_one_deed
        or second in embedded(world, in_full(world, one))
        or first in embedded(world, in_full(world, other))
    )
