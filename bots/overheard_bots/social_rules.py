"""How opinions show: whom a bot talks to, what it keeps back, and what it charges."""

import math
from typing import NamedTuple

from overheard_bots.knowledge.base import Knowledgebase
from overheard_bots.knowledge.limits import MOST_PEOPLE, Times, trim
from overheard_bots.knowledge.secrets import MaskedFact, as_denied, masked_copy, unmasked, with_name
from overheard_bots.settings import Settings
from overheard_client import Agent, Fact, Item, Person, Quest
from overheard_client.protocol.limits import EMBEDDING_DEPTH

# Opinions beyond this make no further difference to a price.
_PRICED_RANGE = 10
# Being stopped costs the bot about this long, and it forgives time taken at this rate.
_SECONDS_PER_CALL = 15
_FORGIVEN_PER_SECOND = 0.25
# A bot with duties gives all of its callers together this many times its tolerance for one.
_CALLERS_TOLERATED = 3
# After a stranger's quest has come to nothing, it takes none for this long.
_WARY_SECONDS = 900
_INSISTING_SECONDS = 60


class Wording(NamedTuple):
    """How to tell a fact: the arguments `hide` and `alter` of `me.tell`, `me.ask` and the like."""

    hide: list[str]
    alter: dict[str, str | bool]


class Manners:
    def __init__(self, me: Agent, settings: Settings, kb: Knowledgebase) -> None:
        self._me, self._settings = me, settings
        self._opinions, self._secrets, self._debts = kb.opinions, kb.secrets, kb.debts
        self._stories = kb.secrets.stories
        self._embedding = {
            spec["name"]: [term for term, kind in spec["terms"].items() if kind == "fact"]
            for spec in me.about["predicates"]
        }
        embedding = (name for name, terms in self._embedding.items() if terms)
        self._may_hold_secrets = {*embedding, *kb.secrets.crimes}
        # The time taken by each caller and, under None, by all of them, with when it was noted.
        self._taken: dict[Person | None, tuple[float, float]] = {}
        self._snubbed = Times()
        self.has_duties = False

    def talks_to(self, person: Person) -> bool:
        """One's own side is put up with, whatever it has done."""
        if self._opinions.is_ally(person) or self._debts.owes(person) or self._awaits(person):
            return True
        is_insistent = self._me.now < self._snubbed.get(person, -math.inf) + _INSISTING_SECONDS
        return is_insistent or self._opinions.of(person) > self._settings.grudge

    def note_snub(self, person: Person) -> None:
        """A story may send anybody to an old enemy, so there a second call is heard out."""
        if self._settings.consequences:
            self._snubbed[person] = self._me.now

    def _awaits(self, person: Person) -> bool:
        """Whether they are doing a story for it."""
        quests = self._me.open_quests
        return any(it.stages and it.receiver == person and it.status == "active" for it in quests)

    def withheld(self, fact: Fact, *listeners: Person) -> list[str]:
        """The terms to hide from these people or, given none, from all who would hear it now."""
        talk = self._me.conversation
        hearing = listeners or (talk.others if talk else self._me.room.people)
        if not (self._stories or fact.predicate in self._may_hold_secrets):
            return []
        # Nothing else about a listener makes a difference.
        sells = self._settings.news_price
        unlike = {(who.faction, sells and self.price_of_news(who) > 0): who for who in hearing}
        whole = unmasked(fact)
        return sorted({term for who in unlike.values() for term in self._hidden(whole, who)})

    def wording(self, fact: Fact, *listeners: Person) -> Wording:
        """The same, but with its own story of the fact, where `withheld` would keep silent."""
        return self._worded(fact, self.withheld(self._in_story(fact), *listeners))

    def wording_in_confidence(self, fact: Fact) -> Wording:
        """It shields nobody from a confidant, but has one story for everybody."""
        belied = self._stories.is_belied_by(self._in_story(fact))
        return self._worded(fact, ["agent"] if belied else [])

    def wording_in_sale(self, fact: Fact, buyer: Person, paid: bool) -> Wording:
        return self._worded(fact, self.withheld_in_sale(self._in_story(fact), buyer, paid=paid))

    def _in_story(self, fact: Fact) -> Fact:
        if fact.id not in self._stories:
            return fact
        if fact.invented and self._stories.has_confessed(fact):
            return as_denied(fact)
        name = self._stories.name_for(fact)
        return with_name(fact, name) if name else fact

    def _worded(self, fact: Fact, hide: list[str]) -> Wording:
        if fact.invented and self._stories.has_confessed(fact):
            return Wording(hide, {"denied": True})
        if (name := self._stories.name_for(fact)) is None:
            return Wording(hide, {})
        alter: dict[str, str | bool] = {} if "agent" in hide else {"agent": name.id}
        return Wording(sorted({*hide, *self.reasons_in(fact)}), alter)

    def reasons_in(self, fact: Fact) -> list[str]:
        """The terms that cite another fact. An attacker's reason would name the attacker."""
        return [t for t in self._embedding[fact.predicate] if t in unmasked(fact).copy["terms"]]

    def as_told(self, fact: Fact, *listeners: Person) -> Fact:
        """The fact as it would tell it, to match or to put into words."""
        return self.in_words(fact, self.wording(fact, *listeners))

    def in_words(self, fact: Fact, wording: Wording) -> Fact:
        told = MaskedFact(fact, wording.hide)
        if wording.alter:
            told.copy = masked_copy(self._in_story(fact).copy, wording.hide)
        return told

    def withheld_in_sale(self, fact: Fact, buyer: Person, paid: bool) -> list[str]:
        """The terms that a buyer does not get, or that must not show before they have paid."""
        return self._hidden(unmasked(fact), buyer, for_sale=not paid)

    def _hidden(
        self, fact: Fact, listener: Person, for_sale: bool | None = None, depth: int = 0
    ) -> list[str]:
        secrets = self._secrets
        priced = for_sale
        if priced is None:
            priced = secrets.sells(fact) and self.price_of_news(listener) > 0
        terms = secrets.terms(fact, listener.faction, priced)
        if self._stories and not terms and self._stories.is_belied_by(fact):
            terms = ["agent"] if "agent" in fact.copy["terms"] else []
        for term in self._embedding[fact.predicate] if depth < EMBEDDING_DEPTH else ():
            if term in terms or not fact.copy["terms"].get(term):
                continue
            # The server would pass on one that has dropped out of the bot's memory, unread.
            # What is passed on is the version that was `said`, and not the bot's own copy.
            if not (inner := fact.said if term == "fact" else fact[term]):
                terms.append(term)
            elif within := self._hidden(inner, listener, for_sale, depth + 1):
                # A boast would point to its teller, and an arrest names whoever did the deed.
                retold = ["agent", *(f"{term}.{name}" for name in within)]
                terms += retold if fact.predicate == "Tell" else [term]
        return terms

    def note_call(self, caller: Person | None, seconds: float = _SECONDS_PER_CALL) -> None:
        self._taken[caller] = (self.time_taken(caller) + seconds, self._me.now)
        trim(self._taken, MOST_PEOPLE, self.time_taken)

    def time_taken(self, caller: Person | None) -> float:
        seconds, when = self._taken.get(caller, (0, 0))
        return max(seconds - (self._me.now - when) * _FORGIVEN_PER_SECOND, 0)

    def is_pest(self, caller: Person) -> bool:
        """Somebody who keeps it from its business is put off for a while.

        Characters are free, so a bot with duties counts all of its callers together too.
        """
        if self._awaits(caller):
            return False
        tolerance = self._settings.tolerance
        besieged = self.has_duties and self.time_taken(None) > _CALLERS_TOLERATED * tolerance
        return besieged or self.time_taken(caller) > tolerance

    def would_work_for(self, quest: Quest) -> bool:
        """Its own leader's quests, or fetching for anybody it does not dislike at a fair price."""
        me = self._me
        if quest.giver.leader and quest.giver.faction == me.faction:
            return True
        fair = quest.item is not None and quest.gold >= quest.item.value
        if quest.stages:
            # To turn one in can show what the bot knows, so it is not for any stranger to set.
            is_idle = not any(it.receiver == me for it in me.open_quests if it is not quest)
            is_known = quest.giver.name in self._settings.patrons and self.talks_to(quest.giver)
            return is_idle and is_known and quest.gold > 0
        # A quest that cannot be done costs its giver nothing, and keeps the bot from its leader.
        failures = me.facts.of("FailQuest").where(target=me).since(me.now - _WARY_SECONDS)
        wary = failures.filter(lambda failure: failure.agent and not failure.agent.leader)
        return fair and self._opinions.of(quest.giver) >= 0 and not wary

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
        if self._debts.owes(asker):
            return usual // 2
        return math.ceil((usual if opinion == 0 else max(usual, 3)) * self._favour(asker))
