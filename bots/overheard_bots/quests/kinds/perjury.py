"""Arrest somebody who has been caught giving a false account of a crime."""

from collections.abc import Iterator

from overheard_bots.knowledge.suspicions import is_false_witness
from overheard_bots.quests.candidates import Candidate
from overheard_bots.quests.doubt import age_of_dispute, caught_liar
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.goals import deed_goal
from overheard_bots.quests.leads import Lead, last_known
from overheard_bots.quests.quest_kind import QuestKind, Reward
from overheard_client import Fact, Person, Quest


def _candidates(leader: QuestGiver, receiver: Person) -> Iterator[Candidate]:
    for liar, words in leader.kb.suspicions.false_witnesses():
        if leader.kb.law.punishes_lies_of(liar) and leader.can_cite(words.fact or None, receiver):
            yield caught_liar(leader, liar, words, receiver)


def _lead(leader: QuestGiver, candidate: Candidate) -> Lead:
    """The officer needs the leader's version too, since an arrest goes by what they believe."""
    words, facts = last_known(leader, candidate)
    return words, [(candidate.reason and candidate.reason.fact) or None, *facts]


def _came_round(leader: QuestGiver, quest: Quest) -> Fact | None:
    words = quest.reason
    return words.fact or None if words and not is_false_witness(words) else None


PERJURY = QuestKind(
    name="perjury",
    candidates=_candidates,
    goal=lambda _, candidate: deed_goal("Arrest", candidate.person),
    reward=Reward(gold=15, rank=10),
    weight=6.0,
    given_by="police",
    seen_within=300,
    lead=_lead,
    needs=("lies", "crime"),
    age=age_of_dispute,
    needs_trust=True,
    hopeless=_came_round,
)
