"""Arrest somebody for a crime that has gone unpunished."""

from collections.abc import Iterator

from overheard_bots.quests.candidates import Candidate, whims_on_enemies
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.goals import deed_goal, goal_term
from overheard_bots.quests.quest_kind import QuestKind, Reward
from overheard_client import Fact, Person, Quest


def _candidates(leader: QuestGiver, receiver: Person) -> Iterator[Candidate]:
    for culprit, crime in leader.kb.own_cases():
        if culprit != receiver:
            yield Candidate(crime, culprit)


def _arrested_by_another(leader: QuestGiver, quest: Quest) -> Fact | None:
    target = leader.me.find(goal_term(quest.goal, "target"), Person)
    if target is None or any(culprit == target for culprit, _ in leader.kb.own_cases()):
        return None
    arrests = leader.me.facts.of("Arrest").where(target=target).since(quest.offered)
    if any(arrest.agent == quest.receiver for arrest in arrests):
        return None
    return arrests.showing("agent").newest()


def _hopeless(leader: QuestGiver, quest: Quest) -> Fact | None:
    """It also calls off the hunt for somebody whom it has stopped believing guilty."""
    crime, target = quest.reason, leader.me.find(goal_term(quest.goal, "target"), Person)
    if crime and crime.is_disputed and target not in crime.culprits:
        return crime
    return _arrested_by_another(leader, quest)


ARREST = QuestKind(
    name="arrest",
    candidates=_candidates,
    goal=lambda _, candidate: deed_goal("Arrest", candidate.person),
    reward=Reward(gold=12, rank=10),
    weight=4.0,
    given_by="police",
    whims=whims_on_enemies,
    seen_within=300,
    needs=("crime",),
    settles_cited_fact=True,
    needs_trust=True,
    hopeless=_hopeless,
)
