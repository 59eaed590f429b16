"""What the names in a kind of quest stand for, and what can be read from them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from overheard_bots.quests.arcs.subjects import Subjects
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.retelling import ago
from overheard_client import Fact, Item, Person
from overheard_client.protocol.law import NO_FACTION

# A group is cut to so many, the latest seen first, since a stage's patterns must stay small.
_GROUP = 60
# A giver that has had news for this long is taken to know who is who.
_SETTLING_SECONDS = 120


@dataclass(frozen=True, eq=False)
class Unknown:
    """What the giver does not know, and a stage can find. It may be a masked `term` of a `fact`."""

    name: str
    fact: Fact | None = None
    term: str | None = None


# Each name has a person, an item, a room, a fact, a plain value or an Unknown.
Names = dict[str, Any]


@dataclass
class Effort:
    """How many more values may be tried for one story, whatever an author has written."""

    left: int = 5_000

    def spend(self, amount: int = 1) -> bool:
        self.left -= amount
        return self.left >= 0


@dataclass(frozen=True)
class Brief:
    """Who is to be sent, by whom, and for which aim. `tag` is the aim's second word."""

    giver: QuestGiver
    receiver: Person
    subjects: Subjects
    tag: str | None = None
    effort: Effort = field(default_factory=Effort)

    def first_names(self) -> Names:
        return {"you": self.receiver, "giver": self.giver.me}

    def freshness(self, names: Names, allowed: int = 0) -> float:
        """From 0 to 1: how little its giver has lately asked about these."""
        own = (self.receiver, self.giver.me)
        return self.subjects.weight((it for it in names.values() if it not in own), allowed)

    def knows_who_is_who(self) -> bool:
        """Only then does ruling out two of the groups leave the third."""
        known = self.giver.kb.whereabouts
        since = min(known.first_seen.values(), default=self.giver.me.now)
        return self.giver.me.now - since >= _SETTLING_SECONDS and len(known.people) <= _GROUP

    def factions(self, written: Iterable[str]) -> list[str]:
        """Their keys, with each of the GROUPS as its giver sees it."""
        keys = [it["id"] for it in self.giver.me.about["factions"]]
        opinions = self.giver.kb.opinions
        groups = {
            "$allies": [key for key in keys if opinions.is_allied_with(key)],
            "$enemies": [key for key in keys if opinions.is_at_odds_with(key)],
            "$outsiders": [NO_FACTION],
        }
        return list(dict.fromkeys(key for word in written for key in groups.get(word, [word])))

    def powers_of(self, person: Person) -> list[str]:
        factions = self.giver.me.about["factions"]
        return next((it["powers"] for it in factions if it["id"] == person.faction), [])

    def can_cite(self, fact: Fact) -> bool:
        return not (fact.denied or fact.invented) and self.giver.can_cite(fact, self.receiver)


def _rival_account(brief: Brief, fact: Fact) -> Fact | None:
    """One that names another doer, whom the giver would not keep from the receiver."""
    shields, faction = brief.giver.kb.secrets.shields, brief.receiver.faction
    for account in fact.accounts:
        doer, is_testimony = account.agent, not (account.is_doubt or account.quoted)
        is_rival = doer and doer != fact.agent and not account.denied
        if doer and is_rival and is_testimony and not shields(doer, faction):
            return account
    return None


def _when(brief: Brief, fact: Fact) -> str | None:
    me = brief.giver.me
    return None if fact.when is None else ago(me.catalogue, me.now - fact.when)


def _tellers(brief: Brief, fact: Fact) -> list[Person]:
    sources = (fact.source, *(account.source for account in fact.accounts))
    return [*dict.fromkeys(filter(None, sources))]


FACT_PARTS: dict[str, Callable[[Brief, Fact], object]] = {
    "source": lambda brief, it: brief.giver.teller_of(it),
    "tellers": _tellers,
    "when": _when,
    "rival": lambda brief, it: (account := _rival_account(brief, it)) and account.agent,
    "rival_source": lambda brief, it: (account := _rival_account(brief, it)) and account.source,
}
GROUPS = ("allies", "enemies", "outsiders")


def _group(brief: Brief, name: str) -> list[Person]:
    kb = brief.giver.kb
    sides = {"allies": kb.opinions.is_ally, "enemies": kb.opinions.is_enemy}
    belongs = sides.get(name, lambda person: person.faction is None)
    people = filter(belongs, brief.giver.me.heard_of(Person))
    return sorted(people, key=kb.whereabouts.unseen_for)[:_GROUP]


def _part(brief: Brief, whole: object, part: str) -> tuple[Any, Fact | None]:
    """With the fact that shows it, if that is not the whole itself."""
    known = brief.giver.kb.whereabouts
    if isinstance(whole, Fact):
        return (FACT_PARTS[part](brief, whole) if part in FACT_PARTS else whole[part]), None
    if isinstance(whole, Person) and part == "room" and (seen := known.last_room(whole)):
        return seen.room, seen.fact
    if isinstance(whole, Item) and part in ("room", "holder") and (trail := known.items.get(whole)):
        return getattr(trail, part), trail.fact
    return None, None


def look_up(brief: Brief, names: Names, path: str, basis: list[Fact] | None = None) -> Any:
    """The value of a name, or of a part such as "loot.holder", or None.

    The facts that a part rests on are added to `basis`.
    """
    name, *parts = path.split(".")
    value = _group(brief, name) if name in GROUPS else names.get(name)
    for part in parts:
        value, fact = _part(brief, value, part)
        if not value or (fact and not brief.can_cite(fact)):
            return None
        if fact and basis is not None:
            basis.append(fact)
    return value
