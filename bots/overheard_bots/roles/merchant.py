"""A merchant, who gathers wares and carries them about."""

from typing import ClassVar

from overheard_bots.behaviours import Roam
from overheard_bots.machines import Act, Chart, Pause, Step
from overheard_bots.roles.townsfolk import Sociable, Townsperson
from overheard_client import Item


class Peddle(Sociable):
    chart: ClassVar[Chart] = {
        "think": {"wanted": "chat", "bargain": "stock_up", "nothing": "roam"},
        "chat": {},
        "stock_up": {"failed": "roam"},
        "roam": {"done": "stand"},
        "stand": {},
    }

    def bargain(self) -> Item | None:
        lawful = [item for item in self.me.room.items if not item.illegal]
        return max(lawful, key=lambda item: item.value, default=None)

    def think(self) -> Step:
        if self.is_wanted():
            return "wanted"
        return "bargain" if len(self.me.inventory) < 2 and self.bargain() else "nothing"

    def stock_up(self) -> Step:
        return Act(self.me.pickup, self.bargain())

    def roam(self) -> Step:
        return Roam()

    def stand(self) -> Step:
        return Pause(20)


class Merchant(Townsperson):
    strategy = Peddle
