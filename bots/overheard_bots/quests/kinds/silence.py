"""Assault somebody who has been caught lying to the leader, or about one of its own."""

from collections.abc import Iterator

from overheard_bots.quests.candidates import Candidate
from overheard_bots.quests.doubt import age_of_dispute, caught_liar
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.goals import deed_goal
from overheard_bots.quests.quest_kind import QuestKind, Reward
from overheard_client import Person


def _candidates(leader: QuestGiver, receiver: Person) -> Iterator[Candidate]:
    """One of its own may lie to the rest of the town as they please."""
    kb = leader.kb
    for lie in kb.suspicions.lies():
        liar, words, story = lie.speaker, lie.statement.record, lie.statement.story
        if not words or liar == receiver or liar.leader:
            continue
        slanders = story.is_crime and story.agent and kb.opinions.is_ally(story.agent)
        cheated = any(q.proof == lie.verdict.fact and q.receiver == liar for q in leader.given())
        is_outsider = not kb.opinions.is_ally(liar)
        if cheated or (is_outsider and (slanders or words.target == leader.me)):
            yield caught_liar(leader, liar, words, receiver)


SILENCE = QuestKind(
    name="silence",
    candidates=_candidates,
    goal=lambda _, candidate: deed_goal("Assault", candidate.person),
    reward=Reward(gold=12, rank=10),
    weight=6.0,
    given_by="others",
    seen_within=300,
    needs=("lies",),
    age=age_of_dispute,
    needs_trust=True,
)
