"""A quest as a leader would say it: why, who brought the news, what to do, the lead, the pay."""

from typing import Any

from overheard_bots.knowledge.whereabouts import Sighting, Trail
from overheard_bots.quests.desk import Desk
from overheard_bots.speech import ago, retell
from overheard_client import Fact, Item, Person

TITLES = {
    "revenge": "Settle the score with {person}",
    "gift": "Take {item} to {person}",
    "retrieve": "Fetch {item}",
    "discover": "Find something new",
    "arrest": "Arrest {person}",
    "impound": "Impound {item}",
    "patrol": "Patrol the town",
}
ORDERS = {
    "revenge": ["Nobody treats one of ours like that. Find {person} and assault them."],
    "gift": ["We remember our friends. Take {item} to {person}, with my compliments."],
    "retrieve": ["It would look better here. Bring me {item}."],
    "discover": ["I am short of ideas. Find an item that I have not heard of, and tell me where."],
    "arrest": ["That cannot go unanswered. Find {person} and make the arrest."],
    "impound": ["It is contraband. Bring me {item}."],
    "patrol": ["Walk the town, and report any crime or contraband that you come across."],
}


def word(
    desk: Desk,
    kind: str,
    receiver: Person,
    reason: Fact | None,
    person: Person | None,
    item: Item | None,
    trail: Trail | None,
    seen: Sighting | None,
    gold: int,
    rank: int,
) -> tuple[str, str]:
    slots: dict[str, Any] = {"person": person and person.mention, "item": item and item.mention}
    parts = []
    if reason:
        told = retell(reason, desk.me, receiver)
        if reason.source is None:
            parts.append(f"I saw for myself that {told}.")
        elif reason.source == receiver:
            parts.append(f"You told me that {told}.")
        else:
            parts.append(f"{reason.source.mention} tells me that {told}.")
    parts.append(desk.rng.choice(ORDERS[kind]).format(**slots))
    if seen:
        who = person or (trail and trail.holder)
        when = ago(desk.me.now - seen.when)
        parts.append(f"{who.mention if who else 'They'} was in {seen.room.mention} {when}.")
    pay = [f"{gold} gold"] * bool(gold) + [f"{rank} ranks"] * bool(rank)
    if pay:
        parts.append(f"It pays {' and '.join(pay)}.")
    return TITLES[kind].format(**slots), " ".join(parts)
