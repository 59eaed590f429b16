"""Limits on what a bot keeps, so that no flood of deeds or of characters can swell it."""

from collections.abc import Callable, Container
from typing import Any, TypeVar

from overheard_client import Person

K = TypeVar("K")

MOST_PEOPLE = 1_000
# As many as the facts that a client keeps.
MOST_FACTS = 10_000


def trim(table: dict[K, Any], most: int, worth: Callable[[K], float] | None = None) -> None:
    """Past `most` entries, drop a tenth: those of least worth, or else the first entered."""
    if len(table) > most:
        keys = sorted(table, key=worth) if worth else list(table)
        for key in keys[: len(table) - most + most // 10]:
            del table[key]


def keep_only(table: dict[str, Any], held: Container[str]) -> None:
    for id in [id for id in table if id not in held]:
        del table[id]


class Times(dict[Person, float]):
    """A time for each person. When there are too many, the earliest are dropped."""

    def __setitem__(self, person: Person, time: float) -> None:
        super().__setitem__(person, time)
        trim(self, MOST_PEOPLE, self.__getitem__)
