"""What a leader knows of those who work for it: who has finished a quest, and how fast."""

import math

from overheard_bots.knowledge.limits import MOST_PEOPLE, Times, trim
from overheard_client import Agent, Fact, Person, Quest

# A member who has rested can earn this many quests' pay at once.
_BURST = 3
# No quest is worth taking for less of its pay than this.
_LEAST_SHARE = 0.25
# The gold that all who have yet to bring in an item may be offered for other work, in this long.
_COMMON_GOLD, _COMMON_SECONDS = 200, 600


class Payroll:
    """Each member's pay comes out of an allowance that refills with time.

    A leader cannot tell a staged crime from a real one, so it limits what any work can earn. Gold
    can be pooled, so those who may be one person's throwaways share one budget of it too. Only
    fetching cannot be staged, since the town holds only so many items.
    """

    def __init__(self, me: Agent, seconds_per_pay: float) -> None:
        self._me, self._seconds = me, seconds_per_pay
        self._assigned = Times()
        # When each member's allowance will be full again.
        self._full_at = Times()
        # From facts and not from quests, so that a restart does not refill anybody's.
        for fact in me.facts.of("AssignQuest", "CompleteQuest"):
            self._notice(fact)
        me.on("fact", self._notice)
        self._fetchers: dict[Person, None] = {}
        self._on_budget: dict[str, Quest] = {}
        for quest in me.quests:
            self._follow(quest)
        me.on("quest", self._follow)

    def _notice(self, fact: Fact) -> None:
        if fact.predicate not in ("AssignQuest", "CompleteQuest") or fact.agent is not self._me:
            return
        member, when = fact.target, fact.when
        # Anybody can tell the leader a story of a quest that it never gave.
        if not member or when is None or fact.source:
            return
        if fact.predicate == "AssignQuest":
            self._assigned[member] = when
        else:
            # The pay was fixed when the quest was given, so that is when it was drawn.
            drawn = self._assigned.pop(member, when)
            full_at = max(self._full_at.get(member, drawn), drawn) + self._seconds
            self._full_at[member] = min(full_at, drawn + _BURST * self._seconds)

    def _follow(self, quest: Quest) -> None:
        if quest.giver is not self._me:
            return
        # An item that a stage has them merely carry could be passed from hand to hand.
        if quest.end_reason == "proved" and quest.proof is None:
            self._fetchers[quest.receiver] = None
            trim(self._fetchers, MOST_PEOPLE)
        elif (
            quest.gold and (quest.stages or not quest.item) and quest.receiver not in self._fetchers
        ):
            self._on_budget[quest.id] = quest

    def budget(self, member: Person) -> float:
        """The most gold that they can be offered for anything but fetching."""
        since = self._me.now - _COMMON_SECONDS
        self._on_budget = {
            id: quest
            for id, quest in self._on_budget.items()
            if quest.offered > since and (quest.open or quest.end_reason == "proved")
        }
        if member in self._fetchers or not self._seconds:
            return math.inf
        left = _COMMON_GOLD - sum(quest.gold for quest in self._on_budget.values())
        return max(left, 0 if self.is_proven(member) else 1)

    def is_proven(self, member: Person) -> bool:
        """Whether they have ever finished one of its quests."""
        return member in self._full_at

    def share(self, member: Person) -> float:
        """From 0 to 1: how much of a quest's full pay their allowance holds."""
        owing = self._full_at.get(member, 0) - self._me.now
        return min(max(_BURST - owing / self._seconds, 0), 1) if self._seconds else 1

    def is_spent(self, member: Person) -> bool:
        return self.share(member) < _LEAST_SHARE
