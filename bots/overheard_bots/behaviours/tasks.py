"""The one goal that a bot is working towards: its quest's own, or that of a branch."""

from dataclasses import dataclass
from typing import Any, TypeVar

from overheard_client import Agent, Branch, Fact, Goal, Item, Pattern, Person, Quest, Room

_Thing = TypeVar("_Thing", Person, Item, Room)


@dataclass(frozen=True)
class Task:
    me: Agent
    quest: Quest
    branch: Branch | None = None

    @property
    def goal(self) -> Goal:
        return (self.branch or self.quest).goal

    @property
    def item(self) -> Item | None:
        """What to get, if that is the proof."""
        return (self.branch or self.quest).item

    @property
    def pattern(self) -> Pattern:
        """Any of a goal's patterns will do, so a bot goes by the first."""
        return (self.goal.get("patterns") or [Pattern()])[0]

    @property
    def deed(self) -> str | None:
        predicates = self.pattern.get("predicates", ()) if self.goal["proof"] == "deed" else ()
        return next(iter(predicates), None)

    @property
    def walks_away(self) -> bool:
        return self.branch is not None and self.branch.ending == "walk_away"

    def value(self, term: str) -> Any:
        allowed = self.pattern.get("one_of", {}).get(term, ())
        return self.pattern.get("terms", {}).get(term, next(iter(allowed), None))

    def named(self, term: str, kind: type[_Thing]) -> _Thing | None:
        id = self.value(term)
        return self.me.find(id, kind) if isinstance(id, str) else None

    def excluded(self, term: str) -> list[Person]:
        ids = self.pattern.get("none_of", {}).get(term, ())
        return [person for id in ids if (person := self.me.find(str(id), Person))]

    def allows(self, item: Item) -> bool:
        """Whether the deed could be done with this item."""
        pattern = self.pattern
        if named := self.named("item", Item):
            return item.sort == named.sort
        barred = (self.me.find(str(id), Item) for id in pattern.get("none_of", {}).get("item", ()))
        if item.sort == "gold" or any(it and it.sort == item.sort for it in barred):
            return False
        return item.illegal == pattern.get("contraband", item.illegal)

    @property
    def fact(self) -> Fact | None:
        """The fact that the goal is about, or else the one that its deed must cite."""
        return self.me.facts.get(self.pattern.get("fact") or str(self.value("fact")))

    @property
    def gold_needed(self) -> int:
        if self.deed != "Pay":
            return 0
        least = self.value("quantity") or self.pattern.get("at_least", {}).get("quantity", 1)
        return max(-int(-least // 1), 1)

    @property
    def leads(self) -> list[Fact]:
        """Those given for this stage."""
        return self.quest.stages[-1].leads if self.branch else []

    @property
    def case(self) -> list[Fact]:
        """All that the quest has turned up or been given, the latest first."""
        found = [stage.fact for stage in reversed(self.quest.stages)]
        return [fact for fact in (*found, self.quest.reason, *self.quest.leads) if fact]

    def needs_false_name(self) -> bool:
        """Whether it asks who did something, and rules out the one whom the bot knows it to be."""
        crime = self.fact if self.goal["proof"] == "news" and "fact" in self.pattern else None
        return bool(crime and crime.agent and crime.agent in self.excluded("agent"))
