"""What a bot thinks of others (equations 5.1 and 5.2 of Mendonca 2020)."""

from array import array
from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass
from zlib import crc32

from overheard_bots.knowledge.game_results import is_result
from overheard_bots.knowledge.limits import MOST_FACTS, MOST_PEOPLE, trim
from overheard_bots.settings import Settings
from overheard_client import MASKED, Agent, Fact, Person

LIMIT = 100
_MEMORIES_EACH = 10
_ALLIED = 0.5
_FORGOTTEN_KEPT = 2_048


@dataclass(frozen=True, slots=True)
class Memory:
    fact: Fact
    change: int


class Opinions:
    """A deed whose doer the bot keeps secret counts only `in_private`, which nothing shows."""

    def __init__(self, me: Agent, settings: Settings) -> None:
        self._me, self._settings = me, settings
        rated = {name.lower(): rating for name, rating in settings.ratings.items()}
        self._ratings = {p["name"]: rated.get(p["name"].lower()) for p in me.about["predicates"]}
        # For each weighed deed: its actor, its change, and whether that is in `formed`.
        self._weighed: dict[str, tuple[Person, int, bool]] = {}
        # Checksums of the ids of weighed deeds that it has forgotten, each in the place that it
        # gives. Such a deed still counts, and must not count again if it comes up.
        self._forgotten: array[int] | None = None
        self._relations = _relations(me, settings)
        self._private: dict[Person, int] = {}
        self.formed: dict[Person, int] = {}
        self.memories: defaultdict[Person, list[Memory]] = defaultdict(list)

    def is_ally(self, person: Person) -> bool:
        return self.is_allied_with(person.faction)

    def is_enemy(self, person: Person) -> bool:
        return self.is_at_odds_with(person.faction)

    def is_allied_with(self, faction: str | None) -> bool:
        return self._relations.get(faction, 0) >= _ALLIED

    def is_at_odds_with(self, faction: str | None) -> bool:
        return self._relations.get(faction, 0) < 0

    def of(self, person: Person) -> int:
        if person == self._me:
            return self._settings.self_regard
        return self.formed.get(person, self.is_ally(person) - self.is_enemy(person))

    def in_private(self, person: Person) -> int:
        """With the deeds that it keeps secret. It decides only whether to go on keeping them."""
        return _clamped(self.of(person) + self._private.get(person, 0))

    def weigh(self, fact: Fact) -> bool:
        """A fact counts once, as soon as its actor, and its target if it has one, are visible.

        Returns whether that was now.
        """
        rating: float | None = self._ratings.get(fact.predicate)
        if fact.predicate == "Played" and is_result(fact):
            rating = self._rate_result(fact)
        if not rating or fact.id in self._weighed or fact.invented or self._is_forgotten(fact.id):
            return False
        actor, target = fact.agent, fact.target
        if not actor or target is MASKED or actor == self._me:
            return False
        change = round(rating * self.of(target) if target else rating)
        self._weighed[fact.id] = (actor, change, False)
        self._private[actor] = self._private.get(actor, 0) + change
        trim(self._weighed, MOST_FACTS)
        return True

    def notice(self, fact: Fact, actor: Person) -> None:
        """Let a deed that was weighed show while the copy names its actor, and not otherwise."""
        self._show(fact, actor, bool(fact.agent))

    def forget(self, fact: Fact) -> Person | None:
        """Take back what a deed did to an opinion, and say of whom. It can be weighed again."""
        if fact.id not in self._weighed:
            return None
        actor, change, _ = self._weighed[fact.id]
        self._show(fact, actor, False)
        self._private[actor] = self._private.get(actor, 0) - change
        del self._weighed[fact.id]
        return actor

    def _show(self, fact: Fact, actor: Person, shows: bool) -> None:
        _, change, shown = self._weighed.get(fact.id, (actor, 0, False))
        if not change or shown == shows:
            return
        self._weighed[fact.id] = (actor, change, shows)
        moved = -change if shown else change
        self._private[actor] = self._private.get(actor, 0) - moved
        self.formed[actor] = _clamped(self.of(actor) + moved)
        if abs(change) >= self._settings.memorable:
            others = [memory for memory in self.memories[actor] if memory.fact.id != fact.id]
            memories = others if shown else [*others, Memory(fact, change)]
            self.memories[actor] = memories[-_MEMORIES_EACH:]

    def grounds(self) -> Iterator[Fact]:
        """For each person, the best and the worst that it remembers of them."""
        for memories in filter(None, self.memories.values()):
            for pick in (max, min):
                yield pick(reversed(memories), key=lambda memory: memory.change).fact

    def keep_only(self, held: Container[str]) -> None:
        for memories in self.memories.values():
            memories[:] = [memory for memory in memories if memory.fact.id in held]
        for id in [id for id in self._weighed if id not in held]:
            if self._weighed.pop(id)[1]:
                self._forgotten = self._forgotten or array("I", [0]) * _FORGOTTEN_KEPT
                checksum = crc32(id.encode())
                self._forgotten[checksum % _FORGOTTEN_KEPT] = checksum

    def _is_forgotten(self, id: str) -> bool:
        checksum = crc32(id.encode())
        return bool(self._forgotten and self._forgotten[checksum % _FORGOTTEN_KEPT] == checksum)

    def tidy(self) -> None:
        """The mildest opinions go first, so a crowd of strangers cannot wipe out a grudge."""
        for table in (self.formed, self.memories, self._private):
            trim(table, MOST_PEOPLE, lambda person: abs(self.of(person)))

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


def _relations(me: Agent, settings: Settings) -> dict[str | None, float]:
    """How it regards each faction: as the best disposed of its own and its `friends` does."""
    factions = me.about["factions"]
    sides = [it for it in factions if it["id"] in (me.faction, *settings.friends)]
    return {
        other["id"]: max(side["relations"][other["id"]] for side in sides)
        for other in (factions if sides else ())
    }


def _clamped(opinion: int) -> int:
    return max(-LIMIT, min(LIMIT, opinion))
