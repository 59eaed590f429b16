"""What the rules are written with. Neither they nor this import Numba.

A rule gives the same result compiled or not, if it lets a number outgrow 64 bits only on the way
to a record's field, where both wrap it.
"""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from types import ModuleType
from typing import Any, TypeVar

from overheard_minigames.vgdl.engine.records import POOL_OFFSET, SPRITE_BYTES, World

F = TypeVar("F", bound=Callable[..., Any])
_WORD = (1 << 64) - 1
# Those that Numba has yet to be told of.
undeclared: list[Callable[..., Any]] = []
undeclared_switches: list[tuple[Callable[..., Any], Mapping[int, Callable[..., Any]]]] = []


def part(function: F) -> F:
    """For a function that compiled code calls. It may not allocate, and counts no references."""
    undeclared.append(function)
    return function


def switch(cases: Mapping[int, Callable[..., Any]]) -> Callable[..., Any]:
    """A part that is given a number, and passes its other arguments to that number's case."""

    def choose(number: int, *given: Any) -> Any:
        return cases[number](*given)

    undeclared_switches.append((choose, cases))
    return choose


def by_name(words: Iterable[Enum], *modules: ModuleType) -> dict[int, Callable[..., Any]]:
    """For each of these words of VGDL, its number and the modules' function of the same name."""
    functions = {name: each for module in modules for name, each in vars(module).items()}
    return {number_of(word): functions[word.name] for word in words}


def number_of(word: Enum) -> int:
    return list(type(word)).index(word)


# Each of these three compiles to one instruction. The first two need a mask that is not empty.
def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def leading_zeros(mask: int) -> int:
    return 64 - (mask & _WORD).bit_length()


def population(mask: int) -> int:
    return (mask & _WORD).bit_count()


@part
def size_of(world: World) -> int:
    return int(POOL_OFFSET + SPRITE_BYTES * world.used)


@part
def has_bit(bits: Any, number: int) -> bool:
    return bool(bits[number >> 6] >> (number & 63) & 1)


@part
def set_bit(bits: Any, number: int, on: bool) -> None:
    bit = 1 << (number & 63)
    bits[number >> 6] = bits[number >> 6] | bit if on else bits[number >> 6] & ~bit
