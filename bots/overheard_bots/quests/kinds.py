"""Each kind of quest: its goal, its reward and its leads. Generators choose among them."""

from overheard_bots.quests.desk import Desk, Proposal
from overheard_bots.quests.wording import word
from overheard_client import Fact, Goal, Item, Pattern, Person
from overheard_client.protocol.limits import SET_LENGTH


def _deed(predicate: str, target: Person, **terms: str) -> Goal:
    pattern: Pattern = {"predicates": [predicate], "terms": {"target": target.id, **terms}}
    return {"proof": "deed", "patterns": [pattern]}


def _propose(
    desk: Desk,
    kind: str,
    receiver: Person,
    goal: Goal,
    reason: Fact | None = None,
    person: Person | None = None,
    item: Item | None = None,
    supplies: tuple[Item, ...] = (),
) -> Proposal:
    reward = desk.settings.reward_for(kind)
    gold = reward.gold + (int(reward.share * item.value) if item else 0)
    gold = min(gold, desk.me.gold)
    trail = desk.kb.whereabouts.items.get(item) if item and not supplies else None
    wanted = person or (trail.holder if trail else None)
    seen = desk.kb.whereabouts.last_room(wanted) if wanted else None
    leads = [lead.fact for lead in (trail, seen) if lead and lead.fact and lead.fact is not reason]
    title, text = word(desk, kind, receiver, reason, person, item, trail, seen, gold, reward.rank)
    leads = list(dict.fromkeys(leads))
    return Proposal(kind, title, text, goal, gold, reward.rank, reason, leads, supplies)


def revenge(desk: Desk, receiver: Person, offender: Person, harm: Fact | None) -> Proposal:
    return _propose(desk, "revenge", receiver, _deed("Assault", offender), harm, offender)


def gift(desk: Desk, receiver: Person, friend: Person, deed: Fact | None, item: Item) -> Proposal:
    goal = _deed("Gave", friend, item=item.id)
    return _propose(desk, "gift", receiver, goal, deed, friend, item, (item,))


def arrest(desk: Desk, receiver: Person, culprit: Person, crime: Fact | None) -> Proposal:
    return _propose(desk, "arrest", receiver, _deed("Arrest", culprit), crime, culprit)


def fetch(desk: Desk, kind: str, receiver: Person, item: Item, word_of: Fact | None) -> Proposal:
    """`retrieve` and `impound` differ only in who wants the item."""
    return _propose(desk, kind, receiver, {"proof": "item", "item": item.id}, word_of, item=item)


def _known_items(desk: Desk) -> list[str | int | float]:
    """The items whose place the leader already knows."""
    trails = desk.kb.whereabouts.items.items()
    placed = [item for item, trail in trails if trail.room or trail.holder == desk.me]
    return [item.id for item in [*placed, *desk.me.inventory][-SET_LENGTH:]]


def discover(desk: Desk, receiver: Person) -> Proposal:
    news: Pattern = {
        "wanted": ["item", "room"],
        "none_of": {"item": _known_items(desk)},
        "since": desk.me.now,
    }
    # A pile of gold is no discovery, and the receiver could drop one at the leader's feet.
    news["predicates"] = ["LocatedIn", "Pickup", "ShowPossession", "Steal"]
    return _propose(desk, "discover", receiver, {"proof": "news", "patterns": [news]})


def patrol(desk: Desk, receiver: Person) -> Proposal:
    now = desk.me.now
    violence = ["Steal", "Assault", "TrySteal", "TryAssault"]
    patterns: list[Pattern] = [
        {"predicates": violence, "since": now},
        {
            "predicates": ["LocatedIn", "Pickup", "Drop", "ShowPossession", "Gave"],
            "contraband": True,
            "none_of": {"item": [item.id for item in desk.me.inventory[:SET_LENGTH]]},
            "since": now,
        },
    ]
    return _propose(desk, "patrol", receiver, {"proof": "news", "patterns": patterns})
