"""A duty: one line of a role's routine, as an author writes it."""

import re
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from overheard_bots.plugins import hint
from overheard_bots.settings import Record
from overheard_client.protocol.limits import SPEECH_LENGTH
from overheard_client.protocol.strings import clean_text, name_key

MOST_DUTIES = 40
# Each activity, with the keys that it needs and those that it may have.
KEYS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "stand": (("room",), ("seconds",)),
    "sleep": (("room",), ()),
    "patrol": (("rooms",), ("seconds",)),
    "wander": ((), ()),
    "say": (("lines",), ("room",)),
    "carry": (("item", "from", "to"), ()),
    "play": (("station",), ()),
    "keep_stall": ((), ("room", "sells")),
    "gossip": ((), ("room",)),
    "pick_pockets": ((), ("room",)),
    **dict.fromkeys(("report", "complain", "boast", "sell_spares", "fence_goods"), ((), ())),
    **dict.fromkeys(("do_quests", "seek_quests", "visit_patrons"), ((), ())),
    **dict.fromkeys(("enforce_laws", "arrest_liars", "question_suspects"), ((), ())),
}
# Each condition, with what follows it.
CONDITIONS = {
    **dict.fromkeys(("company", "on_quest", "robbed"), ""),
    **{"in": "a room", "sees": "a faction", "carrying": "an item or a tag"},
    **dict.fromkeys(("gold", "rank"), "a whole number"),
}


def parts_of(condition: str) -> tuple[bool, str, str]:
    """Whether it must hold, its word, and what follows that."""
    word, _, rest = condition.removeprefix("not ").partition(" ")
    return not condition.startswith("not "), word, rest


def _activity(text: str) -> str:
    name = name_key(text).replace(" ", "_")
    if name not in KEYS:
        raise ValueError(f"unknown activity {text[:40]!r}; {hint(name, KEYS)}")
    return name


def _condition(text: str) -> str:
    _, word, rest = parts_of(condition := name_key(text))
    if word not in CONDITIONS:
        raise ValueError(f"unknown condition {word!r}; {hint(word, CONDITIONS)}")
    follows = CONDITIONS[word]
    is_number = re.fullmatch("[0-9]{1,10}", rest)
    if bool(rest) != bool(follows) or (word in ("gold", "rank") and not is_number):
        raise ValueError(f"{word!r} is followed by {follows or 'nothing'}")
    return condition


def _hours(hours: tuple[float, ...]) -> tuple[float, ...]:
    if len(hours) != 2:
        raise ValueError("expected [from, until], such as [22, 6]")
    if hours[0] % 24 == hours[1] % 24:
        raise ValueError("it begins and ends at the same hour; leave `hours` out for all day")
    return hours


def _line(text: str) -> str:
    line = clean_text(" ".join(text.split()))
    if len(line) > SPEECH_LENGTH:
        raise ValueError(f"a line has at most {SPEECH_LENGTH} characters")
    return line


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


_Name = Annotated[str, Field(min_length=1, max_length=100)]
_Hour = Annotated[float, Field(ge=0, le=24, strict=True)]
_Period = Annotated[float, Field(ge=1, le=86_400, strict=True)]
_Some = BeforeValidator(_listed)


class Duty(Record):
    """A scenario gives rooms and stations by key, and hands them to a bot by name."""

    do: Annotated[str, AfterValidator(_activity)] = Field(description="The activity.")
    hours: Annotated[tuple[_Hour, ...], _Some, AfterValidator(_hours)] = Field(
        (), description="Only [from, until] by the clock, such as `[22, 6]`."
    )
    when: Annotated[tuple[Annotated[_Name, AfterValidator(_condition)], ...], _Some] = Field(
        (), max_length=8, description="Only while all of these conditions hold."
    )
    every: _Period | None = Field(None, description="The least seconds between two turns of it.")
    room: _Name | None = Field(None, description="Where. `$home` is where the member starts.")
    rooms: Annotated[tuple[_Name, ...], _Some] = Field(
        (), max_length=50, description="The stops of a patrol, in order."
    )
    seconds: _Period = Field(10, description="How long it stands at a post, or at each stop.")
    lines: Annotated[tuple[Annotated[str, AfterValidator(_line)], ...], _Some] = Field(
        (), max_length=64, description="What it says: one of these each time."
    )
    item: _Name | None = Field(None, description="The sort of item that it carries.")
    origin: _Name | None = Field(None, alias="from", description="Where it picks that up.")
    to: _Name | None = Field(None, description="Where it puts that down.")
    station: _Name | None = Field(None, description="What it plays.")
    sells: bool = Field(True, description="Whether what it carries is for sale at its stall.")

    @model_validator(mode="after")
    def _check_keys(self) -> Self:
        needed, allowed = KEYS[self.do]
        written: dict[str, Any] = self.model_dump(by_alias=True, exclude_unset=True)
        if missing := [f"`{key}`" for key in needed if not written.get(key)]:
            raise ValueError(f"{self.do!r} needs {' and '.join(missing)}")
        for key in written:
            if key not in ("do", "hours", "when", "every", *needed, *allowed):
                raise ValueError(f"{self.do!r} has no use for `{key}`")
        if self.do == "carry" and self.origin == self.to:
            raise ValueError("`from` and `to` are the same room")
        if self.do in ("do_quests", "sleep") and self.every:
            raise ValueError(f"{self.do!r} has no use for `every`; give it `hours`")
        return self

    @property
    def is_plain(self) -> bool:
        return self.model_fields_set == {"do"}


def _check_routine(duties: tuple[Duty, ...]) -> tuple[Duty, ...]:
    activities = [duty.do for duty in duties]
    for asking in ("seek_quests", "visit_patrons"):
        if asking in activities and "do_quests" not in activities:
            raise ValueError(f"with {asking!r} it needs 'do_quests' too, or it would take none")
    for number, duty in enumerate(duties[:-1], 1):
        is_endless = duty.do in ("stand", "sleep", "patrol", "wander") or (
            duty.room and duty.do != "say"
        )
        if is_endless and not (duty.hours or duty.when or duty.every):
            raise ValueError(
                f"duty {number}, {duty.do!r}, always applies, so none after it would ever be done; "
                "put it last, or give it `hours`, `when` or `every`"
            )
    return duties


Duties = Annotated[tuple[Duty, ...], Field(max_length=MOST_DUTIES), AfterValidator(_check_routine)]
