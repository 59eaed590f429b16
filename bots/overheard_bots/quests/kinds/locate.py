"""Bring fresh word of where an enemy or an item is."""

from collections.abc import Iterator

from overheard_bots.quests.candidates import Candidate, items_at_large
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.goals import news_goal
from overheard_bots.quests.leads import last_known
from overheard_bots.quests.quest_kind import QuestKind
from overheard_client import Goal, Person

_COLD_SECONDS = 150


def _candidates(leader: QuestGiver, receiver: Person) -> Iterator[Candidate]:
    """Enemies, and items that the faction wants, of which there has been no word for a while."""
    kb, now = leader.kb, leader.me.now
    for person, seen in kb.whereabouts.people.items():
        wanted = kb.opinions.is_enemy(person) and not person.leader
        if wanted and seen.fact and now - seen.when > _COLD_SECONDS:
            yield Candidate(seen.fact, person)
    bans = leader.is_police and kb.law.polices_goods(leader.me)
    for item, trail in items_at_large(leader):
        wanted = kb.law.is_banned(item) if bans else item.value >= leader.settings.valuable
        is_cold = _COLD_SECONDS < now - trail.when < 2 * _COLD_SECONDS
        if wanted and is_cold and trail.room and kb.whereabouts.of_sort(item) is trail:
            yield Candidate(trail.fact, item=item)


def _goal(leader: QuestGiver, candidate: Candidate) -> Goal:
    lost = candidate.person or candidate.item
    assert lost
    return news_goal({"involving": [lost.id], "wanted": ["room"], "since": leader.me.now})


def _appeal(leader: QuestGiver, receiver: Person, candidate: Candidate) -> float:
    """An item that has lain for long has often been taken, and then no word of it comes."""
    return 1 / 5 if candidate.item else 1


LOCATE = QuestKind(
    name="locate",
    candidates=_candidates,
    goal=_goal,
    weight=0.7,
    lead=lambda leader, candidate: last_known(leader, candidate, sighting_line=None),
    appeal=_appeal,
    fades=False,
)
