"""What a leader knows of those who work for it: who has finished a quest, and how fast."""

from overheard_bots.knowledge.tables import MOST_PEOPLE, trim
from overheard_client import Agent, Fact, Person

# A member who has rested can earn this many quests' pay at once.
_BURST = 3
# No quest is worth taking for less of its pay than this.
_LEAST_SHARE = 0.25


class Payroll:
    """Each member's pay comes out of an allowance that refills with time.

    A leader cannot tell a staged crime from a real one, so it limits what any work can earn.
    """

    def __init__(self, me: Agent, seconds_per_pay: float) -> None:
        self._me, self._seconds = me, seconds_per_pay
        self._assigned: dict[Person, float] = {}
        # When each member's allowance will be full again.
        self._full_at: dict[Person, float] = {}
        # From facts and not from quests, so that a restart does not refill anybody's.
        for fact in me.facts.of("AssignQuest", "CompleteQuest"):
            self._notice(fact)
        me.on("fact", self._notice)

    def _notice(self, fact: Fact) -> None:
        if fact.predicate not in ("AssignQuest", "CompleteQuest") or fact.agent is not self._me:
            return
        member, when = fact.target, fact.when
        if not member or when is None:
            return
        if fact.predicate == "AssignQuest":
            self._assigned[member] = when
            trim(self._assigned, MOST_PEOPLE, self._assigned.__getitem__)
        else:
            # The pay was fixed when the quest was given, so that is when it was drawn.
            drawn = self._assigned.pop(member, when)
            full_at = max(self._full_at.get(member, drawn), drawn) + self._seconds
            self._full_at[member] = min(full_at, drawn + _BURST * self._seconds)
            trim(self._full_at, MOST_PEOPLE, self._full_at.__getitem__)

    def is_proven(self, member: Person) -> bool:
        """Whether they have ever finished one of its quests."""
        return member in self._full_at

    def share(self, member: Person) -> float:
        """From 0 to 1: how much of a quest's full pay their allowance holds."""
        owing = self._full_at.get(member, 0) - self._me.now
        return min(max(_BURST - owing / self._seconds, 0), 1) if self._seconds else 1

    def is_spent(self, member: Person) -> bool:
        return self.share(member) < _LEAST_SHARE
