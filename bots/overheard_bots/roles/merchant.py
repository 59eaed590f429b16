"""Keeping a stall, complaining of theft, and fencing goods."""

from pydantic import Field

from overheard_bots import settings as base
from overheard_bots.behaviours import GoTo, Report, Roam
from overheard_bots.behaviours.talk import news
from overheard_bots.charts import Interrupt
from overheard_bots.machines import Act, Pause, StateResult
from overheard_bots.roles.activity import LESSER_DUTIES, Activity
from overheard_bots.roles.cast_strategy import CastStrategy
from overheard_bots.roles.rounds import Attend
from overheard_client import Room
from overheard_client.protocol.law import hour_at

_STAND_SECONDS = 40


class Stop(base.Record):
    hour: float = Field(ge=0, lt=24)
    room: str


class TraderSettings(base.Settings):
    round: tuple[Stop, ...] = Field(
        (), description="Where it is from each `hour` on, by `room` name. Without one it roams."
    )


class Trading(CastStrategy):
    def _stall_name(self) -> str | None:
        about, written = self.me.about, self.bot.settings.round
        stops = sorted(written if isinstance(written, tuple) else (), key=lambda stop: stop.hour)
        hour = hour_at(self.me.now, about["start_hour"], about["seconds_per_hour"])
        due = [stop for stop in stops if stop.hour <= hour] or stops
        return self._own_room() or (due[-1].room if due else None)

    def _own_room(self) -> str | None:
        return duty.room if (duty := self.duty.get("keep_stall")) else None

    def stall(self) -> Room | None:
        """Where it should be now, if it has heard of the room."""
        if place := self.meeting_place():
            return place
        room = self.me.find(self._stall_name() or "", Room)
        return room if room and room.open else None

    def is_stall_unknown(self) -> bool:
        return bool(name := self._own_room()) and not self.me.find(name or "", Room)

    def find_stall(self) -> StateResult:
        return Attend(self._own_room(), lambda: "done")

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
        return Roam() if is_restless and not (self.meeting_place() or self._own_room()) else "done"

    def stand(self) -> StateResult:
        return Pause(_STAND_SECONDS if self.me.room == self.stall() else 2)


ACTIVITIES = {
    "fence_goods": Activity(
        Trading, {"has_goods_to_fence": "dispose"}, {"dispose": {"failed": "stand"}, "stand": {}}
    ),
    "complain": Activity(
        Trading,
        {"was_robbed": "complain"},
        {"complain": {"done": "calm_down", "failed": "calm_down"}, "calm_down": {}},
        (Interrupt("was_robbed", "think", (LESSER_DUTIES,)),),
    ),
    "keep_stall": Activity(
        Trading,
        {"is_at_stall": "mind_stall", "stall": "go_to_stall", "is_stall_unknown": "find_stall"},
        {
            "find_stall": {"failed": "stand"},
            "go_to_stall": {"failed": "stand"},
            "mind_stall": {
                "if has_game": "play_here",
                "if wants_to_hawk": "hawk",
                "else": "stroll",
            },
            "play_here": {"done": "stand", "failed": "stand"},
            "hawk": {"done": "stand", "failed": "stand"},
            "stroll": {"done": "stand", "failed": "stand"},
            "stand": {},
        },
        idle=("stand",),
    ),
}
