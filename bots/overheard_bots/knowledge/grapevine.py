"""What is worth telling whom, and what they have heard already."""

from collections import defaultdict
from collections.abc import Container
from itertools import zip_longest

from overheard_bots.knowledge.cases import Casebook
from overheard_bots.knowledge.game_results import GameResults
from overheard_bots.knowledge.jurisdiction import Jurisdiction
from overheard_bots.knowledge.limits import MOST_PEOPLE, keep_only, trim
from overheard_bots.knowledge.whereabouts import Whereabouts
from overheard_bots.settings import Settings
from overheard_client import Agent, Fact, Person

FRESH_SECONDS = 300
_MARKS_EACH = 300


class Grapevine:
    def __init__(
        self,
        me: Agent,
        law: Jurisdiction,
        cases: Casebook,
        whereabouts: Whereabouts,
        form: GameResults,
        settings: Settings,
    ) -> None:
        self._me, self._cases, self._whereabouts = me, cases, whereabouts
        self._form, self._valuable = form, settings.valuable
        # The tags in each faction's aims, which only a town that plays stories acts on.
        self._sought: dict[str | None, set[str]] = {
            faction["id"]: {aim.partition(" ")[2] for aim in faction["aims"]}
            for faction in me.about["factions"]
            if settings.consequences
        }
        self._law = law
        # For each listener and fact: the terms shown, and the time, when it was last passed on.
        self._heard: defaultdict[Person, dict[str, tuple[int, float]]] = defaultdict(dict)

    def notice(self, fact: Fact) -> None:
        if source := fact.source:
            self.mark(source, fact)
        if fact.predicate == "Tell" and (told := fact.fact) and (listener := fact.target):
            self.mark(listener, told)

    def mark(self, listener: Person, fact: Fact) -> None:
        heard = self._heard[listener]
        heard[fact.id] = (len(fact.copy["terms"]), fact.when or 0)
        if len(heard) > _MARKS_EACH:
            del heard[next(iter(heard))]
        trim(self._heard, MOST_PEOPLE, lambda person: len(self._heard[person]))

    def keep_only(self, held: Container[str]) -> None:
        for heard in self._heard.values():
            keep_only(heard, held)

    def is_news_to(self, listener: Person, fact: Fact) -> bool:
        if listener in (fact.agent, fact.target) and fact.predicate != "Steal":
            return False
        if self._cases.doubts(fact):
            return False
        shown, when = self._heard.get(listener, {}).get(fact.id, (0, 0))
        return len(fact.copy["terms"]) > shown or (fact.when or 0) > when + FRESH_SECONDS / 2

    def news_for(self, listener: Person) -> list[Fact]:
        """What the listener's side would want to know, the most pressing first."""
        me, law, police = self._me, self._law, listener.faction in self._law.police
        stale = me.now - FRESH_SECONDS
        deeds = [harm for harm in reversed(self._cases.harms.values()) if (harm.when or 0) >= stale]
        deeds = [deed for deed in deeds if deed.predicate != "Confiscate"]
        if police:
            deeds += [it for _, it in self._cases.unpunished() if law.is_business_of(listener, it)]
        bans = police and law.polices_goods(listener)
        trails = sorted(self._whereabouts.items.items(), key=lambda entry: -entry[0].value)
        sought = self._sought.get(listener.faction, set())
        goods = [
            trail.fact
            for item, trail in trails
            if trail.room or trail.holder or trail.gone or "agent" in trail.fact.masked
            if trail.holder != me
            if (law.is_banned(item, listener) if bans else item.value >= self._valuable)
            or not sought.isdisjoint(item.tags)
        ]
        lists = [
            [f for f in facts if (f.when or 0) >= stale and self.is_news_to(listener, f)]
            for facts in (deeds, goods)
        ]
        # Turn about, so that a crime wave does not drown out word of goods.
        news = list(dict.fromkeys(fact for pair in zip_longest(*lists) for fact in pair if fact))
        # A word on how one of their own is playing, after the first crime and the first goods.
        news[2:2] = [
            result
            for result in self._form.since(stale)
            if listener.faction and result.agent and result.agent.faction == listener.faction
            if self.is_news_to(listener, result)
        ][:1]
        return news
