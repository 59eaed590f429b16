"""Find an item that the leader has had no word of lately."""

from overheard_bots.quests.candidates import Candidate
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.goals import SIGHTINGS, news_goal
from overheard_bots.quests.quest_kind import QuestKind
from overheard_client import Goal, Pattern
from overheard_client.protocol.limits import SET_LENGTH

_FRESH_SECONDS = 120


def _goal(leader: QuestGiver, candidate: Candidate) -> Goal:
    me = leader.me
    # Each rules out its whole sort, so old word must lapse or nothing would be left to find.
    trails = leader.kb.whereabouts.items.items()
    placed = [item for item, trail in trails if trail.room and me.now - trail.when < _FRESH_SECONDS]
    sorts = {item.sort: item for item in (*placed, *me.inventory, *me.room.items)}
    known = list(sorts.values())[-SET_LENGTH:]
    news: Pattern = {
        "predicates": [*SIGHTINGS, "Steal"],
        "none_of": {"item": [item.id for item in known]},
        "wanted": ["item"],
        "since": me.now,
    }
    # Otherwise a coin dropped at the leader's feet would count.
    news["none_of"]["room"] = [me.room.id]
    return news_goal(news)


DISCOVER = QuestKind(
    name="discover",
    candidates=lambda *_: [Candidate()],
    goal=_goal,
    weight=0.3,
    given_by="others",
    is_fallback=True,
)
