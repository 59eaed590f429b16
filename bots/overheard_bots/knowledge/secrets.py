"""What a bot keeps to itself, and facts with that left out.

A bot matches, decides and speaks on a copy as it would be revealed, as the server does. What is not
in the copy cannot show in a price, a pause, an opinion or a choice of whom to talk to.
"""

from collections.abc import Collection

from overheard_bots.knowledge.opinions import Opinions
from overheard_bots.settings import Settings
from overheard_client import Agent, Fact, Person
from overheard_client.protocol.messages import FactCopy


class MaskedFact(Fact):
    """A fact less some of its terms. It equals the `whole` one, whose id it has.

    The server tells the whole one, so telling it needs a `hide` all the same.
    """

    __slots__ = ("__weakref__", "whole")

    def __init__(self, fact: Fact, hide: Collection[str] = ()) -> None:
        self.whole = unmasked(fact)
        super().__init__(fact._memory, masked_copy(self.whole.copy, hide))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fact) and unmasked(other) is self.whole

    def __hash__(self) -> int:
        return hash(self.whole)


def unmasked(fact: Fact) -> Fact:
    return fact.whole if isinstance(fact, MaskedFact) else fact


def masked_copy(copy: FactCopy, hide: Collection[str]) -> FactCopy:
    """Hiding a part of an embedded fact masks all of it here, so that nothing can follow the id."""
    hidden = {name.partition(".")[0] for name in hide}
    if not hidden:
        return copy
    terms = {term: value for term, value in copy["terms"].items() if term not in hidden}
    return {**copy, "terms": terms, "masked": sorted({*copy.get("masked", ()), *hidden})}


class Secrets:
    def __init__(self, me: Agent, settings: Settings, opinions: Opinions) -> None:
        self._me, self._settings, self._opinions = me, settings, opinions
        # The predicates that can be crimes, and so can hold a secret.
        self.crimes = {spec["name"]: spec for spec in me.about["predicates"] if "crime" in spec}

    def shields(self, culprit: Person, faction: str | None = None) -> bool:
        """Whether it keeps this culprit's name from that faction or, given none, from strangers."""
        opinions = self._opinions
        if faction is not None and faction == culprit.faction:
            return False
        if culprit == self._me or opinions.is_ally(culprit):
            return True
        liked = opinions.in_private(culprit) >= self._settings.loyalty
        return liked and not opinions.is_enemy(culprit)

    def sells(self, fact: Fact) -> bool:
        """Whether a stranger must pay for this crime's particulars.

        A victim complains to anybody, and an officer acts in the open on what it knows.
        """
        me = self._me
        return bool(self._settings.news_price) and "arrest" not in me.powers and fact.target != me

    def terms(self, fact: Fact, faction: str | None, for_sale: bool) -> list[str]:
        """The terms of a whole fact to keep from that faction, leaving embedded facts aside."""
        if fact.predicate not in self.crimes or not fact.is_crime:
            return []
        spec = self.crimes[fact.predicate]
        # An attacker's reason would name the attacker.
        names = [t for t, kind in spec["terms"].items() if t == "agent" or kind == "fact"]
        if for_sale:
            has_loot = spec["crime"] == "always" and "item" in spec["terms"]
            return [*names, "item"] if has_loot else names
        return names if any(self.shields(who, faction) for who in fact.culprits) else []
