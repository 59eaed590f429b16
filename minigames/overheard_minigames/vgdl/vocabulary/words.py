"""How a class, an effect or a termination is described: what it does, and what it may be given."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Flag, auto
from typing import Any


class Trait(Flag):
    """Most of these tell `find_scenery` which sprites a word can disturb."""

    NONE = 0
    # Of a class.
    STANDS = auto()
    RESTS = auto()  # Unless it is given an orientation.
    ROUTED = auto()
    # Of an effect.
    ALTERS_FIRST = auto()
    KILLS_FIRST = auto()
    ALTERS_SECOND = auto()
    KILLS_SECOND = auto()
    NEEDS_SECOND = auto()
    NEEDS_NOBODY = auto()


@dataclass(frozen=True)
class Parameter:
    """`sort` is truth, whole, number, size, heading, word, type, types, resource or effect."""

    sort: str
    default: Any = None
    needed: bool = False
    made: bool = False  # The word makes sprites of that type.
    sought: bool = False  # The word goes through that type's sprites.


TYPE = Parameter("type", needed=True)
MADE = replace(TYPE, made=True)
SOUGHT = replace(TYPE, sought=True)
MADE_LIST = Parameter("types", needed=True, made=True)
RESOURCE = Parameter("resource", needed=True)
EFFECT = Parameter("effect", needed=True)
WHOLE = Parameter("whole", needed=True)
WORD = Parameter("word")


def optional(parameter: Parameter) -> Parameter:
    return replace(parameter, needed=False)


def facing(dx: int, dy: int) -> Parameter:
    return Parameter("heading", (dx, dy))


def parameters(**given: Any) -> dict[str, Parameter]:
    """A truth value or a number stands for a parameter with that default."""
    sorts = {bool: "truth", int: "whole", float: "number"}
    return {
        name: each if isinstance(each, Parameter) else Parameter(sorts[type(each)], each)
        for name, each in given.items()
    }


@dataclass(frozen=True)
class Word:
    says: str
    traits: Trait
    takes: Mapping[str, Parameter]
    actions: tuple[str, ...] = ()


def word(says: str, traits: Trait = Trait.NONE, *, actions: str = "", **takes: Any) -> Word:
    return Word(says, traits, parameters(**takes), tuple(actions.split()))


def settings(takes: Mapping[str, Parameter], given: Mapping[str, Any]) -> dict[str, Any]:
    """What a word goes by: of the parameters that it takes, those given or with a default."""
    chosen = {name: given.get(name, parameter.default) for name, parameter in takes.items()}
    return {name: value for name, value in chosen.items() if value is not None}
