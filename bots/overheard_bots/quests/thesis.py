"""Algorithms 1 and 2 of Mendonca 2020: the first kind of quest that applies, in their order."""

from overheard_bots.quests.generator import Generator
from overheard_bots.quests.kinds.arrest import ARREST
from overheard_bots.quests.kinds.discover import DISCOVER
from overheard_bots.quests.kinds.gift import GIFT
from overheard_bots.quests.kinds.impound import IMPOUND
from overheard_bots.quests.kinds.patrol import PATROL
from overheard_bots.quests.kinds.retrieve import RETRIEVE
from overheard_bots.quests.kinds.revenge import REVENGE
from overheard_bots.quests.wording import Proposal, draw_up
from overheard_client import Person


class ThesisQuests(Generator):
    name = "thesis"
    kinds = (ARREST, IMPOUND, PATROL, REVENGE, GIFT, RETRIEVE, DISCOVER)

    def propose(self, receiver: Person) -> Proposal:
        kind, candidate = next(self.grounded(receiver), None) or self.fallbacks(receiver)[0]
        return draw_up(self, kind, candidate, receiver)
