"""Who and what a giver's quests have lately been about, so that those can rest."""

from collections import Counter
from collections.abc import Iterable

from overheard_client import Agent, Item, Person, Quest, Room
from overheard_client.protocol.patterns import Goal
from overheard_client.protocol.strings import MENTION

# What is left of a weight for each recent part that one of its subjects has had.
_REST = 0.5


def _key(thing: object) -> str | None:
    if isinstance(thing, Item):
        return thing.sort
    return thing.id if isinstance(thing, Person | Room) else None


def _aimed_at(goal: Goal) -> list[object]:
    terms = (pattern.get("terms", {}) for pattern in goal.get("patterns", ()))
    return [goal.get("item"), *(it for each in terms for it in each.values())]


class Subjects:
    def __init__(self, me: Agent, quests: Iterable[Quest]) -> None:
        self._counts = Counter(key for quest in quests for key in _subjects_of(me, quest))

    def weight(self, things: Iterable[object], allowed: int = 0) -> float:
        """From 0 to 1, by the most used of them, beyond `allowed` uses."""
        keys = map(_key, things)
        most = max((self._counts[key] for key in keys if key), default=0)
        return float(_REST ** max(most - allowed, 0))


def _subjects_of(me: Agent, quest: Quest) -> list[str]:
    """Once for a part in its goals, and twice more for one in its reason."""
    reason, branches = quest.reason, (it for stage in quest.stages for it in stage.branches)
    ids = (id for branch in branches for id in _aimed_at(branch.goal))
    in_goals = [me.find(id) for id in ids if isinstance(id, str) and MENTION.match(f"{{{id}}}")]
    in_reason = [reason.agent, reason.target, reason.item] if reason else []

    def keys(things: Iterable[object]) -> set[str]:
        return {key for it in things if it not in (quest.receiver, me) and (key := _key(it))}

    return [*keys(in_goals), *keys(in_reason), *keys(in_reason)]
