"""Take news to somebody whom it concerns."""

from collections.abc import Iterator

from overheard_bots.quests.candidates import Candidate, is_in_town
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.goals import deed_goal
from overheard_bots.quests.quest_kind import QuestKind
from overheard_client import Goal, Person

_SEEN_WITHIN = 60


def _candidates(leader: QuestGiver, receiver: Person) -> Iterator[Candidate]:
    """An arrest or an assault, for the victim of the crime behind it or else for an ally."""
    kb, throwaways = leader.kb, leader.throwaways()
    allies = [p for p in kb.whereabouts.people if kb.opinions.is_ally(p) and p not in throwaways]
    for news in reversed(kb.cases.harms.values()):
        if news.predicate in ("Arrest", "Assault") and news.target:
            victim = news.fact.target if news.fact else None
            wronged = [victim] if victim and not kb.opinions.is_enemy(victim) else []
            for ally in (*wronged, *leader.rng.sample(allies, len(allies))):
                free = ally != receiver and not ally.leader
                is_near = is_in_town(leader, ally, _SEEN_WITHIN)
                if free and is_near and kb.grapevine.is_news_to(ally, news):
                    yield Candidate(news, ally)
                    break


def _goal(leader: QuestGiver, candidate: Candidate) -> Goal:
    assert candidate.reason
    return deed_goal("Tell", candidate.person, fact=candidate.reason.id)


DELIVER = QuestKind(
    name="deliver",
    candidates=_candidates,
    goal=_goal,
    weight=1.5,
    seen_within=_SEEN_WITHIN,
    needs=("arrest_or_assault",),
)
