from overheard_bots.quests import KINDS, Candidate, QuestKind, Reward
from overheard_bots.quests.goals import deed_goal
from overheard_bots.quests.story import StoryQuests


def dropped_things(leader, receiver):
    for drop in reversed(leader.me.facts.of("Drop").showing("agent", "item")):
        if drop.agent != receiver and drop.item.sort != "gold":
            yield Candidate(reason=drop, person=drop.agent, item=drop.item)


HAND_BACK = QuestKind(
    name="hand_back",
    candidates=dropped_things,
    goal=lambda leader, it: deed_goal("Gave", it.person, item=it.item.id),
    reward=Reward(gold=7, rank=2),
    weight=5,
    lines={
        "title_hand_back": ["Hand {item} back"],
        "order_hand_back": ["Pick it up, and give it back to {person}."],
    },
)


class Helpful(StoryQuests):
    name = "helpful"
    kinds = (*KINDS, HAND_BACK)
