"""One agent in a town, for whoever reads text and answers with a number."""

from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from overheard_client import Agent, Refused, Speech
from overheard_client.controls import labels
from overheard_client.controls.chooser import Chooser, NothingToPick
from overheard_client.controls.picks import OWN_WORDS, Action, Verb, is_notable
from overheard_client.controls.situation import fact_line, sections
from overheard_client.controls.turns import (
    BUDGET,
    Measure,
    Result,
    Section,
    Turn,
    place_of,
    within,
)
from overheard_client.controls.verbs import GAME_MOVE, WAIT
from overheard_client.protocol.strings import name_key
from overheard_client.text.wording import say

WAIT_SECONDS = 10.0
# A verb with more subjects than this has a list of its own.
_MOST_FLAT = 8
_SPEECH_KEPT, _CHOICES_KEPT = 30, 4
# A search reads so many of the newest facts.
_SEARCHED = 3_000


class Option(NamedTuple):
    """`values` are the verb's name and the entry that it stands for, or only the entry."""

    label: str
    values: tuple[object, ...]
    take: Callable[[], Action | None]


class Controls:
    """A number means what it meant in the last list that was shown, whatever has happened since."""

    def __init__(self, me: Agent) -> None:
        self.me, self._chooser = me, Chooser(me)
        self._shown: list[Option] | None = None
        self._path: list[str] = []
        self._recent = deque[str](maxlen=_CHOICES_KEPT)
        self._speech = deque[tuple[float, Speech]](maxlen=_SPEECH_KEPT)
        # Rises with whatever it should stop waiting for.
        self._stirs = self._stirs_seen = 0
        me.on("speech", self._hear)
        me.on("fact", lambda fact: self._stir(is_notable(fact) and fact.agent != me))
        for event in ("invite", "question", "conversation", "trade", "quest", "stage", "arrive"):
            me.on(event, lambda _: self._stir(True))

    def situation(self, budget: int = BUDGET, measure: Measure = len) -> str:
        """At most `budget` characters, or whatever else `measure` counts."""
        self._stirs_seen = self._stirs
        return within(budget, sections(self.me, reversed(self._speech)), measure)

    def recall(self, words: str = "", budget: int = BUDGET, measure: Measure = len) -> str:
        """The facts that have all of these words, the newest first."""
        me, wanted = self.me, name_key(words).split()
        lines = (
            fact_line(me, it) for it in islice(reversed(me.facts), _SEARCHED) if it.copy["terms"]
        )
        found = (it for it in lines if all(word in name_key(it) for word in wanted))
        if first := next(found, None):
            return within(
                budget, [Section(say(me, "choice-known"), chain([first], found))], measure
            )
        return within(budget, [Section("", [say(me, "choice-none-known")])], measure)

    @property
    def question(self) -> str:
        """The heading of the list."""
        verb, pick = self._chooser.verb, self._chooser.pick
        return (
            labels.heading(self.me, verb.name, pick)
            if verb and pick
            else say(self.me, "choice-first")
        )

    def options(self) -> list[str]:
        return [option.label for option in self.entries()]

    def entries(self) -> list[Option]:
        self._shown = self._page() if self._chooser.pick else self._verbs()
        return self._shown

    def turn(self, goal: str = "", budget: int = BUDGET) -> Turn:
        situation, options = self.situation(budget), self.options()
        takes_text = any(it is OWN_WORDS for it in self._chooser.page)
        return Turn(goal, situation, [*self._recent], self.question, options, takes_text)

    async def choose(self, number: object, text: str | None = None) -> Result:
        """`text` is for an entry that takes the chooser's own words. It never raises Refused."""
        me, options = self.me, self.entries() if self._shown is None else self._shown
        if (place := place_of(number, options)) is None:
            return self._noted(Result("invalid", say(me, "choice-invalid", most=len(options))))
        option, self._shown = options[place], None
        if option.values[-1] is OWN_WORDS and not (isinstance(text, str) and text.strip()):
            return self._noted(Result("invalid", say(me, "choice-needs-text")))
        self._path = [*(self._path if self._chooser.pick else ()), option.label]
        try:
            action = option.take()
        except NothingToPick:
            return self._noted(Result("refused", say(me, "choice-nothing", what=self._path[0])))
        if action is None:
            return Result("listed")
        filled = {name: text if it is OWN_WORDS else it for name, it in action.items()}
        return self._noted(await self._carry_out(filled, " > ".join(self._path)))

    async def wait(self, seconds: float = WAIT_SECONDS) -> bool:
        """Until there is news that the last situation did not show. False if none came."""
        stirred = await self.me.until(lambda: self._stirs != self._stirs_seen, seconds)
        self._stirs_seen = self._stirs
        return stirred

    async def _carry_out(self, action: Action, what: str) -> Result:
        me, type = self.me, action.pop("type")
        try:
            if type == WAIT:
                await self.wait()
                return Result("done", say(me, "choice-waited"))
            reply = await (
                me._request(type, **action) if type == GAME_MOVE else me.act(type, **action)
            )
        except Refused as refusal:
            return Result("refused", say(me, "choice-refused", what=what, why=refusal.message))
        id = "choice-failed" if reply.get("succeeded") is False else "choice-done"
        return Result("done", say(me, id, what=what))

    def _verbs(self) -> list[Option]:
        me, options = self.me, []
        for verb in self._chooser.verbs:
            if verb.is_open(me):
                begin = partial(self._begin, verb)
                whole = Option(labels.verb_label(me, verb.name), (verb.name,), begin)
                options += (verb.is_flat and self._flattened(verb)) or [whole]
        return options

    def _begin(self, verb: Verb) -> Action | None:
        if not verb.is_open(self.me):
            raise NothingToPick
        return self._chooser.begin(verb, skips=False)

    def _flattened(self, verb: Verb) -> list[Option]:
        """Each keeps the list as it is now, so that a trade is agreed to as it was shown."""
        me, chooser = self.me, Chooser(self.me)
        chooser.begin(verb, skips=False)

        def take(entry: object) -> Action | None:
            self._chooser = chooser
            return chooser.take(entry)

        return [
            Option(
                labels.verb_label(me, verb.name, labels.entry_label(me, it)),
                (verb.name, it),
                partial(take, it),
            )
            for it in (chooser.page if len(chooser.page) <= _MOST_FLAT else ())
        ]

    def _page(self) -> list[Option]:
        me, chooser = self.me, self._chooser
        options = [
            Option(labels.entry_label(me, it), (it,), partial(chooser.take, it))
            for it in chooser.page
        ]
        if chooser.has_more:
            options.append(Option(say(me, "choice-more"), ("more",), chooser.turn_page))
        return [*options, Option(say(me, "choice-back"), ("back",), chooser.cancel)]

    def _noted(self, result: Result) -> Result:
        self._recent.append(result.text)
        return result

    def _hear(self, speech: Speech) -> None:
        self._speech.append((self.me.now, speech))
        self._stir(speech.speaker != self.me)

    def _stir(self, matters: bool) -> None:
        self._stirs += matters
