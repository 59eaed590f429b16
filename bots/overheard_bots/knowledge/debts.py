"""Whom a bot owes a good turn, and which faction has bought its silence."""

from overheard_bots.knowledge.limits import Times
from overheard_client import Agent, Fact, Person

_GRATEFUL_SECONDS = 300
_LEAST_BRIBE = 2
# A bribe covers what came before it, and what is done in this long after.
_BLIND_SECONDS = 180
_FAVOURS = ("Gave", "Pay", "Thank")


class Debts:
    """Without the setting `consequences` it notices nothing."""

    def __init__(self, me: Agent, is_on: bool) -> None:
        self._me, self._is_on = me, is_on
        self._favoured = Times()
        self._bribe: Fact | None = None
        self._was_trading = False
        if is_on:
            me.on("update", self._note_trade)

    def _note_trade(self, _: object) -> None:
        self._was_trading = self._me.trade is not None

    def is_gift(self, fact: Fact) -> bool:
        """Whether it has just been handed this item or gold, and gave nothing for it."""
        me = self._me
        if not self._is_on or fact.predicate not in ("Gave", "Pay") or fact.target != me:
            return False
        if self._was_trading or "agent" not in fact.witnessed or fact.agent == me:
            return False
        returns = me.facts.of("Gave", "Pay").where(agent=me, target=fact.agent)
        return not returns.filter(lambda it: it.time == fact.time)

    def notice(self, fact: Fact) -> bool:
        """Returns whether this changes whose crimes it is silent about."""
        if not self._is_on or fact.predicate not in _FAVOURS:
            return False
        if fact.target != self._me or not (giver := fact.agent):
            return False
        is_small = fact.predicate == "Pay" and (fact.quantity or 0) < _LEAST_BRIBE
        is_thanks = fact.predicate == "Thank" and "agent" in fact.witnessed
        if is_small or not (is_thanks or self.is_gift(fact)):
            return False
        self._favoured[giver] = max(self._favoured.get(giver, 0), fact.time or 0)
        can_be_bought = not self._me.faction and "fence" not in self._me.powers
        if fact.predicate != "Pay" or not (can_be_bought and giver.faction):
            return False
        self._bribe = fact
        return True

    def owes(self, person: Person) -> bool:
        when = self._favoured.get(person)
        return when is not None and self._me.now - when < _GRATEFUL_SECONDS

    def is_paid_to_forget(self, crime: Fact, listening: str | None = None) -> bool:
        """Townsfolk stay bought until another faction pays. A fence sells to everybody."""
        bribe = self._bribe
        if not (bribe and bribe.agent) or bribe.agent.faction == listening:
            return False
        is_covered = (crime.when or 0) <= (bribe.time or 0) + _BLIND_SECONDS
        return is_covered and any(it.faction == bribe.agent.faction for it in crime.culprits)
