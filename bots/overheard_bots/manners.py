"""How opinions show: whom a bot talks to, what it keeps back, and what it charges."""

import math

from overheard_bots.knowledge.opinions import Opinions
from overheard_bots.settings import Settings
from overheard_client import Agent, Fact, Item, Person, Quest
from overheard_client.protocol.limits import EMBEDDING_DEPTH

# Opinions beyond this make no further difference to a price.
_PRICED_RANGE = 10
# Being stopped costs the bot about this long, and it forgives time taken at this rate.
_SECONDS_PER_CALL = 15
_FORGIVEN_PER_SECOND = 0.25


class Manners:
    def __init__(self, me: Agent, settings: Settings, opinions: Opinions) -> None:
        self._me, self._settings, self._opinions = me, settings, opinions
        self._taken: dict[Person, tuple[float, float]] = {}

    def talks_to(self, person: Person) -> bool:
        """One's own side is put up with, whatever it has done."""
        return self._opinions.is_ally(person) or self._opinions.of(person) > self._settings.grudge

    def shields(self, culprit: Person, listener: Person) -> bool:
        """Whether it would keep this culprit's name from this listener."""
        opinions = self._opinions
        if listener.faction is not None and listener.faction == culprit.faction:
            return False
        liked = opinions.of(culprit) >= self._settings.loyalty and not opinions.is_enemy(culprit)
        return culprit == self._me or opinions.is_ally(culprit) or liked

    def withheld(self, fact: Fact, listener: Person, depth: int = 0) -> list[str]:
        """The terms to hide, in the fact and in those that it embeds."""
        shielded = [culprit for culprit in fact.culprits if self.shields(culprit, listener)]
        terms = ["agent"] if shielded else []
        if (inner := fact.fact) and depth < EMBEDDING_DEPTH:
            terms += [f"fact.{term}" for term in self.withheld(inner, listener, depth + 1)]
        return terms

    def note_call(self, caller: Person, seconds: float = _SECONDS_PER_CALL) -> None:
        self._taken[caller] = (self._time_taken(caller) + seconds, self._me.now)

    def _time_taken(self, caller: Person) -> float:
        seconds, when = self._taken.get(caller, (0, 0))
        return max(seconds - (self._me.now - when) * _FORGIVEN_PER_SECOND, 0)

    def is_pest(self, caller: Person) -> bool:
        """Somebody who keeps it from its business is put off for a while."""
        return self._time_taken(caller) > self._settings.tolerance

    def would_work_for(self, quest: Quest) -> bool:
        """Its own leader's quests, or fetching for anybody it does not dislike at a fair price."""
        if quest.giver.leader and quest.giver.faction == self._me.faction:
            return True
        fair = quest.item is not None and quest.gold >= quest.item.value
        return fair and self._opinions.of(quest.giver) >= 0

    def _favour(self, person: Person) -> float:
        """From 2/3 for a close friend to 4/3 for an enemy."""
        opinion = max(-_PRICED_RANGE, min(_PRICED_RANGE, self._opinions.of(person)))
        return 1 - opinion / _PRICED_RANGE / 3

    def price(self, item: Item, buyer: Person) -> int:
        return max(math.ceil(item.value * self._settings.markup * self._favour(buyer) - 1e-9), 1)

    def bid(self, item: Item, seller: Person) -> int:
        """Only a fence buys, and never for more than the item will fetch."""
        share = min(0.6 / self._favour(seller), 0.9)
        return max(int(item.value * share), 1) if "fence" in self._me.powers else 0

    def price_of_news(self, asker: Person) -> int:
        opinion, usual = self._opinions.of(asker), self._settings.news_price
        if opinion > 0 or self._opinions.is_ally(asker):
            return 0
        return math.ceil((usual if opinion == 0 else max(usual, 3)) * self._favour(asker))
