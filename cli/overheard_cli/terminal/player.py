"""The state of one session at the terminal."""

import math

from overheard_cli.errors import Mistake
from overheard_cli.printing import show
from overheard_client import Agent
from overheard_client.protocol.messages import Option
from overheard_client.text.numbering import Numbering, Reader, T


def by_number(numbering: Numbering[T], word: str) -> T:
    if thing := numbering.get(word):
        return thing
    noun = numbering.noun
    raise Mistake(f"There is no {noun} {word!r}. `{noun}s` lists their numbers.")


class Player(Reader):
    def __init__(self, me: Agent, *, interactive: bool = False) -> None:
        super().__init__(me)
        self.interactive = interactive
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
