"""The branch that a bot means to take, so that its other habits do not take another."""

from dataclasses import dataclass, field
from typing import Any

from overheard_client import Agent, Quest
from overheard_client.protocol.matcher import fits


@dataclass(slots=True)
class Intention:
    """Branches go by position. `setbacks` counts the tries at each that came to nothing."""

    quest: str = ""
    stage: int = 0
    branch: int | None = None
    why: str | None = None
    setbacks: dict[int, int] = field(default_factory=dict)


class Intentions:
    def __init__(self, me: Agent) -> None:
        self._me = me
        self._all: dict[str, Intention] = {}

    def at(self, quest: Quest) -> Intention:
        """For the quest's latest stage."""
        known = self._all.get(quest.id)
        if known is None or known.stage != len(quest.stages):
            still_open = {it.id for it in self._me.open_quests}
            self._all = {id: it for id, it in self._all.items() if id in still_open}
            known = self._all[quest.id] = Intention(quest.id, len(quest.stages))
        return known

    def _taken(self) -> list[Quest]:
        return [it for it in self._me.open_quests if it.stages and it.receiver == self._me]

    def would_stray(self, predicate: str, **terms: Any) -> bool:
        """Whether this deed, done here and now, would take a branch that it has not chosen."""
        me = self._me
        choices = [it for it in self._taken() if it.stage and it.stage.is_choice]
        if not choices:
            return False
        ids = {term: it.id for term, it in terms.items()}
        done = {"time": me.now, "agent": me.id, "room": me.room.id, **ids}
        deed: Any = {"id": "", "predicate": predicate, "terms": done}
        return any(
            fits(pattern, deed, me.known_items)
            for quest in choices
            for position, branch in enumerate(quest.stages[-1].branches)
            if branch.goal["proof"] == "deed" and position != self.at(quest).branch
            for pattern in branch.goal["patterns"]
        )
