"""What the factions' members have lately done to people, any of which may have been a choice."""

from collections.abc import Container

from overheard_bots.knowledge.grapevine import FRESH_SECONDS, Grapevine
from overheard_bots.knowledge.limits import keep_only, trim
from overheard_bots.knowledge.secrets import unmasked
from overheard_client import Agent, Fact, Person

_DEEDS = ("Gave", "Pay", "Interrogate", "Arrest", "Assault", "Steal")
_KEPT = 60


class Doings:
    """Without the setting `consequences` it notices nothing."""

    def __init__(self, me: Agent, grapevine: Grapevine, is_on: bool) -> None:
        self._me, self._grapevine, self._is_on = me, grapevine, is_on
        self._recent: dict[str, Fact] = {}

    def notice(self, fact: Fact) -> None:
        if not self._is_on or fact.predicate not in _DEEDS or fact.invented:
            return
        # A leader's dealings with its own people are no news.
        if not any(it and it.leader for it in (fact.agent, fact.target)):
            self._recent[fact.id] = fact
            trim(self._recent, _KEPT)

    def forget(self, fact: Fact) -> None:
        self._recent.pop(fact.id, None)

    def keep_only(self, held: Container[str]) -> None:
        keep_only(self._recent, held)

    def news_for(self, listener: Person) -> list[Fact]:
        """Those that touch the listener's own side come first, and then the latest."""
        stale, is_news = self._me.now - FRESH_SECONDS, self._grapevine.is_news_to
        fresh = [
            fact
            for fact in self._recent.values()
            if (fact.when or 0) >= stale and self._is_members(fact) and is_news(listener, fact)
            if not self._is_discreditable(fact)
        ]

        def interest(fact: Fact) -> tuple[bool, bool, float]:
            sides = [it.faction for it in (fact.agent, fact.target) if it and it.faction]
            # Word of force has other ways to travel.
            is_quiet = fact.predicate in ("Gave", "Pay", "Interrogate") or self._is_own(fact)
            return is_quiet, listener.faction in sides, fact.when or 0

        return sorted(fresh, key=interest, reverse=True)

    def _is_own(self, fact: Fact) -> bool:
        return unmasked(fact).agent == self._me

    def _is_members(self, fact: Fact) -> bool:
        """It tells its own leader of its own crimes, which it names to nobody else."""
        if not fact.target:
            return False
        return bool(fact.agent and fact.agent.faction) or self._is_own(fact)

    def _is_discreditable(self, fact: Fact) -> bool:
        """A member keeps quiet about gold that it took, and about walking away from a quest."""
        me = self._me
        if fact.predicate == "Pay" and fact.target == me:
            return me.faction is not None
        left = (it for it in me.quests if it.end_reason == "walked_away")
        return self._is_own(fact) and any(it.stages[-1].fact == unmasked(fact) for it in left)
