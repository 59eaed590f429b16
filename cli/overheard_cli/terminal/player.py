"""The state of one session at the terminal."""

import math

from overheard_cli.errors import Mistake
from overheard_cli.printing import show
from overheard_client import Agent, Fact, Quest
from overheard_client.protocol.messages import Option
from overheard_client.text.numbering import Reader
from overheard_client.text.typed_words import typed_words
from overheard_client.text.wording import say


class Player(Reader):
    def __init__(self, me: Agent, *, interactive: bool = False) -> None:
        super().__init__(me)
        self.interactive = interactive
        self.typed = typed_words(me.catalogue)
        # When the other trader last changed the terms, on the world's clock.
        self.terms_changed = -math.inf
        self.actions = {spec["type"]: spec for spec in me.about["actions"]}
        self.has_lies = me.about.get("lies", False)
        # What `options` last listed.
        self.menu: list[Option] = []
        self.news = "some"
        self.playing = True
        self.lines_shown = 0

    def show(self, *lines: str) -> None:
        self.lines_shown += len(lines)
        show(*lines)

    def say(self, id: str, /, **arguments: object) -> str:
        return say(self, id, **arguments)

    def report(self, id: str, /, **arguments: object) -> None:
        self.show(say(self, id, **arguments))

    def mistake(self, id: str, /, **arguments: object) -> Mistake:
        return Mistake(say(self, id, **arguments))

    def usage(self, command: str) -> str:
        """Of one of the terminal's own commands, with its name."""
        id = f"terminal-usage-{command}"
        values = self.say(id) if id in self.catalogue else ""
        return f"{self.typed.name('command', command)} {values}"

    def fact(self, number: str) -> Fact:
        if fact := self.facts.get(number):
            return fact
        raise self.mistake("terminal-no-fact", typed=number)

    def quest(self, number: str) -> Quest:
        if quest := self.quests.get(number):
            return quest
        raise self.mistake("terminal-no-quest", typed=number)
