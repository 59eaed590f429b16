"""Getting hold of items, and parting with them."""

from overheard_bots.behaviours.attacks import Confiscate, Steal
from overheard_bots.behaviours.talk import Approach
from overheard_bots.behaviours.trading import Buy
from overheard_bots.behaviours.travel import GoTo, Roam
from overheard_bots.knowledge.whereabouts import Trail
from overheard_bots.machines import Act, Behaviour, StateResult
from overheard_client import Item, Person


class Fetch(Behaviour):
    """Get this item or one of its sort: off a floor, or from whoever has it."""

    chart = {
        "think": {"here": "pick_up", "lying": "go", "carried": "take", "no_lead": "search"},
        "pick_up": {"done": "think", "failed": "think"},
        "go": {"done": "think", "failed": "search"},
        "take": {"done": "think", "failed": "rule_out"},
        "rule_out": {"done": "think"},
        "search": {"done": "think"},
    }
    patience = 300

    def __init__(self, item: Item) -> None:
        self.item = item
        self._tried: list[Item] = []

    def will_do(self, item: Item) -> bool:
        return item.sort == self.item.sort

    def in_sight(self) -> Item | None:
        return next((item for item in self.me.room.items if self.will_do(item)), None)

    def best_lead(self) -> tuple[Item, Trail] | None:
        leads = [
            (item, trail)
            for item, trail in self.kb.whereabouts.items.items()
            if self.will_do(item)
            if (trail.room and trail.room.open) or self._can_take(item, trail.holder)
        ]
        return max(leads, key=lambda lead: (bool(lead[1].room), lead[1].when), default=None)

    def _can_take(self, item: Item, holder: Person | None) -> bool:
        if holder is None or holder == self.me or holder.leader:
            return False
        return not self.kb.opinions.is_ally(holder) and self._way(item, holder) is not None

    def _way(self, item: Item, holder: Person) -> Behaviour | None:
        """Buy from a stranger who will sell, if it can afford to, before using its powers."""
        me, most = self.me, 2 * item.value
        if holder.faction is None and me.gold >= most and item not in self._tried:
            return Buy(holder, item, most)
        if "steal" in me.powers:
            return Steal(holder, item)
        return Confiscate(holder, item) if "confiscate" in me.powers else None

    def think(self) -> StateResult:
        if any(map(self.will_do, self.me.inventory)):
            return "done"
        if self.in_sight():
            return "here"
        # Word that it lies in this very room is plainly out of date.
        self.kb.whereabouts.look_around(self.me.room)
        self._lead = self.best_lead()
        if self._lead is None:
            return "no_lead"
        return "lying" if self._lead[1].room else "carried"

    def pick_up(self) -> StateResult:
        return Act(self.me.pickup, self.in_sight(), timeout=20)

    def go(self) -> StateResult:
        room = self._lead and self._lead[1].room
        return GoTo(room, self.in_sight) if room else "failed"

    def take(self) -> StateResult:
        assert self._lead and self._lead[1].holder
        attempt = self._way(self._lead[0], self._lead[1].holder)
        assert attempt
        attempt.patience = 90
        return attempt

    def rule_out(self) -> StateResult:
        """A sale can be refused and a theft unlucky, so a holder gets a second try."""
        assert self._lead
        item = self._lead[0]
        if item in self._tried:
            self.kb.whereabouts.lose(item)
        self._tried.append(item)
        return "done"

    def search(self) -> StateResult:
        return Roam(self.in_sight)


class Give(Behaviour):
    """Hand an item to somebody, wherever they are."""

    chart = {"approach": {"done": "give"}, "give": {}}

    def __init__(self, person: Person, item: Item) -> None:
        self.person, self.item = person, item

    def approach(self) -> StateResult:
        return Approach(self.person) if self.item in self.me.inventory else "failed"

    def give(self) -> StateResult:
        return Act(self.me.give, self.person, self.item)
