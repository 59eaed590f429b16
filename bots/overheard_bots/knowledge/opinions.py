"""What a bot thinks of others (equations 5.1 and 5.2 of Mendonca 2020)."""

from collections import defaultdict
from dataclasses import dataclass

from overheard_bots.knowledge.form import is_result
from overheard_bots.settings import Settings
from overheard_client import MASKED, Agent, Fact, Person

LIMIT = 100
_MEMORIES_EACH = 10


@dataclass(frozen=True, slots=True)
class Memory:
    fact: Fact
    change: int


class Opinions:
    def __init__(self, me: Agent, settings: Settings) -> None:
        self._me, self._settings = me, settings
        self._ratings = {name.lower(): rating for name, rating in settings.ratings.items()}
        self._counted: set[str] = set()
        self.formed: dict[Person, int] = {}
        self.memories: defaultdict[Person, list[Memory]] = defaultdict(list)

    def is_ally(self, person: Person) -> bool:
        faction = person.faction
        return faction is not None and faction in (self._me.faction, *self._settings.friends)

    def is_enemy(self, person: Person) -> bool:
        sided = self._me.faction or self._settings.friends
        return bool(sided and person.faction) and not self.is_ally(person)

    def of(self, person: Person) -> int:
        if person == self._me:
            return self._settings.self_regard
        return self.formed.get(person, self.is_ally(person) - self.is_enemy(person))

    def notice(self, fact: Fact) -> None:
        """A fact counts once, as soon as its actor, and its target if it has one, are visible."""
        rating: float | None = self._ratings.get(fact.predicate.lower())
        if fact.predicate == "Played" and is_result(fact):
            rating = self._rate_result(fact)
        if not rating or fact.id in self._counted:
            return
        actor, target = fact.agent, fact.target
        if not actor or target is MASKED or actor == self._me:
            return
        self._counted.add(fact.id)
        change = round(rating * self.of(target) if target else rating)
        if change:
            self.formed[actor] = max(-LIMIT, min(LIMIT, self.of(actor) + change))
        if abs(change) >= self._settings.memorable:
            memories = self.memories[actor]
            memories.append(Memory(fact, change))
            del memories[:-_MEMORIES_EACH]

    def _rate_result(self, result: Fact) -> float:
        """Of a race's two facts only the winner's counts. A win with no rival is a feat."""
        outcome = result["outcome"]
        if outcome == "won" and result.target is None:
            outcome = "excelled"
        key = "beat_me" if outcome == "won" and result.target == self._me else outcome
        return float(vars(self._settings.results).get(key.replace(" ", "_"), 0))

    def why(self, person: Person) -> Fact | None:
        """The remembered deed that best explains the opinion, the latest of equals."""
        sign = 1 if self.of(person) > 0 else -1
        reasons = [m for m in reversed(self.memories.get(person, ())) if m.change * sign > 0]
        return max(reasons, key=lambda memory: abs(memory.change)).fact if reasons else None
