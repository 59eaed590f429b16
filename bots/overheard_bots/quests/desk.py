"""What a quest generator works with, and what it hands back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from overheard_bots.knowledge.base import Knowledgebase
from overheard_client import Agent, Fact, Goal, Item, Person, Quest

if TYPE_CHECKING:
    from overheard_bots.roles.leader import LeaderSettings


@dataclass(frozen=True)
class Proposal:
    """A quest to offer. Write people and things into the words with their `mention`."""

    kind: str
    title: str
    text: str
    goal: Goal
    gold: int = 0
    rank: int = 0
    reason: Fact | None = None
    leads: Sequence[Fact] = ()
    supplies: Sequence[Item] = ()


@dataclass(frozen=True)
class Desk:
    """A leader's own knowledge and record of quests. A generator is given nothing else."""

    me: Agent
    kb: Knowledgebase
    settings: "LeaderSettings"
    rng: Random

    @property
    def is_police(self) -> bool:
        return "arrest" in self.me.powers

    def given(self) -> Iterator[Quest]:
        """The newest first."""
        return (quest for quest in reversed(self.me.quests) if quest.giver == self.me)

    def spoken_for(self, receiver: Person) -> set[str]:
        """The people and sorts of item that a quest is out on, or was paid for lately.

        Leaving them alone for a while stops two friends from farming one, and keeps arrests and
        revenge from crowding out the rest. Nor is the receiver asked what they have just refused.
        """
        taken = set()
        for quest in self.given():
            resting = self.me.now - self.kb.quest_ended.get(quest.id, quest.offered)
            counts = quest.status == "completed" or quest.receiver == receiver
            if quest.open or (counts and resting < self.settings.cooldown):
                taken.update(subjects(quest))
        return taken


def subjects(quest: Quest) -> list[str]:
    """Whom a quest is aimed at, or the sort of item that it is for."""
    if quest.item:
        return [quest.item.sort]
    terms = quest.goal["patterns"][0].get("terms", {})
    return [str(terms["target"])] if "target" in terms else []


Generator = Callable[[Desk, Person], Proposal]
