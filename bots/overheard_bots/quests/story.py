"""The default generator. It weighs every job that it has grounds for, and draws one."""

from collections import Counter
from collections.abc import Iterator

from overheard_bots.knowledge.whereabouts import Trail
from overheard_bots.quests import candidates, kinds
from overheard_bots.quests.generator import Generator, Proposal
from overheard_bots.quests.kinds import Job
from overheard_bots.quests.wording import draw_up
from overheard_client import Fact, Item, Person, Quest

# A job's weight halves with each such span since the last word of its subject.
_HALF_LIFE = 120
_TOO_OLD = 480
_COLD_SECONDS = 150
_KEEPS_GOODS_SECONDS = 300
_CHAIN_BONUS = 3
# There are grounds for a challenge less often than for the rest, and it is cut to its receiver.
_PERSONAL_BONUS = 3
# Fetching something that the other side does not want too is the surest way to learn the town.
_NEWCOMER_BONUS = 20
# Jobs that put somebody in danger, or a treasure in their hands.
_WEIGHTY = ("arrest", "revenge", "investigate", "recover")
_TREASURE = 40


class StoryQuests(Generator):
    name = "story"

    def propose(self, receiver: Person) -> Proposal:
        past = self.given()
        outcomes = {fact.id: quest for quest in past for fact in self._outcomes(quest)}
        used = {(q.kind, q.reason) for q in self.precedents(receiver) if q.status != "declined"}
        best: dict[str, tuple[float, Job]] = {}
        for job in candidates.fit_to_give(self, receiver, self._jobs(receiver)):
            repeat = (job.kind, job.reason) in used and not job.item
            if not repeat and self._age(job) < _TOO_OLD:
                weight = self._weight(job, receiver, outcomes)
                if weight > best.get(job.kind, (0, job))[0]:
                    best[job.kind] = (weight, job)
        generic = kinds.patrol(self) if self.is_police else kinds.discover(self)
        # A first quest is the one that shows a newcomer what the game is, so it has a reason.
        if not best or receiver in self.kb.last_quest:
            best[generic.kind] = (self.settings.weights.get(generic.kind, 1), generic)
        job = self._draw(best, receiver, past)
        return draw_up(self, job, receiver, outcomes.get(job.reason.id) if job.reason else None)

    def _jobs(self, receiver: Person) -> Iterator[Job]:
        if self.is_police:
            yield from candidates.warrants(self, receiver)
            yield from candidates.contraband(self)
            yield from candidates.mysteries(self, receiver)
            yield from candidates.lost_property(self, receiver)
        else:
            yield from candidates.grudges(self, receiver)
            yield from candidates.favours(self, receiver)
            yield from candidates.valuables(self)
        yield from candidates.cold_trails(self, receiver, _COLD_SECONDS)
        yield from candidates.tidings(self, receiver)
        yield from candidates.challenges(self, receiver)

    def _age(self, job: Job) -> float:
        trail = self.kb.whereabouts.items.get(job.item) if job.item else None
        if trail and job.kind == "recover":
            return 0 if job.order else 2 * (self.me.now - trail.when)
        age = self.me.now - ((job.reason.when or 0) if job.reason else 0)
        # Word of somebody's skill keeps better than word of where something lies.
        return age / 3 if job.kind == "challenge" else age

    def _trail(self, job: Job) -> Trail | None:
        """Of the item to be fetched or found."""
        sought = job.item if job.kind in ("retrieve", "impound", "locate") else None
        return self.kb.whereabouts.items.get(sought) if sought else None

    def _weight(self, job: Job, receiver: Person, outcomes: dict[str, Quest]) -> float:
        weight: float = self.settings.weights.get(job.kind, 1)
        if job.kind != "locate":
            weight *= 0.5 ** (self._age(job) / _HALF_LIFE)
        if (trail := self._trail(job)) and trail.holder:
            weight /= 4
        # An item that has lain for long has often been taken, and then no word of it comes.
        if job.kind == "locate" and job.item:
            weight /= 5
        # Where the victim is the only witness known, there may be nobody else to ask.
        if job.kind == "investigate" and job.reason and job.reason.source == job.person:
            weight /= 3
        if job.kind == "challenge":
            weight *= _PERSONAL_BONUS
        elif job.reason and job.reason.id in outcomes:
            weight *= _CHAIN_BONUS
        if job.kind in _WEIGHTY or (job.item and job.item.value >= _TREASURE):
            weight *= 3 ** self.standing(receiver)
        if job.item and job.kind in ("impound", "retrieve"):
            contested = job.item.illegal and job.item.value >= self.settings.valuable
            if receiver not in self.kb.last_quest and not contested:
                weight *= _NEWCOMER_BONUS
        return weight * self.rng.uniform(0.8, 1.2)

    def _draw(self, best: dict[str, tuple[float, Job]], receiver: Person, past: list[Quest]) -> Job:
        """A kind loses weight for each time this receiver, or anybody just now, was given it."""
        theirs = [quest.kind for quest in past if quest.receiver == receiver][:3]
        lately = Counter(quest.kind for quest in past[:6])
        weights = [
            weight
            * (0.05 if kind in theirs[:1] else 0.4 if kind in theirs else 1)
            * 0.7 ** lately[kind]
            for kind, (weight, _) in best.items()
        ]
        jobs = [job for _, job in best.values()]
        return self.rng.choices(jobs, weights)[0] if sum(weights) else jobs[-1]

    def _outcomes(self, quest: Quest) -> list[Fact]:
        """What came of a completed quest: its proof or the handover, and a crime it closed."""
        if quest.status != "completed":
            return []
        if quest.proof:
            closed = quest.proof.fact if quest.kind == "arrest" else None
            return [quest.proof, closed] if closed else [quest.proof]
        handed = self.me.facts.of("Gave").where(agent=quest.receiver, target=self.me)
        sort = quest.item and quest.item.sort
        return [f for f in handed.since(quest.offered) if f.item and f.item.sort == sort][:1]

    def hopeless(self, quest: Quest) -> Fact | None:
        known = self.kb.whereabouts.items
        terms = {} if quest.item else quest.goal["patterns"][0].get("terms", {})
        target = self.me.find(str(terms.get("target", "")))
        if quest.kind == "arrest" and isinstance(target, Person):
            arrests = self.me.facts.of("Arrest").where(target=target).since(quest.offered)
            if any(arrest.agent == quest.receiver for arrest in arrests):
                return None
            if all(culprit != target for culprit, _ in self.kb.cases.unpunished()):
                return arrests.showing("agent").newest()
        item = quest.item or self.me.find(str(terms.get("item", "")))
        trail = known.get(item) if isinstance(item, Item) else None
        # Another officer has handed it in, and nobody can take it from a leader.
        if trail and quest.kind == "recover" and item in self.me.inventory:
            return trail.fact
        if not isinstance(item, Item) or trail is None or trail.fact.predicate != "Dispose":
            return None
        possible = self.kb.whereabouts.of_sort(item) or self.me.facts.proving(quest.goal)
        return None if possible else trail.fact

    def needs(self, item: Item) -> bool:
        """Stolen goods are kept a while, to be returned."""
        theft = self.me.facts.of("Steal").where(item=item).newest() if self.is_police else None
        fresh = theft and self.me.now - (theft.when or 0) < _KEEPS_GOODS_SECONDS
        return super().needs(item) or bool(fresh and not item.illegal)
