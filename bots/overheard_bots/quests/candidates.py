"""A candidate for a quest, and the ways of finding and judging one that several kinds share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from overheard_bots.knowledge.whereabouts import Trail
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.goals import goal_term
from overheard_client import Fact, Item, Person, Quest

# Fetching something that the other side does not want too is the surest way to learn the town.
_NEWCOMER_BONUS = 20


@dataclass(frozen=True)
class Candidate:
    """Something that a quest could be about, before it is priced and put into words."""

    # The fact that gives grounds for it. With none, the quest is a whim.
    reason: Fact | None = None
    person: Person | None = None
    item: Item | None = None
    # Whether the leader hands the item over with the quest.
    supplied: bool = False
    # Added to the key of the line that gives the order, to pick another wording.
    variant: str = ""
    # Anything more that its kind needs. Each entry is also a slot in the kind's lines.
    details: Mapping[str, Any] = field(default_factory=dict)


def is_in_town(leader: QuestGiver, person: Person, seen_within: float) -> bool:
    """Players leave town unannounced, so word of one must be fresh. Only cast have no faction."""
    known = leader.kb.whereabouts
    if known.has_left_town(person):
        return False
    return not person.faction or known.unseen_for(person) <= seen_within


def known_people(leader: QuestGiver, receiver: Person) -> list[Person]:
    """Those whom the receiver could be sent after."""
    passed_over = {receiver, *leader.throwaways()}
    return [p for p in leader.kb.whereabouts.people if not (p in passed_over or p.leader)]


def whims_on_enemies(leader: QuestGiver, receiver: Person) -> list[Candidate]:
    enemies = filter(leader.kb.opinions.is_enemy, known_people(leader, receiver))
    return [Candidate(person=enemy) for enemy in enemies]


def items_at_large(leader: QuestGiver) -> list[tuple[Item, Trail]]:
    """Items that the faction does not have, the dearest first. Contraband counts double."""
    found = [
        (item, trail)
        for item, trail in leader.kb.whereabouts.items.items()
        if trail.room or (trail.holder and not leader.kb.opinions.is_ally(trail.holder))
    ]
    return sorted(
        found, key=lambda entry: (-entry[0].value * (1 + entry[0].illegal), -entry[1].when)
    )


Wanted = Callable[[QuestGiver, Item], bool]


def things_to_fetch(wanted: Wanted, leader: QuestGiver, receiver: Person) -> list[Candidate]:
    found = items_at_large(leader)
    return [Candidate(trail.fact, item=item) for item, trail in found if wanted(leader, item)]


def whims_to_fetch(wanted: Wanted, leader: QuestGiver, receiver: Person) -> list[Candidate]:
    """One of each sort that is known to lie in a room, since any of a sort will do."""
    lying = {item.sort: item for item, trail in leader.kb.whereabouts.items.items() if trail.room}
    return [Candidate(item=item) for item in lying.values() if wanted(leader, item)]


def age_of_reason(leader: QuestGiver, candidate: Candidate) -> float:
    return leader.me.now - ((candidate.reason.when or 0) if candidate.reason else 0)


def appeal_of_fetching(leader: QuestGiver, receiver: Person, candidate: Candidate) -> float:
    """An item is harder to get from a holder than from a floor."""
    item = candidate.item
    assert item
    appeal = 1 / 4 if leader.kb.whereabouts.items[item].holder else 1
    contested = item.illegal and item.value >= leader.settings.valuable
    is_newcomer = receiver not in leader.kb.last_quest
    return appeal * _NEWCOMER_BONUS if is_newcomer and not contested else appeal


def destroyed_item(leader: QuestGiver, quest: Quest) -> Fact | None:
    """Word that the quest's item was disposed of, if no other of its sort is known."""
    item = quest.item or leader.me.find(goal_term(quest.goal, "item"), Item)
    trail = leader.kb.whereabouts.items.get(item) if item else None
    if item is None or trail is None or trail.fact.predicate != "Dispose":
        return None
    possible = leader.kb.whereabouts.of_sort(item) or leader.me.facts.proving(quest.goal)
    return None if possible else trail.fact
