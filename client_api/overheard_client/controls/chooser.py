"""Walking a verb's lists, a page at a time, until they make an action."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from overheard_client import Agent
from overheard_client.controls.picks import OWN_WORDS, Action, Flow, Pick, Verb
from overheard_client.controls.verbs import verbs_of

PAGE = 16


class NothingToPick(Exception):
    """A list turned out to be empty, so the verb is dropped."""


class Chooser:
    """It has no words, and sends nothing. While `pick` is None, a verb is to be chosen."""

    def __init__(self, me: Agent, takes_text: bool = True) -> None:
        self.me, self.verbs, self._takes_text = me, verbs_of(me.about), takes_text
        self.verb: Verb | None = None
        self.pick: Pick | None = None
        self.page: list[Any] = []
        self._flow: Flow[Action] | None = None
        self._rest: Iterator[Any] = iter(())
        self._peeked: list[Any] = []

    @property
    def has_more(self) -> bool:
        return bool(self._peeked)

    def begin(self, verb: Verb, skips: bool = True) -> Action | None:
        """With `skips`, a first list of one entry is passed, as later ones always are."""
        self.verb, self._flow = verb, verb.flow(self.me)
        return self._advance(None, skips)

    def take(self, entry: object) -> Action | None:
        """The action, if that was the last thing to pick."""
        return self._advance(entry, True)

    def turn_page(self) -> None:
        page = [*self._peeked, *islice(self._rest, PAGE + 1 - len(self._peeked))]
        self.page, self._peeked = page[:PAGE], page[PAGE:]

    def cancel(self) -> None:
        self.verb = self.pick = self._flow = None
        self.page, self._peeked = [], []

    def _advance(self, entry: object, skips: bool) -> Action | None:
        assert self._flow
        while True:
            try:
                self.pick = self._flow.send(entry)
            except StopIteration as end:
                self.cancel()
                action: Action = end.value
                return action
            entries = iter(self.pick.entries)
            self._rest = (
                entries if self._takes_text else (it for it in entries if it is not OWN_WORDS)
            )
            self._peeked = []
            self.turn_page()
            if not self.page:
                self.cancel()
                raise NothingToPick
            if len(self.page) > 1 or not skips or self.page[0] is OWN_WORDS:
                return None
            entry = self.page[0]
