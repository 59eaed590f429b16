"""Merchants, who keep a daily round, and the fence, who buys anything."""

from pydantic import Field

from overheard_bots import settings as base
from overheard_bots.behaviours import GoTo, Report, Roam
from overheard_bots.behaviours.talk import news
from overheard_bots.charts import Interrupt
from overheard_bots.machines import Act, Pause, StateResult
from overheard_bots.roles.cast_member import Townsperson
from overheard_bots.roles.cast_strategy import SHARED_STATES, CastStrategy, shared_interrupts
from overheard_client import Fact, Item, Room

_STAND_SECONDS = 40


class Stop(base.Record):
    hour: float = Field(ge=0, lt=24)
    room: str


class TraderSettings(base.Settings):
    tolerance: base.Seconds = 900
    round: tuple[Stop, ...] = Field(
        (), description="Where it is from each `hour` on, by `room` name. Without one it roams."
    )


class MerchantStrategy(CastStrategy):
    chart = {
        "think": {
            "if is_wanted": "chat",
            "if has_goods_to_fence": "dispose",
            "if was_robbed": "complain",
            "if is_at_stall": "mind_stall",
            "if stall": "go_to_stall",
            "else": "time_off",
        },
        "complain": {"done": "calm_down", "failed": "calm_down"},
        "calm_down": {},
        "dispose": {"failed": "stand"},
        "go_to_stall": {"failed": "stand"},
        "mind_stall": {"if has_game": "play_here", "if wants_to_hawk": "hawk", "else": "stroll"},
        "play_here": {"done": "stand", "failed": "stand"},
        "hawk": {"done": "stand", "failed": "stand"},
        "stroll": {"done": "stand", "failed": "stand"},
        "stand": {},
        **SHARED_STATES,
    }
    interrupts = (*shared_interrupts("stand"), Interrupt("was_robbed", "think", during=("stand",)))
    bot: "Merchant"

    def stall(self) -> Room | None:
        """Where it should be now, if it has heard of the room."""
        if place := self.meeting_place():
            return place
        about, stops = self.me.about, sorted(self.bot.settings.round, key=lambda stop: stop.hour)
        hour = (about["start_hour"] + self.me.now / about["seconds_per_hour"]) % 24
        due = [stop for stop in stops if stop.hour <= hour] or stops
        room = self.me.find(due[-1].room, Room) if due else None
        return room if room and room.open else None

    def has_goods_to_fence(self) -> bool:
        return "fence" in self.me.powers and bool(self.me.inventory)

    def was_robbed(self) -> bool:
        return self.bot.grievance is not None

    def is_at_stall(self) -> bool:
        return self.stall() == self.me.room

    def complain(self) -> StateResult:
        """To the leader of those who punish theft."""
        captain = self.kb.magistrate(self.bot.grievance) if self.bot.grievance else None
        if captain is None or self.kb.opinions.is_enemy(captain) or not news(self.bot, captain):
            return "done"
        return Report(captain, most=3)

    def calm_down(self) -> StateResult:
        self.bot.grievance = None
        return "done"

    def dispose(self) -> StateResult:
        return Act(self.me.dispose, self.me.inventory[0])

    def go_to_stall(self) -> StateResult:
        return GoTo(self.stall() or self.me.room)

    def mind_stall(self) -> None:
        self._game = self.bot.pastimes.next_game(here_only=True)

    def play_here(self) -> StateResult:
        return self.play()

    def wants_to_hawk(self) -> bool:
        return bool(self.me.room.people and self.bot.wares()) and self.bot.rng.random() < 0.5

    def hawk(self) -> StateResult:
        return Act(self.bot.say, "hawking")

    def stroll(self) -> StateResult:
        """Only once it has stood in one place for long."""
        is_restless = self.me.now - self.kb.atlas.visited[self.me.room] > 150
        return Roam() if is_restless and not self.meeting_place() else "done"

    def stand(self) -> StateResult:
        return Pause(_STAND_SECONDS if self.me.room == self.stall() else 2)


class Merchant(Townsperson):
    Settings = TraderSettings
    strategy = MerchantStrategy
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
