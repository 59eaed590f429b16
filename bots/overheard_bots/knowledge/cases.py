"""Crimes that the bot has not heard were punished, and harm that it has not heard was avenged."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterator

from overheard_bots.knowledge.limits import MOST_PEOPLE, Times, keep_only, trim
from overheard_client import Fact, Person

_HARMS = ("Arrest", "Assault", "Steal", "Confiscate")
_KEPT = 60
_SPREE = 20


class Casebook:
    def __init__(self, doubts: Callable[[Fact], bool]) -> None:
        # Whether the bot mistrusts its own copy of a fact, and so will not act on it or spread it.
        self.doubts = doubts
        self.crimes: dict[str, Fact] = {}
        self.harms: dict[str, Fact] = {}
        self._settled: dict[tuple[str, str], None] = {}
        # When each person was last known to be arrested, and to be assaulted.
        self.last: defaultdict[str, Times] = defaultdict(Times)

    def notice(self, fact: Fact) -> None:
        if fact.is_crime:
            _keep(self.crimes, fact)
        if fact.predicate in _HARMS:
            _keep(self.harms, fact)
        self._settle(fact)

    def _settle(self, fact: Fact) -> None:
        if fact.predicate in ("Arrest", "Assault") and (target := fact.target):
            last = self.last[fact.predicate]
            last[target] = max(last.get(target, 0), fact.when or 0)
            if reason := fact.fact:
                self._settled[target.id, reason.id] = None
            trim(self._settled, MOST_PEOPLE)

    def forget(self, fact: Fact) -> None:
        """For a version that the bot has stopped going by. A false arrest punished nobody."""
        self.crimes.pop(fact.id, None)
        self.harms.pop(fact.id, None)
        if fact.predicate in ("Arrest", "Assault") and (target := fact.target):
            if reason := fact.fact:
                self._settled.pop((target.id, reason.id), None)
            if self.last[fact.predicate].get(target) == (fact.when or 0):
                del self.last[fact.predicate][target]
            for harm in list(self.harms.values()):
                if harm.target == target:
                    self._settle(harm)

    def is_open(self, answer: str, person: Person, fact: Fact) -> bool:
        """One arrest or one beating answers for all that came before it."""
        since = self.last[answer].get(person, -1)
        return (person.id, fact.id) not in self._settled and (fact.when or 0) > since

    def still_open(self) -> Iterator[Fact]:
        """The crimes that are unpunished or unsolved."""
        yield from (crime for _, crime in self.unpunished())
        yield from self.unsolved()

    def keep_only(self, held: Container[str]) -> None:
        keep_only(self.crimes, held)
        keep_only(self.harms, held)
        self._settled = {key: None for key in self._settled if key[1] in held}

    def unpunished(self) -> list[tuple[Person, Fact]]:
        """Each culprit with each crime, the latest news first."""
        return [
            (culprit, crime)
            for crime in reversed(self.crimes.values())
            for culprit in crime.culprits
            if not culprit.leader and self.is_open("Arrest", culprit, crime)
            if not self.doubts(crime)
        ]

    def unsolved(self) -> list[Fact]:
        """Thefts and assaults with the culprit or the loot masked, the latest news first."""
        return [
            harm
            for harm in reversed(self.harms.values())
            if harm.is_crime and {"agent", "item"} & {*harm.masked}
        ]

    def unavenged(self, victim: Person) -> list[tuple[Person, Fact]]:
        """Each offender with each harm done to the victim, the latest news first."""
        return [
            (offender, harm)
            for harm in reversed(self.harms.values())
            if harm.target == victim and (offender := harm.agent) and not offender.leader
            if self.is_open("Assault", offender, harm) and not self.doubts(harm)
        ]


def _keep(facts: dict[str, Fact], fact: Fact) -> None:
    """When it is full the oldest goes, but first that of anybody on a spree, to spare the rest."""
    facts.pop(fact.id, None)
    facts[fact.id] = fact
    if len(facts) > _KEPT:
        doers = {id: kept.copy["terms"].get("agent") for id, kept in facts.items()}
        deeds = Counter(doers.values())
        del facts[max(doers, key=lambda id: deeds[doers[id]] > _SPREE)]
