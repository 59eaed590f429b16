"""Algorithms 1 and 2 of Mendonca 2020: the first kind of quest that applies, in their order."""

from itertools import chain

from overheard_bots.quests import candidates, kinds
from overheard_bots.quests.generator import Generator, Proposal
from overheard_bots.quests.wording import draw_up
from overheard_client import Person


class ThesisQuests(Generator):
    name = "thesis"

    def propose(self, receiver: Person) -> Proposal:
        if self.is_police:
            jobs = chain(candidates.warrants(self, receiver), candidates.contraband(self))
            otherwise = kinds.patrol
        else:
            jobs = chain(
                candidates.grudges(self, receiver),
                candidates.favours(self, receiver),
                candidates.valuables(self),
            )
            otherwise = kinds.discover
        job = next(candidates.fit_to_give(self, receiver, jobs), None)
        return draw_up(self, job or otherwise(self), receiver)
