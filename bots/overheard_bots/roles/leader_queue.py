"""Whom a leader sees next, when more want it than one conversation holds."""

import math
from collections.abc import Sequence

from overheard_bots.knowledge.limits import MOST_PEOPLE, Times, trim
from overheard_bots.knowledge.quest_earnings import Payroll
from overheard_client import Agent, Person, Quest

# What counts against somebody: asking to talk, being invited, being let in, turning down or
# dropping a quest, and each second in a seat that others were waiting for.
CALL, SUMMONS, VISIT, REFUSAL, SECOND = 0.25, 0.5, 0.75, 1, 0.4
# It counts for half as much after this long.
_HALF_LIFE = 600
# From this place in the queue on, somebody gets only the time that nobody else wants.
_NUISANCE = 5
_RETURN_SECONDS = 30


class CallerQueue:
    """Whoever has had least of the leader since they last finished a quest goes first."""

    def __init__(self, me: Agent, payroll: Payroll) -> None:
        self._me, self._payroll = me, payroll
        self._counts: dict[Person, tuple[float, float]] = {}
        self._called = Times()
        self._returned = Times()
        self._newest_next = False
        me.on("invite", self._note_call)
        me.on("arrive", self._note_arrival)
        me.on("quest", self._follow)

    def _counted(self, person: Person) -> float:
        count, when = self._counts.get(person, (0, 0))
        return count * math.pow(0.5, (self._me.now - when) / _HALF_LIFE) if count else 0

    def count(self, person: Person, weight: float) -> None:
        self._counts[person] = (self._counted(person) + weight, self._me.now)
        trim(self._counts, MOST_PEOPLE, self._counted)

    def _note_call(self, caller: Person) -> None:
        self.count(caller, CALL)
        self._called[caller] = self._me.now

    def _note_arrival(self, person: Person) -> None:
        if self.is_working(person):
            self._returned[person] = self._me.now

    def _follow(self, quest: Quest) -> None:
        if quest.giver != self._me:
            return
        if quest.end_reason == "proved":
            self._counts.pop(quest.receiver, None)
        elif quest.end_reason in ("declined", "abandoned", "walked_away"):
            self.count(quest.receiver, REFUSAL)

    def is_working(self, person: Person) -> bool:
        return any(q.receiver == person and q.status == "active" for q in self._me.open_quests)

    def is_known(self, person: Person) -> bool:
        """Somebody who has finished a quest, or one of the cast, as only they have no faction."""
        return person.faction is None or self._payroll.is_proven(person)

    def place(self, person: Person) -> int:
        """Lower is sooner. A newcomer ties with somebody who has just come back from a quest."""
        if person.faction is None:
            return 1
        outsider = person.faction != self._me.faction
        back = self._me.now - self._returned.get(person, -math.inf) < _RETURN_SECONDS
        favoured = back or self.is_known(person)
        return math.ceil(self._counted(person) - 0.05) - favoured + outsider

    def is_nuisance(self, person: Person) -> bool:
        return self.place(person) >= _NUISANCE

    def pick_caller(self, callers: Sequence[Person]) -> Person:
        return self.pick(sorted(callers, key=lambda caller: self._called.get(caller, 0)))

    def pick(self, people: Sequence[Person]) -> Person:
        """Of equals, the first and the last to come in turn, so that nobody who comes after a
        crowd has to wait for all of it.
        """
        self._newest_next = not self._newest_next
        return min(reversed(people) if self._newest_next else people, key=self.place)
