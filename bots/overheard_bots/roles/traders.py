"""Merchants, who keep a daily round, and the fence, who buys anything."""

from typing import ClassVar

from pydantic import Field

from overheard_bots import settings as base
from overheard_bots.behaviours import GoTo, Report, Roam
from overheard_bots.behaviours.talk import news
from overheard_bots.machines import Act, Pause, Step
from overheard_bots.roles.townsfolk import Sociable, Townsperson
from overheard_client import Fact, Item, Person, Room

_STAND_SECONDS = 40


class Stop(base.Record):
    hour: float = Field(ge=0, lt=24)
    room: str


class TraderSettings(base.Settings):
    tolerance: base.Seconds = 900
    round: tuple[Stop, ...] = Field(
        (), description="Where it is from each `hour` on, by `room` name. Without one it roams."
    )


class KeepShop(Sociable):
    chart = {
        "think": {
            "wanted": "chat",
            "robbed": "complain",
            "hot_goods": "dispose",
            "elsewhere": "go_to_stall",
            "unmapped": "roam",
            "at_stall": "hawk",
        },
        "complain": {"done": "calm_down", "failed": "calm_down"},
        "calm_down": {},
        "dispose": {"failed": "stand"},
        "go_to_stall": {"failed": "stand"},
        "hawk": {"done": "stand", "failed": "stand"},
        "stand": {},
        **Sociable.shared,
    }
    interrupts: ClassVar[tuple[str, ...]] = (*Sociable.interrupts, "think")
    bot: "Merchant"

    def stall(self) -> Room | None:
        """Where it should be now, if it has heard of the room."""
        about, stops = self.me.about, sorted(self.bot.settings.round, key=lambda stop: stop.hour)
        hour = (about["start_hour"] + self.me.now / about["seconds_per_hour"]) % 24
        due = [stop for stop in stops if stop.hour <= hour] or stops
        room = self.me.find(due[-1].room, Room) if due else None
        return room if room and room.open else None

    def captain(self) -> Person | None:
        police = self.kb.grapevine.police
        return next((self.kb.leaders[side] for side in police if side in self.kb.leaders), None)

    def interrupt(self) -> str | None:
        stirred = self.state == "stand" and self.bot.grievance
        return super().interrupt() or ("think" if stirred else None)

    def think(self) -> Step:
        if self.is_wanted():
            return "wanted"
        if "fence" in self.me.powers and self.me.inventory:
            return "hot_goods"
        if self.bot.grievance:
            return "robbed"
        stall = self.stall()
        if stall is None:
            return "unmapped"
        return "at_stall" if stall == self.me.room else "elsewhere"

    def complain(self) -> Step:
        """To the leader of those who can arrest."""
        captain, kb = self.captain(), self.kb
        if captain is None or kb.opinions.is_enemy(captain) or not news(self.bot, captain):
            return "done"
        return Report(captain, most=3)

    def calm_down(self) -> Step:
        self.bot.grievance = None
        return "done"

    def dispose(self) -> Step:
        return Act(self.me.dispose, self.me.inventory[0])

    def go_to_stall(self) -> Step:
        return GoTo(self.stall() or self.me.room)

    def hawk(self) -> Step:
        """With nobody to sell to, it stretches its legs."""
        if game := self.bot.pastimes.next_game(here_only=True):
            return game
        if self.me.room.people and self.bot.wares() and self.bot.rng.random() < 0.5:
            return Act(self.bot.say, "hawking")
        return Roam() if self.me.now - self.kb.atlas.visited[self.me.room] > 150 else "done"

    def stand(self) -> Step:
        return Pause(_STAND_SECONDS if self.me.room == self.stall() else 2)


class Merchant(Townsperson):
    Settings = TraderSettings
    strategy = KeepShop
    grievance: Fact | None = None

    def wares(self) -> list[Item]:
        return self.me.inventory

    def on_fact(self, fact: Fact) -> object:
        if fact.predicate == "Steal" and fact.target == self.me and not fact.source:
            self.grievance = fact
            return Act(self.say, "robbed", item=fact.item).run(self)
        return None


class Fence(Merchant):
    """With the `fence` power it buys whatever it is offered, and sends it out of town."""

    def wares(self) -> list[Item]:
        return []
