"""Bring in a valuable item."""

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
        if item.value >= leader.settings.valuable:
            yield Candidate(trail.fact, item=item)


def _whims(leader: QuestGiver, receiver: Person) -> list[Candidate]:
    return [Candidate(item=i) for i in lying_items(leader) if i.value >= leader.settings.valuable]


RETRIEVE = QuestKind(
    name="retrieve",
    candidates=_candidates,
    goal=lambda _, candidate: fetch_goal(candidate.item),
    appeal=appeal_of_fetching,
    weight=4.0,
    reward=Reward(gold=0, rank=10, share=0.6),
    given_by="others",
    whims=_whims,
    needs=("valuables",),
    lines={
        "title_retrieve": ["Fetch {item}", "Bring in {item}"],
        "order_retrieve": [
            "It would look better here. Bring it to me.",
            "It is wasted out there. Get it, and bring it to me.",
        ],
        "whim_retrieve": [
            "I have taken a fancy to {item}. Bring it to me.",
            "There is a buyer for {item}. Get it, and bring it to me.",
        ],
    },
)
