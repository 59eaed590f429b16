"""The character at the keyboard, and the numbers by which it points at things."""

import math
from typing import Generic, TypeVar

from overheard_cli.errors import Mistake
from overheard_cli.printing import show
from overheard_client import Agent, Fact, Quest
from overheard_client.protocol.messages import Option

T = TypeVar("T", Fact, Quest)


class Numbering(Generic[T]):
    """A thing gets its number when it is first shown, and keeps it."""

    def __init__(self, noun: str) -> None:
        self._noun = noun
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

    def need(self, word: str) -> T:
        if thing := self.get(word):
            return thing
        raise Mistake(f"There is no {self._noun} {word!r}. `{self._noun}s` lists their numbers.")


def whole_number(word: str) -> int | None:
    return int(word) if word.isdecimal() and len(word) < 16 else None


class Player:
    def __init__(self, me: Agent, *, interactive: bool = False) -> None:
        self.me = me
        self.interactive = interactive
        # When the other trader last changed the terms, on the world's clock.
        self.terms_changed = -math.inf
        self.facts = Numbering[Fact]("fact")
        self.quests = Numbering[Quest]("quest")
        self.actions = {spec["type"]: spec for spec in me.about["actions"]}
        # What `options` last listed.
        self.menu: list[Option] = []
        self.news = "some"
        self.playing = True
        self.lines_shown = 0

    def show(self, *lines: str) -> None:
        self.lines_shown += len(lines)
        show(*lines)
