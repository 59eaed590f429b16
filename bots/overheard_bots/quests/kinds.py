"""The twelve kinds of quest: what each asks for. Generators choose among them."""

from dataclasses import dataclass

from overheard_bots.quests.generator import Generator, subject
from overheard_client import Fact, Goal, Item, Pattern, Person
from overheard_client.protocol.limits import SET_LENGTH

_SIGHTINGS = ["LocatedIn", "Pickup", "Drop", "ShowPossession", "Gave"]
_FRESH_SECONDS = 120


@dataclass(frozen=True)
class Job:
    """A quest before it is priced and put into words. `order` picks a variant of the wording."""

    kind: str
    goal: Goal
    reason: Fact | None = None
    person: Person | None = None
    item: Item | None = None
    supplied: bool = False
    order: str = ""
    # A result at the station of a challenge, which shows where that is.
    result: Fact | None = None

    @property
    def subject(self) -> str:
        return subject(self.kind, self.goal, self.item if "item" in self.goal else None)


def _deed(predicate: str, target: Person, **terms: str) -> Goal:
    pattern: Pattern = {"predicates": [predicate], "terms": {"target": target.id, **terms}}
    return {"proof": "deed", "patterns": [pattern]}


def _news(*patterns: Pattern) -> Goal:
    return {"proof": "news", "patterns": list(patterns)}


def revenge(offender: Person, harm: Fact | None) -> Job:
    return Job("revenge", _deed("Assault", offender), harm, offender)


def gift(friend: Person, deed: Fact | None, present: Item) -> Job:
    return Job("gift", _deed("Gave", friend, item=present.id), deed, friend, present, True)


def retrieve(item: Item, word: Fact | None) -> Job:
    return Job("retrieve", {"proof": "item", "item": item.id}, word, item=item)


def arrest(culprit: Person, crime: Fact | None) -> Job:
    return Job("arrest", _deed("Arrest", culprit), crime, culprit)


def impound(item: Item, word: Fact | None) -> Job:
    return Job("impound", {"proof": "item", "item": item.id}, word, item=item)


def discover(leader: Generator) -> Job:
    me = leader.me
    # Each rules out its whole sort, so old word must lapse or nothing would be left to find.
    trails = leader.kb.whereabouts.items.items()
    placed = [item for item, trail in trails if trail.room and me.now - trail.when < _FRESH_SECONDS]
    sorts = {item.sort: item for item in (*placed, *me.inventory, *me.room.items)}
    known = list(sorts.values())[-SET_LENGTH:]
    news: Pattern = {
        "predicates": [*_SIGHTINGS, "Steal"],
        "none_of": {"item": [item.id for item in known]},
        "wanted": ["item"],
        "since": me.now,
    }
    # Otherwise a coin dropped at the leader's feet would count.
    news["none_of"]["room"] = [me.room.id]
    return Job("discover", _news(news))


def patrol(leader: Generator) -> Job:
    me = leader.me
    violence: Pattern = {"predicates": ["Steal", "Assault", "TrySteal", "TryAssault"]}
    contraband: Pattern = {"predicates": _SIGHTINGS, "contraband": True}
    contraband["none_of"] = {"room": [me.room.id]}
    return Job("patrol", _news({**violence, "since": me.now}, {**contraband, "since": me.now}))


def investigate(crime: Fact, victim: Person) -> Job:
    gap = "agent" if "agent" in crime.masked else "item"
    order = "" if gap == "agent" else "_item"
    return Job(
        "investigate", _news({"fact": crime.id, "wanted": [gap]}), crime, victim, order=order
    )


def recover(theft: Fact, victim: Person, item: Item, holder: Person, leader: Person) -> Job:
    goal, ours = _deed("Gave", victim, item=item.id), holder.faction == leader.faction
    return Job("recover", goal, theft, victim, item, holder == leader, "_held" if ours else "")


def locate(lost: Person | Item, last_word: Fact, now: float) -> Job:
    goal = _news({"involving": [lost.id], "wanted": ["room"], "since": now})
    if isinstance(lost, Person):
        return Job("locate", goal, last_word, person=lost)
    return Job("locate", goal, last_word, item=lost)


def deliver(news: Fact, ally: Person) -> Job:
    return Job("deliver", _deed("Tell", ally, fact=news.id), news, ally)


def challenge(
    player: Person, result: Fact, level: str | None, percent: int | None, cites: bool
) -> Job:
    """At the station of that result: a share of par at a level, or a race or an arcade game won."""
    pattern: Pattern = {
        "predicates": ["Played"],
        "terms": {"agent": player.id, "station": result["station"]},
    }
    if level is None or percent is None or result["percent"] is None:
        pattern["terms"] |= {"outcome": "won", "level": level} if level else {"outcome": "won"}
        beaten = cites and result["outcome"] != "won"
        order = [["_race", "_rematch"], ["_arcade", "_arcade_lost"]][bool(level)][beaten]
    else:
        pattern["terms"]["level"], pattern["at_least"] = level, {"percent": percent}
        again = level == result["level"] and percent <= result["percent"]
        order = "" if not cites else "_level" if level != result["level"] else "_again" * again
    goal: Goal = {"proof": "deed", "patterns": [pattern]}
    return Job("challenge", goal, result if cites else None, order=order, result=result)
