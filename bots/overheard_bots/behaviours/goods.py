"""Getting hold of items, and parting with them."""

from overheard_bots.behaviours.attacks import Confiscate, Steal
from overheard_bots.behaviours.inquiry import AskAround
from overheard_bots.behaviours.talk import Approach
from overheard_bots.behaviours.trading import Buy
from overheard_bots.behaviours.travel import GoTo, Roam
from overheard_bots.knowledge.whereabouts import Trail
from overheard_bots.machines import Act, Behaviour, StateResult
from overheard_client import Item, Pattern, Person

_TRAIL_SECONDS = 300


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
            if (trail.room and trail.room.open) or self._way(item, trail.holder)
        ]
        return max(leads, key=lambda lead: (bool(lead[1].room), lead[1].when), default=None)

    def _way(self, item: Item, holder: Person | None) -> Behaviour | None:
        """Buy from a stranger who will sell, if it can afford to, before using its powers."""
        me, most = self.me, 2 * item.value
        if holder is None or holder == me or holder.leader or self.kb.opinions.is_ally(holder):
            return None
        if holder.faction is None and me.gold >= most and item not in self._tried:
            return Buy(holder, item, most)
        if "steal" in me.powers:
            return Steal(holder, item)
        may_search = "confiscate" in me.powers and self.kb.law.would_seize(item, holder, True)
        return Confiscate(holder, item) if may_search else None

    def think(self) -> StateResult:
        if any(map(self.will_do, self.me.inventory)):
            return "done"
        if self.in_sight():
            return "here"
        # Word that it lies in this very room is plainly out of date.
        self.kb.whereabouts.look_around(self.me.room)
        if (lead := self.best_lead()) is None:
            return "no_lead"
        self._sought, self._trail = lead
        return "lying" if self._trail.room else "carried"

    def pick_up(self) -> StateResult:
        return Act(self.me.pickup, self.in_sight(), timeout=20)

    def go(self) -> StateResult:
        room = self._trail.room
        return GoTo(room, self.in_sight) if room else "failed"

    def take(self) -> StateResult:
        attempt = self._way(self._sought, self._trail.holder)
        return attempt.within(90) if attempt else "failed"

    def rule_out(self) -> StateResult:
        """A sale can be refused and a theft unlucky, so a holder gets a second try."""
        if self._sought in self._tried:
            self.kb.whereabouts.lose(self._sought)
        self._tried.append(self._sought)
        return "done"

    def search(self) -> StateResult:
        return Roam(self.in_sight)


class TrackDown(Fetch):
    """The same, but with no lead it asks people what has become of the item."""

    chart = {**Fetch.chart, "search": {"done": "think", "failed": "think"}}

    def search(self) -> StateResult:
        since = max(self.me.now - _TRAIL_SECONDS, 0)
        question: Pattern = {"terms": {"item": self.item.id}, "since": since}
        had = self.best_lead()
        asking = AskAround(question, lambda: self.in_sight() or self.best_lead() != had, budget=0)
        return asking.within(45)


class Give(Behaviour):
    """Hand an item to somebody, wherever they are."""

    chart = {"approach": {"done": "give"}, "give": {}}

    def __init__(self, person: Person, item: Item) -> None:
        self.person, self.item = person, item

    def approach(self) -> StateResult:
        return Approach(self.person) if self.item in self.me.inventory else "failed"

    def give(self) -> StateResult:
        return Act(self.me.give, self.person, self.item)
