"""How people have done at the town's games, as far as the bot has seen or heard."""

from overheard_client import Fact, Person

# The usual names of levels. Whoever has never been to a station knows no better order.
LEVEL_ORDER = ("easy", "middling", "medium", "hard")
_KEPT = 200


def is_result(fact: Fact) -> bool:
    """A town without stations may have a Played of its own."""
    terms = fact.copy["terms"]
    return fact.predicate == "Played" and "station" in terms and "outcome" in terms


class GameResults:
    def __init__(self) -> None:
        self.results: dict[str, Fact] = {}

    def notice(self, fact: Fact) -> None:
        if is_result(fact) and fact.agent:
            self.results.setdefault(fact.id, fact)
            if len(self.results) > _KEPT:
                del self.results[next(iter(self.results))]

    def latest(self) -> list[Fact]:
        """Each person's last at each station, which their next level goes by."""
        return list({(it.agent, it["station"]): it for it in reversed(self.since(0))}.values())

    def since(self, time: float) -> list[Fact]:
        """The latest first."""
        fresh = [fact for fact in self.results.values() if (fact.when or 0) >= time]
        return sorted(fresh, key=lambda fact: -(fact.when or 0))

    def of(self, person: Person, station: str | None = None) -> list[Fact]:
        """Somebody's results, the latest first, or only those at the station of this name."""
        theirs = (fact for fact in self.since(0) if fact.agent == person)
        return [fact for fact in theirs if station in (None, fact["station"])]
