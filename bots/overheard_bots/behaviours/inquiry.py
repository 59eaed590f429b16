"""Asking."""

from collections.abc import Callable, Sequence

from overheard_bots.behaviours.doubting import has_replied
from overheard_bots.behaviours.talk import Approach
from overheard_bots.behaviours.trading import Purchase
from overheard_bots.behaviours.travel import Roam
from overheard_bots.machines import Act, Behaviour, StateResult, Wait
from overheard_client import Pattern, Person


class Inquire(Behaviour):
    """Put a question to one person, and pay up to `budget` if they want gold for the answer."""

    chart = {
        "approach": {"done": "ask"},
        "ask": {"done": "listen"},
        "listen": {"done": "open_trade"},
        "open_trade": {"done": "buy", "no_price": "done"},
        "buy": {},
    }

    def __init__(
        self, person: Person, pattern: Pattern, budget: int = 0, patience: float = 60
    ) -> None:
        self.person, self.pattern, self.budget, self.patience = person, pattern, budget, patience

    def approach(self) -> StateResult:
        return Approach(self.person, self.patience, wait=4)

    def ask(self) -> StateResult:
        return Act(self._ask)

    async def _ask(self) -> None:
        """Asking about a fact tells it."""
        id = self.pattern.get("fact", "")
        about = self.me.facts.get(id) or self.kb.cases.harms.get(id)
        hide = self.bot.manners.withheld(about) if about else []
        if about and self.me.about.get("lies"):
            # A witness who was told the answer first could only say it back.
            hide += [t for t in self.pattern.get("wanted", ()) if about[t] and t not in hide]
        await self.me.ask(self.pattern, hide)

    def listen(self) -> StateResult:
        return Wait(lambda: has_replied(self.me, self.person), 8)

    def open_trade(self) -> StateResult:
        talk = self.me.conversation
        priced = self.budget and talk and self.person in talk.traders
        return Act(self.me.trade_with, self.person) if priced else "no_price"

    def buy(self) -> StateResult:
        return Purchase(self.budget)


class AskAround(Behaviour):
    """Ask whoever is met, seeking out the `likely` first, until the bot has what it needs."""

    chart = {
        "think": {"somebody": "ask", "nobody": "wander"},
        "ask": {"done": "think", "failed": "think"},
        "wander": {"done": "think"},
    }

    def __init__(
        self,
        pattern: Pattern,
        until: Callable[[], object] | None = None,
        likely: Sequence[Person] = (),
        budget: int = 10,
    ) -> None:
        self.pattern, self.likely, self.budget = pattern, likely, budget
        self.until = until or (lambda: self.me.facts.matching(pattern))
        self._asked: list[Person] = []

    def _unasked(self, people: Sequence[Person]) -> list[Person]:
        """Leaders would only set the bot to work, and enemies are not worth the walk."""
        fresh = [p for p in people if p not in self._asked and p != self.me and not p.leader]
        return [person for person in fresh if not self.kb.opinions.is_enemy(person)]

    def think(self) -> StateResult:
        if self.until():
            return "done"
        return "somebody" if self._unasked([*self.me.room.people, *self.likely]) else "nobody"

    def ask(self) -> StateResult:
        here = self._unasked(self.me.room.people)
        person = max(here or self._unasked(self.likely), key=lambda p: p in self.likely)
        self._asked.append(person)
        return Inquire(person, self.pattern, self.budget, patience=20 if here else 60)

    def wander(self) -> StateResult:
        return Roam(lambda: self._unasked(self.me.room.people))
