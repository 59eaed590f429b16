"""The control for studies: the thesis's seven kinds and challenges, by chance and for no reason.

Wording, leads and pay come from the same code as the others', so only the grounding differs.
"""

from overheard_bots.quests import candidates, kinds
from overheard_bots.quests.generator import Generator, Proposal
from overheard_bots.quests.wording import draw_up
from overheard_client import Person


class RandomQuests(Generator):
    name = "random"

    def propose(self, receiver: Person) -> Proposal:
        opinions, known = self.kb.opinions, self.kb.whereabouts
        passed_over = {receiver, *self.throwaways()}
        people = [person for person in known.people if not (person in passed_over or person.leader)]
        enemies = [person for person in people if opinions.is_enemy(person)]
        # One of each sort, since any of a sort will do.
        items = {i.sort: i for i, trail in known.items.items() if trail.room}.values()
        if self.is_police:
            templates = [
                [kinds.arrest(enemy, None) for enemy in enemies],
                [kinds.impound(item, None) for item in items if item.illegal],
            ]
        else:
            present = candidates.spare_gift(self, receiver)
            templates = [
                [kinds.revenge(enemy, None) for enemy in enemies],
                [kinds.gift(p, None, present) for p in people if present and p not in enemies],
                [kinds.retrieve(i, None) for i in items if i.value >= self.settings.valuable],
            ]
        games = filter(candidates.is_whole, self.kb.form.results.values())
        templates.append(
            [
                kinds.challenge(receiver, game, level, self.rng.randrange(30, 101, 10), cites=False)
                for (_, level), game in {(f["station"], f["level"]): f for f in games}.items()
            ]
        )
        taken = self.spoken_for(receiver)
        free = [
            [
                j
                for j in jobs
                if j.subject not in taken and candidates.is_feasible(self, receiver, j)
            ]
            for jobs in templates
        ]
        free.append([kinds.patrol(self) if self.is_police else kinds.discover(self)])
        # As in `story`, kinds go by their weights and dear items come up more, so the pay is alike.
        free = [jobs for jobs in free if jobs]
        weights = [self.settings.weights[jobs[0].kind] + 1e-9 for jobs in free]
        [jobs] = self.rng.choices(free, weights)
        [job] = self.rng.choices(jobs, [1 + (job.item.value if job.item else 0) for job in jobs])
        return draw_up(self, job, receiver)
