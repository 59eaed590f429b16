"""A deed that only this town has. Nothing says which action records it, so the bot experiments."""

from difflib import SequenceMatcher

from overheard_bots.behaviours.goods import Fetch
from overheard_bots.behaviours.talk import Approach
from overheard_bots.behaviours.tasks import Task
from overheard_bots.behaviours.travel import GoTo, Roam
from overheard_bots.machines import Act, Behaviour, StateResult
from overheard_client import Item, Person, Room
from overheard_client.protocol.actions import ACTIONS
from overheard_client.protocol.messages import Option

_BUILT_IN = {action.model_fields["type"].default for action in ACTIONS}


class TryOwnActions(Behaviour):
    """Get to what the goal names, and take the town's own action whose name is most like it."""

    chart = {
        "equip": {"done": "go"},
        "go": {"done": "experiment"},
        "experiment": {"failed": "look_elsewhere"},
        "look_elsewhere": {},
    }

    def __init__(self, task: Task) -> None:
        self.task = task

    def equip(self) -> StateResult:
        item = self.task.named("item", Item)
        return Fetch(item) if item else "done"

    def go(self) -> StateResult:
        if person := self.task.named("target", Person):
            return Approach(person)
        return GoTo(self.task.named("room", Room) or self.me.room)

    def experiment(self) -> StateResult:
        return Act(self._take_likeliest, timeout=20)

    async def _take_likeliest(self) -> bool:
        item = self.task.named("item", Item)
        held = (it for it in self.me.inventory if item and it.sort == item.sort)
        subjects = [it for it in (self.task.named("target", Person), next(held, None)) if it]
        offered = await self.me.options(next(iter(subjects), None))
        terms = self.task.pattern.get("terms", {})
        own = [it for it in offered if it["action"]["type"] not in _BUILT_IN]
        # A field that is left open is taken to be the goal's term of the same name.
        own = [it for it in own if {*it["needs"]} <= {*terms}]
        named = [*terms.values(), *(it.id for it in subjects)]

        def likeness(option: Option) -> tuple[float, int]:
            action, deed = option["action"], str(self.task.deed).lower()
            agreed = sum(value in named for value in action.values())
            return SequenceMatcher(None, action["type"], deed).ratio(), agreed

        if best := max(own, key=likeness, default=None):
            await self.me.choose(best, **{name: terms[name] for name in best["needs"]})
        return best is not None

    def look_elsewhere(self) -> StateResult:
        return "failed" if self.task.value("room") or self.task.value("target") else Roam()
