"""Short numbers that stand for facts and quests in text, where ids would be too long."""

from typing import Generic, TypeVar

from overheard_client import Agent, Fact, Quest

T = TypeVar("T", Fact, Quest)


class Numbering(Generic[T]):
    """A thing gets its number when it is first shown, and keeps it."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self._things: list[T] = []

    def __call__(self, thing: T) -> int:
        if thing.id not in self._numbers:
            self._things.append(thing)
            self._numbers[thing.id] = len(self._things)
        return self._numbers[thing.id]

    def get(self, word: str) -> T | None:
        number = whole_number(word.removeprefix("#"))
        return self._things[number - 1] if number and number <= len(self._things) else None


class Reader:
    """An agent, with the numbers that its facts and quests have been shown under."""

    def __init__(self, me: Agent) -> None:
        self.me, self.catalogue = me, me.catalogue
        self.facts = Numbering[Fact]()
        self.quests = Numbering[Quest]()


def whole_number(word: str) -> int | None:
    return int(word) if word.isdecimal() and len(word) < 16 else None
