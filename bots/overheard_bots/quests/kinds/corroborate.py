"""Find a further witness to a crime of which the leader has two versions."""

from collections.abc import Iterator

from overheard_bots.quests.candidates import Candidate
from overheard_bots.quests.doubt import age_of_dispute, already_heard, fresh_word, open_disputes
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.goals import news_goal
from overheard_bots.quests.leads import last_known
from overheard_bots.quests.quest_kind import QuestKind, Reward
from overheard_bots.retelling import addressed
from overheard_client import Goal, Person


def _candidates(leader: QuestGiver, receiver: Person) -> Iterator[Candidate]:
    """A bare denial by the suspect is a plea, which is another kind."""
    for verdict in open_disputes(leader):
        crime = verdict.fact
        rivals = [s for s in verdict.against(crime) if not s.withdrawn and not s.quoted]
        rivals = [s for s in rivals if s.speaker != crime.agent or s.story.agent != crime.agent]
        rivals = [s for s in rivals if s.story.cleared != s.speaker]
        if not rivals or not crime.target or receiver in (crime.agent, crime.target):
            continue
        rival = max(rivals, key=lambda s: s.weight)
        other = rival.story.agent if not rival.story.denied else None
        names_another = other and other != crime.agent
        if names_another and not leader.can_cite(rival.story, receiver):
            continue
        details = {
            "witness": addressed(leader.me.catalogue, rival.speaker, receiver),
            "other": addressed(leader.me.catalogue, other or None, receiver),
            "heard": already_heard(leader, verdict, receiver),
            "heard_at": verdict.heard,
        }
        variant = "" if names_another else "_denied"
        yield Candidate(crime, crime.target, variant=variant, details=details)


def _goal(leader: QuestGiver, candidate: Candidate) -> Goal:
    assert candidate.reason
    return news_goal(fresh_word(leader, candidate.reason, candidate.details["heard"]))


CORROBORATE = QuestKind(
    name="corroborate",
    candidates=_candidates,
    goal=_goal,
    reward=Reward(gold=15, rank=10),
    weight=8.0,
    seen_within=None,
    lead=lambda leader, candidate: (
        ("", [])
        if candidate.person and candidate.person.id in candidate.details["heard"]
        else last_known(leader, candidate)
    ),
    needs=("lies", "theft_or_assault"),
    age=age_of_dispute,
    needs_trust=True,
)
