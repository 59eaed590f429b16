"""Bring in an illegal item."""

from collections.abc import Iterator

from overheard_bots.quests.candidates import (
    Candidate,
    appeal_of_fetching,
    items_at_large,
    lying_items,
)
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.goals import fetch_goal
from overheard_bots.quests.quest_kind import QuestKind, Reward
from overheard_client import Person


def _candidates(leader: QuestGiver, receiver: Person) -> Iterator[Candidate]:
    for item, trail in items_at_large(leader):
        if item.illegal:
            yield Candidate(trail.fact, item=item)


IMPOUND = QuestKind(
    name="impound",
    candidates=_candidates,
    goal=lambda _, candidate: fetch_goal(candidate.item),
    appeal=appeal_of_fetching,
    weight=4.0,
    reward=Reward(gold=5, rank=10, share=0.2),
    given_by="police",
    whims=lambda leader, _: [Candidate(item=item) for item in lying_items(leader) if item.illegal],
    needs=("contraband",),
    lines={
        "title_impound": ["Impound {item}", "Seize {item}"],
        "order_impound": [
            "It is contraband. Get it off the streets and bring it to me.",
            "It is against the law. Bring it to me before somebody uses it.",
        ],
        "whim_impound": [
            "I want {item} off the streets. Bring it to me.",
            "We are cracking down on contraband, beginning with {item}. Bring it to me.",
        ],
    },
)
