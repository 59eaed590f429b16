"""A quest's stages, as its giver writes them.

A stage can use a name that an earlier one found: "$thief" in a goal, and "{$thief}" in words.
"""

import re
from collections.abc import Callable, Mapping
from typing import Annotated, NotRequired, TypeVar, cast

from pydantic import AfterValidator, Field, with_config
from typing_extensions import TypedDict

from overheard_client.protocol import limits
from overheard_client.protocol.fields import STRICT, Count, Ids, Word
from overheard_client.protocol.patterns import Goal, Pattern
from overheard_client.protocol.strings import clean_text

T = TypeVar("T")

FOUND_NAME = re.compile(r"\{\$(\w+)\}")
# In `finds`, this stands for the fact that met the goal, and not for one of its terms.
THE_FACT = "id"

Prose = Annotated[
    str,
    Field(max_length=limits.STAGE_TEXT_LENGTH),
    AfterValidator(lambda text: text and clean_text(text)),
]
Name = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_]*$", max_length=32)]
Finds = Annotated[
    dict[Name, Word],
    Field(max_length=4, description='Names, each with the term that gives it, or "id".'),
]
Position = Annotated[int, Field(ge=0, lt=limits.STAGES)]


@with_config(STRICT)
class Payment(TypedDict):
    """It replaces the quest's gold and rank, unless a later branch replaces it in turn."""

    gold: Count
    rank: Count


@with_config(STRICT)
class Branch(TypedDict):
    """One way to meet a stage. `task` says what to do, `means` what would come of it, and
    `outcome` what happened.

    `next` is the position of a later stage, or null to end the quest. It is the following stage if
    left out. A quest ends when its last goal is turned in, or at once if that branch `walks_away`.
    With `fresh`, news counts only if it is of a time after the stage opened.
    """

    goal: Goal
    name: NotRequired[Word]
    task: NotRequired[Prose]
    means: NotRequired[Prose]
    outcome: NotRequired[Prose]
    finds: NotRequired[Finds]
    reward: NotRequired[Payment]
    next: NotRequired[Position | None]
    walks_away: NotRequired[bool]
    fresh: NotRequired[bool]


@with_config(STRICT)
class Twist(TypedDict):
    """What happens if the world moves on. It opens the stage `next`, or else the quest fails.

    It comes `when` the receiver holds a fact that matches, or `after` so many seconds of the stage,
    or once the copy that gave the name `doubted` stops showing it. Give one of the three.
    """

    text: Prose
    when: NotRequired[Pattern]
    after: NotRequired[Annotated[float, Field(ge=1, le=604_800)]]
    doubted: NotRequired[Name]
    finds: NotRequired[Finds]
    next: NotRequired[Position]


@with_config(STRICT)
class Stage(TypedDict):
    """One part of a quest. With several `branches` it is a choice. Its `leads` are among the
    quest's reason and leads.
    """

    branches: Annotated[list[Branch], Field(min_length=1, max_length=limits.BRANCHES)]
    kind: NotRequired[Word]
    text: NotRequired[Prose]
    leads: NotRequired[Ids]
    twists: NotRequired[Annotated[list[Twist], Field(max_length=limits.TWISTS)]]


def name_in(value: object) -> str | None:
    """The name that a value such as "$thief" stands for."""
    return value[1:] if isinstance(value, str) and value.startswith("$") else None


def map_names(part: T, replace: Callable[[str], object]) -> T:
    """A copy of a goal or a pattern, with what `replace` gives for each name in it."""
    mapped: object = part
    if isinstance(part, dict):
        mapped = {key: map_names(value, replace) for key, value in part.items()}
    elif isinstance(part, list):
        mapped = [map_names(value, replace) for value in part]
    elif (name := name_in(part)) is not None:
        mapped = replace(name)
    return cast(T, mapped)


def names_in(part: object) -> list[str]:
    """Each name that a goal or a pattern uses, once."""
    names: dict[str, None] = {}
    map_names(part, names.setdefault)
    return list(names)


def with_names(part: T, names: Mapping[str, object]) -> T:
    """A goal or a pattern with these names filled in. Others stay as they are."""
    return map_names(part, lambda name: names.get(name, f"${name}"))
