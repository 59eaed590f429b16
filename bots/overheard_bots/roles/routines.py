"""Making a strategy out of a list of duties."""

import tomllib
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache, partialmethod
from importlib.resources import files
from typing import Any, ClassVar

from overheard_bots.charts import Chart, Interrupt
from overheard_bots.duties import Duty, parts_of
from overheard_bots.roles import faction_member, gossip, informant, merchant, rounds, thief
from overheard_bots.roles.activity import LESSER_DUTIES, Activity
from overheard_bots.roles.cast_strategy import (
    SHARED_STATES,
    TIME_OFF,
    CastStrategy,
    shared_interrupts,
)
from overheard_client import Agent
from overheard_client.protocol.law import NO_FACTION, hour_at, is_within, kinds
from overheard_client.protocol.strings import name_key

ACTIVITIES: dict[str, Activity] = {
    name: activity
    for module in (faction_member, gossip, informant, merchant, rounds, thief)
    for name, activity in module.ACTIVITIES.items()
}
_ROBBED_SECONDS = 120
# The activities that keep a bot somewhere.
_POSTS = ("stand", "sleep", "patrol", "keep_stall")

_CONDITIONS: dict[str, Callable[[Agent, str], object]] = {
    "company": lambda me, _: me.room.people,
    "on_quest": lambda me, _: any(quest.receiver == me for quest in me.open_quests),
    "robbed": lambda me, _: me.facts.of("Steal").where(target=me).since(me.now - _ROBBED_SECONDS),
    "in": lambda me, room: name_key(me.room.name) == room,
    "sees": lambda me, side: any((it.faction or NO_FACTION) == side for it in me.room.people),
    "carrying": lambda me, it: any(it in kinds(i.sort, i.tags, i.illegal) for i in me.inventory),
    "gold": lambda me, least: me.gold >= int(least),
    "rank": lambda me, least: me.rank >= int(least),
}


@cache
def shipped_roles() -> Mapping[str, Mapping[str, Any]]:
    text = files("overheard_bots.roles").joinpath("shipped.toml").read_text("utf-8")
    roles: Mapping[str, Mapping[str, Any]] = tomllib.loads(text)["roles"]
    return roles


class Routine(CastStrategy):
    """Keeps track of which of its `duties` are due. The rest is its activities'."""

    duties: ClassVar[tuple[Duty, ...]] = ()

    def __init__(self) -> None:
        super().__init__()
        self.duty = {duty.do: duty for duty in self.duties}
        self._due_at = [0.0] * len(self.duties)
        self._were_due: list[bool] = []
        self._were_in_hours: list[bool] = []

    def _is_in_hours(self, duty: Duty) -> bool:
        about = self.me.about
        hour = hour_at(self.me.now, about["start_hour"], about["seconds_per_hour"])
        return not duty.hours or is_within(hour, duty.hours)

    def _applies(self, duty: Duty) -> bool:
        return self._is_in_hours(duty) and all(
            bool(_CONDITIONS[word](self.me, rest)) == is_so
            for is_so, word, rest in map(parts_of, duty.when)
        )

    def is_due(self, position: int, condition: str, is_sequel: bool = False) -> bool:
        """Whether the duty applies, and this condition of its activity holds."""
        duty = self.duties[position]
        if not ((is_sequel or self.me.now >= self._due_at[position]) and self._applies(duty)):
            return False
        other, self.duty[duty.do] = self.duty[duty.do], duty
        if not (holds := bool(getattr(self, condition)())):
            self.duty[duty.do] = other
        return holds

    def takes_up(self, position: int, condition: str) -> bool:
        """The same, and if so a turn of it has begun."""
        duty = self.duties[position]
        if is_due := self.is_due(position, condition):
            self._due_at[position] = self.me.now + (duty.every or ACTIVITIES[duty.do].every)
        return is_due

    def has_shift_changed(self) -> bool:
        before, self._were_in_hours = self._were_in_hours, [*map(self._is_in_hours, self.duties)]
        return bool(before) and before != self._were_in_hours

    def has_duty_come_due(self) -> bool:
        times = zip(self.duties, self._due_at, strict=True)
        due = [self.me.now >= time and self._applies(duty) for duty, time in times]
        before, self._were_due = self._were_due, due
        return any(now and not then for now, then in zip(due, before, strict=False))


def _placed(duties: tuple[Duty, ...]) -> Iterator[tuple[int, Duty]]:
    """With its number. To gossip or steal in a room is to do so when there, or else go there."""
    for number, duty in enumerate(duties, 1):
        if duty.room and duty.do in ("gossip", "pick_pockets"):
            yield (
                number,
                duty.model_copy(update={"when": (*duty.when, f"in {name_key(duty.room)}")}),
            )
            yield number, duty.model_copy(update={"do": "stand", "every": None})
        else:
            yield number, duty


class _Conditions:
    """The conditions of one duty's activity, as methods that also ask whether the duty is due."""

    def __init__(self, position: int, number: int, duty: Duty, is_plain: bool) -> None:
        self._position, self._is_plain = position, is_plain
        hours = ", {:g}h to {:g}h".format(*duty.hours) if duty.hours else ""
        self._suffix = f"duty {number}{hours}"
        self.methods: dict[str, object] = {}

    def beginning(self, condition: str) -> str:
        method = partialmethod(Routine.takes_up, self._position, condition)
        return self._named(condition, "begins", method)

    def asking(self, condition: str, is_sequel: bool = False) -> str:
        method = partialmethod(Routine.is_due, self._position, condition, is_sequel)
        return self._named(condition, "for", method)

    def _named(self, condition: str, verb: str, method: object) -> str:
        if self._is_plain:
            return condition
        self.methods[name := f"{condition} {verb} {self._suffix}"] = method
        return name


def _interrupts(
    activity: Activity, conditions: _Conditions, lesser: list[str], states: Chart
) -> Iterator[Interrupt]:
    for when, to, written in activity.interrupts:
        named = (state for it in written for state in (lesser if it == LESSER_DUTIES else [it]))
        if not (during := tuple(state for state in dict.fromkeys(named) if state in states)):
            continue
        if to != "think" and to not in activity.idle:
            yield Interrupt(conditions.beginning(when), to, during)
        else:
            # It only ends what the bot is doing, and begins nothing.
            yield Interrupt(
                conditions.asking(when) if when in activity.choices else when, to, during
            )


@lru_cache(maxsize=256)
def strategy_for(name: str, written: tuple[Duty, ...]) -> type[Routine]:
    """Bots with the same duties share one class, and so one machine."""
    placed = list(_placed(written))
    duties = tuple(duty for _, duty in placed)
    activities = [ACTIVITIES[duty.do] for duty in duties]
    states = {state: edges for it in activities for state, edges in it.chart.items()}
    states |= SHARED_STATES
    think = {"if is_wanted": "chat"}
    posts: dict[str, str] = {}
    methods: dict[str, object] = {}
    interrupts: list[Interrupt] = []
    for position, ((number, duty), activity) in enumerate(zip(placed, activities, strict=True)):
        is_plain = all(other.is_plain for other in duties if other.do == duty.do)
        conditions = _Conditions(position, number, duty, is_plain)
        choices = {f"if {conditions.asking(it, True)}": to for it, to in activity.sequels.items()}
        choices |= {f"if {conditions.beginning(it)}": to for it, to in activity.choices.items()}
        think |= choices
        posts |= choices if duty.do in _POSTS else {}
        lesser = [state for later in activities[position + 1 :] for state in later.idle]
        interrupts += _interrupts(activity, conditions, lesser, states)
        methods |= conditions.methods
    idle = tuple(dict.fromkeys(state for it in activities for state in it.idle))
    interrupts = sorted(dict.fromkeys(interrupts), key=lambda it: it.to != "think")
    members = {
        "chart": {"think": {**think, "else": "time_off"}, **_with_posts(states, posts)},
        "interrupts": (*shared_interrupts(*idle), *_changes(duties, idle, states), *interrupts),
        "duties": duties,
    }
    return type(f"{name}Strategy", (Routine, *_bases(activities)), members | methods)


def _with_posts(states: Chart, posts: dict[str, str]) -> Chart:
    """Where an activity ends in time off, one who has a post goes back to it instead."""
    loose = [it for it in states if it not in SHARED_STATES and "time_off" in states[it].values()]
    if not (loose and posts):
        return states
    returning = {
        state: {key: "fall_in" if to == "time_off" else to for key, to in states[state].items()}
        for state in loose
    }
    return {**states, **returning, "fall_in": {**posts, "else": "time_off"}}


def _changes(duties: tuple[Duty, ...], idle: tuple[str, ...], states: Chart) -> Iterator[Interrupt]:
    """The hour takes it from a quest or its bed, and any other condition only from idleness."""
    resting = (*TIME_OFF, *idle)
    if any(duty.hours for duty in duties):
        busy = (state for state in ("work", "go_to_bed", "sleep") if state in states)
        yield Interrupt("has_shift_changed", "think", (*resting, *busy))
    if any(duty.when or duty.every or ACTIVITIES[duty.do].every for duty in duties):
        yield Interrupt("has_duty_come_due", "think", resting)


def _bases(activities: list[Activity]) -> list[type[CastStrategy]]:
    classes = list(dict.fromkeys(activity.methods for activity in activities))
    return [it for it in classes if not any(it in other.__mro__[1:] for other in classes)]
