"""Assault an enemy who has harmed the receiver."""

from collections.abc import Iterator

from overheard_bots.quests.candidates import Candidate, whims_on_enemies
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.goals import deed_goal
from overheard_bots.quests.quest_kind import QuestKind, Reward
from overheard_client import Person


def _candidates(leader: QuestGiver, receiver: Person) -> Iterator[Candidate]:
    for offender, harm in leader.kb.cases.unavenged(receiver):
        if leader.kb.opinions.is_enemy(offender):
            yield Candidate(harm, offender)


REVENGE = QuestKind(
    name="revenge",
    candidates=_candidates,
    goal=lambda _, candidate: deed_goal("Assault", candidate.person),
    reward=Reward(gold=12, rank=10),
    weight=6.0,
    given_by="others",
    whims=whims_on_enemies,
    seen_within=300,
    needs=("enemy", "harm"),
    needs_trust=True,
)
