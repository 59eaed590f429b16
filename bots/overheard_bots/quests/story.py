"""Quests with a single goal. It weighs every candidate that it has grounds for, and draws one."""

from collections import Counter
from typing import NamedTuple

from overheard_bots.quests.candidates import Candidate, destroyed_item
from overheard_bots.quests.generator import Generator
from overheard_bots.quests.quest_kind import QuestKind
from overheard_bots.quests.wording import Proposal, draw_up
from overheard_client import Fact, Item, Person, Quest

# A candidate's weight halves with each such span since the last word of its subject.
_HALF_LIFE = 120
_TOO_OLD = 480
_KEEPS_GOODS_SECONDS = 300
_FOLLOW_ON_BONUS = 3
# An item of this value goes by preference to those whom the leader trusts.
_TREASURE = 40


class _Weighed(NamedTuple):
    weight: float
    kind: QuestKind
    candidate: Candidate


class StoryQuests(Generator):
    name = "story"

    def propose(self, receiver: Person) -> Proposal:
        past = self.given()
        handovers = list(self.me.facts.of("Gave").where(target=self.me))
        outcomes = {fact.id: quest for quest in past for fact in self._outcomes(quest, handovers)}
        used = {(q.kind, q.reason) for q in self.precedents(receiver) if q.status != "declined"}
        best: dict[str, _Weighed] = {}
        for kind, candidate in self.grounded(receiver):
            repeat = (kind.name, candidate.reason) in used and not candidate.item
            if not repeat and kind.age(self, candidate) < _TOO_OLD:
                weight = self._weight(kind, candidate, receiver, outcomes)
                if weight > (best[kind.name].weight if kind.name in best else 0):
                    best[kind.name] = _Weighed(weight, kind, candidate)
        # A first quest is the one that shows a newcomer what the game is, so it has a reason.
        if not best or receiver in self.kb.last_quest:
            for kind, candidate in self.fallbacks(receiver):
                weight = self.settings.weights.get(kind.name, kind.weight)
                best[kind.name] = _Weighed(weight, kind, candidate)
        _, kind, candidate = self._draw(list(best.values()), receiver, past)
        follows = outcomes.get(candidate.reason.id) if candidate.reason else None
        return draw_up(self, kind, candidate, receiver, follows)

    def _weight(
        self, kind: QuestKind, candidate: Candidate, receiver: Person, outcomes: dict[str, Quest]
    ) -> float:
        weight: float = self.settings.weights.get(kind.name, kind.weight)
        if kind.fades:
            weight *= 0.5 ** (kind.age(self, candidate) / _HALF_LIFE)
        if kind.appeal:
            weight *= kind.appeal(self, receiver, candidate)
        if kind.follows_on and candidate.reason and candidate.reason.id in outcomes:
            weight *= _FOLLOW_ON_BONUS
        if kind.needs_trust or (candidate.item and candidate.item.value >= _TREASURE):
            weight *= 3 ** self.standing(receiver)
        return weight * self.rng.uniform(0.8, 1.2)

    def _draw(self, choices: list[_Weighed], receiver: Person, past: list[Quest]) -> _Weighed:
        """A kind loses weight for each time this receiver, or anybody just now, was given it."""
        theirs = [quest.kind for quest in past if quest.receiver == receiver][:3]
        lately = Counter(quest.kind for quest in past[:6])
        weights = []
        for weight, kind, _ in choices:
            if kind.name in theirs:
                weight *= 0.05 if kind.name == theirs[0] else 0.4
            weights.append(weight * 0.7 ** lately[kind.name])
        return self.rng.choices(choices, weights)[0] if sum(weights) else choices[-1]

    def _outcomes(self, quest: Quest, handovers: list[Fact]) -> list[Fact]:
        """What came of a completed quest: its proof or the handover, and a crime it closed."""
        if quest.status != "completed":
            return []
        if quest.proof:
            kind = self.kind_named(quest.kind)
            closed = quest.proof.fact if kind and kind.settles_cited_fact else None
            return [quest.proof, closed] if closed else [quest.proof]
        sort = quest.item and quest.item.sort
        theirs = (
            f for f in handovers if f.agent == quest.receiver and (f.when or 0) >= quest.offered
        )
        return [f for f in theirs if f.item and f.item.sort == sort][:1]

    def hopeless(self, quest: Quest) -> Fact | None:
        kind = self.kind_named(quest.kind)
        return kind.hopeless(self, quest) if kind else destroyed_item(self, quest)

    def needs(self, item: Item) -> bool:
        """Stolen goods are kept a while, to be returned."""
        theft = self.me.facts.of("Steal").where(item=item).newest() if self.is_police else None
        fresh = theft and self.me.now - (theft.when or 0) < _KEEPS_GOODS_SECONDS
        return super().needs(item) or bool(fresh and not item.illegal)
