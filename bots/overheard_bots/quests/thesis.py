"""Algorithms 1 and 2 of Mendonca 2020: the first kind of quest that applies, in their order."""

from overheard_bots.quests import kinds
from overheard_bots.quests.desk import Desk, Proposal
from overheard_client import Fact, Item, Person


def thesis(desk: Desk, receiver: Person) -> Proposal:
    taken = desk.spoken_for(receiver)
    return (_guard if desk.is_police else _guild)(desk, receiver, taken)


def _guild(desk: Desk, receiver: Person, taken: set[str]) -> Proposal:
    for offender, harm in grudges(desk, receiver, taken):
        return kinds.revenge(desk, receiver, offender, harm)
    if present := spare_gift(desk):
        for friend, deed in favours(desk, receiver, taken):
            return kinds.gift(desk, receiver, friend, deed, present)
    for item, word in goods(desk, taken):
        if item.value >= desk.settings.valuable:
            return kinds.fetch(desk, "retrieve", receiver, item, word)
    return kinds.discover(desk, receiver)


def _guard(desk: Desk, receiver: Person, taken: set[str]) -> Proposal:
    for culprit, crime in warrants(desk, receiver, taken):
        return kinds.arrest(desk, receiver, culprit, crime)
    for item, word in goods(desk, taken):
        if item.illegal:
            return kinds.fetch(desk, "impound", receiver, item, word)
    return kinds.patrol(desk, receiver)


def grudges(desk: Desk, receiver: Person, taken: set[str]) -> list[tuple[Person, Fact]]:
    """Enemies who have harmed the receiver."""
    harms = desk.kb.cases.unavenged(receiver)
    return [(p, harm) for p, harm in harms if desk.kb.opinions.is_enemy(p) and p.id not in taken]


def favours(desk: Desk, receiver: Person, taken: set[str]) -> list[tuple[Person, Fact]]:
    """Third parties in high regard, each with a good deed done since their last gift."""
    opinions = desk.kb.opinions
    found = []
    for friend in sorted(opinions.formed, key=opinions.of, reverse=True):
        if friend == receiver or friend.id in taken or opinions.of(friend) < desk.settings.pleased:
            continue
        gifts = (q for q in desk.given() if q.kind == "gift" and q.status == "completed")
        thanked = next((q.offered for q in gifts if q.proof and q.proof.target == friend), -1.0)
        deeds = [m.fact for m in opinions.memories.get(friend, ()) if m.change > 0]
        if deeds and (deeds[-1].when or 0) > thanked:
            found.append((friend, deeds[-1]))
    return found


def spare_gift(desk: Desk) -> Item | None:
    spare = [item for item in desk.me.inventory if desk.settings.is_gift(item)]
    return desk.rng.choice(spare) if spare else None


def warrants(desk: Desk, receiver: Person, taken: set[str]) -> list[tuple[Person, Fact]]:
    return [(p, c) for p, c in desk.kb.cases.unpunished() if p != receiver and p.id not in taken]


def goods(desk: Desk, taken: set[str]) -> list[tuple[Item, Fact]]:
    """Items that the faction does not have, each with the last word of it, the dearest first."""
    me, found = desk.me, []
    for item, trail in desk.kb.whereabouts.items.items():
        ours = trail.holder is not None and trail.holder.faction == me.faction
        if (trail.room or trail.holder) and not ours and item.sort not in taken:
            found.append((item, trail.fact))
    return sorted(found, key=lambda entry: -entry[0].value * (2 if entry[0].illegal else 1))
