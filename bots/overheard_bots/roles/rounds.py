"""Activities that an author places: standing, sleeping, patrolling, speaking and carrying."""

from collections import Counter
from collections.abc import Callable

from overheard_bots.behaviours import Arrest, GoTo, Play, Roam
from overheard_bots.charts import Interrupt
from overheard_bots.duties import Duty
from overheard_bots.knowledge.limits import trim
from overheard_bots.machines import Act, Behaviour, Pause, StateResult
from overheard_bots.roles.activity import LESSER_DUTIES, Activity
from overheard_bots.roles.cast_strategy import TIME_OFF, CastStrategy
from overheard_client import Fact, Item, Person, Room

_NAP_SECONDS = 10
# Woken for less than this, it goes back to sleep without a word.
_DROWSY_SECONDS = 90
# An officer lets a crime go once it is this old.
_STALE_SECONDS = 600
_CHARGES_KEPT = 100


class Attend(Behaviour):
    """Go to a room, exploring until it is heard of, and there do something."""

    chart = {
        "think": {"if is_there": "act", "if room": "walk", "else": "explore"},
        "walk": {"done": "act"},
        "explore": {"done": "think"},
        "act": {},
    }

    def __init__(self, name: str | None, then: Callable[[], StateResult]) -> None:
        self.name, self.then = name, then

    def room(self) -> Room | None:
        return self.me.find(self.name, Room) if self.name else self.me.room

    def is_there(self) -> bool:
        return self.room() is self.me.room

    def walk(self) -> StateResult:
        return GoTo(self.room() or self.me.room)

    def explore(self) -> StateResult:
        return Roam(self.room)

    def act(self) -> StateResult:
        return self.then()


class Rounds(CastStrategy):
    def __init__(self) -> None:
        super().__init__()
        self._stops_made: Counter[Duty] = Counter()
        self._last_line = ""
        self._is_asleep_until = 0.0
        self._charged: dict[str, None] = {}

    def _may_enter(self, name: str | None) -> bool:
        """A room that it has not heard of may turn out to be open."""
        room = self.me.find(name, Room) if name else None
        return room is None or room.open

    def _stay(self, duty: Duty, room: str | None) -> StateResult:
        staying = Attend(room, lambda: Pause(duty.seconds))
        return staying.within(staying.patience + duty.seconds)

    def has_post(self) -> bool:
        return self._may_enter(self.duty["stand"].room)

    def keep_post(self) -> StateResult:
        return self._stay(self.duty["stand"], self.duty["stand"].room)

    def has_bed(self) -> bool:
        return self._may_enter(self.duty["sleep"].room)

    def go_to_bed(self) -> StateResult:
        return Attend(self.duty["sleep"].room, self._nod_off)

    def _nod_off(self) -> StateResult:
        me = self.me
        if me.now <= self._is_asleep_until or not me.about["speech"]:
            return "done"
        return Act(me.say, me.catalogue.text("duty-falls-asleep"))

    def sleep(self) -> StateResult:
        self._is_asleep_until = self.me.now + _DROWSY_SECONDS
        return Pause(_NAP_SECONDS)

    def has_beat(self) -> bool:
        return any(map(self._may_enter, self.duty["patrol"].rooms))

    def is_on_beat(self) -> bool:
        duty = self.duty["patrol"]
        return self._stops_made[duty] % len(duty.rooms) > 0

    def patrol(self) -> StateResult:
        duty = self.duty["patrol"]
        stop = duty.rooms[self._stops_made[duty] % len(duty.rooms)]
        return self._stay(duty, stop) if self._may_enter(stop) else "failed"

    def pass_stop(self) -> StateResult:
        self._stops_made[self.duty["patrol"]] += 1
        return "done"

    def is_free(self) -> bool:
        return True

    def may_speak(self) -> bool:
        return self.me.about["speech"] and self._may_enter(self.duty["say"].room)

    def hold_forth(self) -> StateResult:
        duty = self.duty["say"]
        fresh = [line for line in duty.lines if line != self._last_line]
        line = self._last_line = self.bot.rng.choice(fresh or duty.lines)
        return Attend(duty.room, lambda: Act(self.me.say, line))

    def _load(self, items: list[Item]) -> Item | None:
        return next((item for item in items if item.sort == self.duty["carry"].item), None)

    def has_load(self) -> bool:
        return bool(self._load(self.me.inventory)) and self._may_enter(self.duty["carry"].to)

    def may_fetch(self) -> bool:
        duty = self.duty["carry"]
        return self._may_enter(duty.origin) and self._may_enter(duty.to)

    def fetch_load(self) -> StateResult:
        def pick_up() -> StateResult:
            item = self._load(self.me.room.items)
            return Act(self.me.pickup, item, timeout=20) if item else "failed"

        return Attend(self.duty["carry"].origin, pick_up)

    def deliver_load(self) -> StateResult:
        def put_down() -> StateResult:
            item = self._load(self.me.inventory)
            return Act(self.me.drop, item) if item else "failed"

        return Attend(self.duty["carry"].to, put_down)

    def play_station(self) -> StateResult:
        return Play(self.duty["play"].station or "")

    def _offender(self) -> tuple[Person, Fact] | None:
        me = self.me
        if "arrest" not in me.powers or me.conversation or me.cooldown("arrest"):
            return None
        if me.cooldown("held") or not self.kb.cases.crimes:
            return None
        for culprit, crime in self.kb.own_cases():
            is_fresh = me.now - (crime.when or me.now) < _STALE_SECONDS
            if culprit in me.room.people and is_fresh and crime.id not in self._charged:
                return culprit, crime
        return None

    def sees_offender(self) -> bool:
        return self._offender() is not None

    def arrest_offender(self) -> StateResult:
        """Each charge is tried once, whatever comes of it."""
        if (case := self._offender()) is None:
            return "failed"
        self._charged[case[1].id] = None
        trim(self._charged, _CHARGES_KEPT)
        return Arrest(*case).within(20)


ACTIVITIES = {
    "stand": Activity(Rounds, {"has_post": "keep_post"}, {"keep_post": {}}, idle=("keep_post",)),
    "sleep": Activity(
        Rounds, {"has_bed": "go_to_bed"}, {"go_to_bed": {"done": "sleep"}, "sleep": {}}
    ),
    "patrol": Activity(
        Rounds,
        {"has_beat": "patrol"},
        {"patrol": {"done": "pass_stop", "failed": "pass_stop"}, "pass_stop": {}},
        idle=("patrol",),
        sequels={"is_on_beat": "patrol"},
    ),
    "wander": Activity(Rounds, {"is_free": "roam"}, {}),
    "say": Activity(Rounds, {"may_speak": "hold_forth"}, {"hold_forth": {}}, every=60),
    "carry": Activity(
        Rounds,
        {"may_fetch": "fetch_load"},
        {"fetch_load": {}, "deliver_load": {}},
        sequels={"has_load": "deliver_load"},
        every=60,
    ),
    "play": Activity(Rounds, {"is_free": "play_station"}, {"play_station": {}}, every=120),
    "enforce_laws": Activity(
        Rounds,
        {"sees_offender": "arrest_offender"},
        {"arrest_offender": {}},
        (Interrupt("sees_offender", "arrest_offender", (*TIME_OFF, LESSER_DUTIES)),),
    ),
}
