"""Bring word of any fresh crime or contraband."""

from overheard_bots.quests.candidates import Candidate
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.goals import SIGHTINGS, news_goal
from overheard_bots.quests.quest_kind import QuestKind
from overheard_client import Goal, Item, Pattern

VIOLENCE = ("Steal", "Assault", "TrySteal", "TryAssault")


def has_anything_to_find(leader: QuestGiver) -> bool:
    """Whether it has any cause to think that there is theft, violence or contraband in its town."""
    me = leader.me
    if any({"steal", "assault"} & {*faction["powers"]} for faction in me.about["factions"]):
        return True
    return any(me.facts.of(it) for it in VIOLENCE) or any(it.illegal for it in me.heard_of(Item))


def _goal(leader: QuestGiver, candidate: Candidate) -> Goal:
    me = leader.me
    violence: Pattern = {"predicates": [*VIOLENCE]}
    contraband: Pattern = {"predicates": SIGHTINGS, "contraband": True}
    contraband["none_of"] = {"room": [me.room.id]}
    return news_goal({**violence, "since": me.now}, {**contraband, "since": me.now})


PATROL = QuestKind(
    name="patrol",
    candidates=lambda *_: [Candidate()],
    goal=_goal,
    weight=0.3,
    given_by="police",
    is_fallback=True,
)
