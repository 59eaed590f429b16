"""The control for studies: quests chosen by chance, and given for no reason.

Wording, leads and pay come from the same code as the others', so only the grounding differs.
"""

from overheard_bots.quests.generator import Generator
from overheard_bots.quests.kinds import KINDS
from overheard_bots.quests.wording import Proposal, draw_up
from overheard_client import Person


class RandomQuests(Generator):
    name = "random"
    kinds = tuple(kind for kind in KINDS if kind.whims or kind.is_fallback)

    def propose(self, receiver: Person) -> Proposal:
        taken, choices = self.spoken_for(receiver), []
        for kind in self.own_kinds(fallback=False):
            whims = kind.whims(self, receiver) if kind.whims else ()
            if possible := [it for it in whims if self.is_possible(kind, it, receiver, taken)]:
                choices.append((kind, possible))
        choices += [(kind, [candidate]) for kind, candidate in self.fallbacks(receiver)]
        # As in `story`, kinds go by their weights and dear items come up more, so the pay is alike.
        weights = [self.settings.weights.get(kind.name, kind.weight) + 1e-9 for kind, _ in choices]
        [(kind, candidates)] = self.rng.choices(choices, weights)
        values = [1 + (it.item.value if it.item else 0) for it in candidates]
        return draw_up(self, kind, self.rng.choices(candidates, values)[0], receiver)
