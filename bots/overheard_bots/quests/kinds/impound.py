"""Bring in an illegal item."""

from functools import partial

from overheard_bots.quests.candidates import appeal_of_fetching, things_to_fetch, whims_to_fetch
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.goals import fetch_goal
from overheard_bots.quests.quest_kind import QuestKind, Reward
from overheard_client import Item


def _is_wanted(leader: QuestGiver, item: Item) -> bool:
    return leader.kb.law.is_banned(item)


IMPOUND = QuestKind(
    name="impound",
    candidates=partial(things_to_fetch, _is_wanted),
    goal=lambda _, candidate: fetch_goal(candidate.item),
    appeal=appeal_of_fetching,
    weight=4.0,
    reward=Reward(gold=5, rank=10, share=0.2),
    given_by="police",
    whims=partial(whims_to_fetch, _is_wanted),
    needs=("contraband",),
)
