"""What a bot keeps to itself, and facts with that left out.

A bot matches, decides and speaks on a copy as it would be revealed, as the server does. What is not
in the copy cannot show in a price, a pause, an opinion or a choice of whom to talk to.
"""

from collections.abc import Collection, Mapping
from typing import TypeVar

from overheard_bots.knowledge.debts import Debts
from overheard_bots.knowledge.opinions import Opinions
from overheard_bots.knowledge.stories import Stories
from overheard_bots.settings import Settings
from overheard_client import Agent, Fact, Person
from overheard_client.protocol.messages import Account, FactCopy

_Version = TypeVar("_Version", FactCopy, Account)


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


def with_name(fact: Fact, name: Person) -> Fact:
    """The fact as it is told with this name for the doer's."""
    copy = masked_copy(unmasked(fact).copy, ["agent"])
    copy = {**copy, "terms": {**copy["terms"], "agent": name.id}}
    copy["masked"] = [term for term in copy["masked"] if term != "agent"]
    copy.pop("denied", None)
    return Fact(fact._memory, copy)


def as_denied(fact: Fact) -> Fact:
    return Fact(fact._memory, {**unmasked(fact).copy, "denied": True})


def masked_copy(copy: FactCopy, hide: Collection[str]) -> FactCopy:
    """Hiding a part of an embedded fact masks all of it here, so that nothing can follow the id."""
    hidden = {name.partition(".")[0] for name in hide}
    if not hidden:
        return copy
    if "fact" in hidden and "said" in copy["terms"]:
        hidden.add("said")
    masked = _without(copy, hidden)
    masked["masked"] = sorted({*copy.get("masked", ()), *hidden})
    if "accounts" in copy:
        masked["accounts"] = [_without(account, hidden) for account in copy["accounts"]]
    if "witnessed" in copy:
        masked["witnessed"] = [term for term in copy["witnessed"] if term not in hidden]
    return masked


def _without(version: _Version, hidden: Collection[str]) -> _Version:
    rest = version.copy()
    rest["terms"] = {term: it for term, it in version["terms"].items() if term not in hidden}
    if "agent" in hidden:
        rest.pop("cleared", None)
    return rest


class Secrets:
    def __init__(self, me: Agent, settings: Settings, opinions: Opinions, debts: Debts) -> None:
        self._me, self._settings, self._opinions, self._debts = me, settings, opinions, debts
        # The predicates that can be crimes, and so can hold a secret.
        self.crimes = {
            it["name"]: it for it in me.about["predicates"] if it["name"] in me.laws.by_deed
        }
        # The terms of each that give its doer away. An attacker's reason would name the attacker.
        self._naming = {
            name: [
                term for term, kind in spec["terms"].items() if term == "agent" or kind == "fact"
            ]
            for name, spec in self.crimes.items()
        }
        self.stories = Stories(me)
        # Feuds and attachments are reasons to lie, and count for nothing in a town without lies.
        lies = me.about.get("lies", False)
        self._feuds = _by_name(settings.feuds) if lies else {}
        self._protects = _by_name(settings.protects) if lies else {}

    def feud_with(self, person: Person) -> str | None:
        return self._feuds.get(person.name.casefold())

    def bond_with(self, person: Person) -> str | None:
        return self._protects.get(person.name.casefold())

    def shields(self, culprit: Person, faction: str | None = None) -> bool:
        """Whether it keeps this culprit's name from that faction or, given none, from strangers."""
        opinions = self._opinions
        if faction is not None and faction == culprit.faction:
            return False
        if culprit == self._me or self.bond_with(culprit):
            return True
        if self.feud_with(culprit):
            return False
        if opinions.is_ally(culprit):
            return True
        liked = opinions.in_private(culprit) >= self._settings.loyalty
        return liked and not opinions.is_enemy(culprit)

    def sells(self, fact: Fact) -> bool:
        """Whether a stranger must pay for this crime's particulars.

        A victim complains to anybody, and an officer acts in the open on what it knows.
        """
        me = self._me
        return bool(self._settings.news_price) and "arrest" not in me.powers and fact.target != me

    def is_about_goods(self, fact: Fact) -> bool:
        """Whether such a deed is a crime only for the item in it."""
        return all(law["items"] for law in self._me.laws.by_deed.get(fact.predicate, ()))

    def has_secret(self, fact: Fact) -> bool:
        """Whether it goes by another's name for this crime, and keeps that from strangers."""
        is_named = fact.agent and fact.agent != self._me
        return bool(is_named and self.terms(fact, None, self.sells(fact)))

    def terms(self, fact: Fact, faction: str | None, for_sale: bool) -> list[str]:
        """The terms of a whole fact to keep from that faction, leaving embedded facts aside."""
        if fact.predicate not in self.crimes or not fact.is_crime:
            return []
        spec, names = self.crimes[fact.predicate], self._naming[fact.predicate].copy()
        if for_sale:
            has_loot = "item" in spec["terms"] and not self.is_about_goods(fact)
            return [*names, "item"] if has_loot else names
        if fact.id in self.stories:
            if self.stories.is_belied_by(fact):
                return names
            # Its story names whom it would otherwise shield, or else it has owned up.
            if self.stories.name_for(fact) or self.stories.has_confessed(fact):
                return []
        if self._debts.is_paid_to_forget(fact, faction):
            return names
        return names if (culprit := fact.agent) and self.shields(culprit, faction) else []


def _by_name(motives: Mapping[str, str]) -> dict[str, str]:
    return {" ".join(name.split()).casefold(): why for name, why in motives.items()}
