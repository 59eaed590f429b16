"""Getting hold of items, and parting with them."""

from typing import ClassVar

from overheard_bots.behaviours.force import Confiscate, Steal
from overheard_bots.behaviours.talk import Approach
from overheard_bots.behaviours.travel import GoTo, Roam
from overheard_bots.knowledge.whereabouts import Trail
from overheard_bots.machines import Act, Behaviour, Chart, Step
from overheard_client import Item, Person


class Fetch(Behaviour):
    """Get this item or one of its sort: from a floor if it can, else from whoever has it."""

    chart: ClassVar[Chart] = {
        "think": {"here": "pick_up", "lying": "go", "carried": "take", "no_lead": "search"},
        "pick_up": {"done": "think", "failed": "think"},
        "go": {"done": "think", "failed": "search"},
        "take": {"done": "think", "failed": "rule_out"},
        "rule_out": {"done": "think"},
        "search": {"done": "think"},
    }
    patience = 300

    def __init__(self, item: Item) -> None:
        self.sort = item.sort
        self._tried: list[Item] = []

    def in_sight(self) -> Item | None:
        return next((item for item in self.me.room.items if item.sort == self.sort), None)

    def best_lead(self) -> tuple[Item, Trail] | None:
        leads = [
            (item, trail)
            for item, trail in self.kb.whereabouts.items.items()
            if item.sort == self.sort
            if (trail.room and trail.room.open) or self._can_take(item, trail.holder)
        ]
        return max(leads, key=lambda lead: (bool(lead[1].room), lead[1].when), default=None)

    def _can_take(self, item: Item, holder: Person | None) -> bool:
        if (
            holder is None
            or holder == self.me
            or holder.leader
            or holder.faction == self.me.faction
        ):
            return False
        return "steal" in self.me.powers or "confiscate" in self.me.powers

    def think(self) -> Step:
        if any(item.sort == self.sort for item in self.me.inventory):
            return "done"
        if self.in_sight():
            return "here"
        self._lead = self.best_lead()
        if self._lead is None:
            return "no_lead"
        return "lying" if self._lead[1].room else "carried"

    def pick_up(self) -> Step:
        return Act(self.me.pickup, self.in_sight(), timeout=20)

    def go(self) -> Step:
        room = self._lead and self._lead[1].room
        return GoTo(room, self.in_sight) if room else "failed"

    def take(self) -> Step:
        assert self._lead and self._lead[1].holder
        way = Steal if "steal" in self.me.powers else Confiscate
        attempt = way(self._lead[1].holder, self._lead[0])
        attempt.patience = 60
        return attempt

    def rule_out(self) -> Step:
        """A theft can fail by bad luck, so a holder gets a second try."""
        assert self._lead
        item = self._lead[0]
        if item in self._tried or "steal" not in self.me.powers:
            self.kb.whereabouts.lose(item)
        self._tried.append(item)
        return "done"

    def search(self) -> Step:
        return Roam(self.in_sight)


class Give(Behaviour):
    """Hand an item to somebody, wherever they are."""

    chart: ClassVar[Chart] = {"approach": {"done": "give"}, "give": {}}

    def __init__(self, person: Person, item: Item) -> None:
        self.person, self.item = person, item

    def approach(self) -> Step:
        return Approach(self.person) if self.item in self.me.inventory else "failed"

    def give(self) -> Step:
        return Act(self.me.give, self.person, self.item)
