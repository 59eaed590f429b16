"""The parts of which a verb's lists are made."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from overheard_client import Agent, Fact, Person
from overheard_client.protocol.patterns import Pattern

T = TypeVar("T")
Action = dict[str, Any]
# Seen at first hand, these are seldom worth telling.
_ROUTINE = frozenset(["Move", "Converse", "Ask", "Tell", "LocatedIn"])
_RECENT = 150
_AMOUNTS = (1, 2, 3, 5, 10, 20, 50, 100)


class Word(NamedTuple):
    """A fixed entry, which reads as the message `choice-word-ID`."""

    id: str


class Named(NamedTuple):
    """A word of the protocol. `kind` is "term", "predicate", "level" and so on."""

    kind: str
    name: str


class Literally(NamedTuple):
    """A value that reads as it is written. A bare number is a sum of money."""

    value: Any


class Ago(NamedTuple):
    seconds: int


@dataclass(slots=True)
class Pick:
    """One list, headed by the message `choice-pick-ID` and by the story so far, if there is one."""

    id: str
    entries: Iterable[Any]
    story: Callable[[], Fact] | None = None


# It yields each list, is sent what was picked, and returns its result.
Flow = Generator[Pick, Any, T]


class Verb(NamedTuple):
    """With `is_flat`, a text's first list has an entry for each of the verb's own first few."""

    name: str
    is_open: Callable[[Agent], object]
    flow: Callable[[Agent], Flow[Action]]
    is_flat: bool = False


# Stands for whatever text the chooser gives.
OWN_WORDS = Word("own-words")


def simple(
    type: str, field: str, subjects: Callable[[Agent], Sequence[object]], is_flat: bool = True
) -> Verb:
    """An action that has one field to fill."""

    def flow(me: Agent) -> Flow[Action]:
        return {"type": type, field: (yield Pick(field, subjects(me)))}

    return Verb(type, subjects, flow, is_flat)


def bare(type: str, is_open: Callable[[Agent], object]) -> Verb:
    def flow(_: Agent) -> Flow[Action]:
        yield from ()
        return {"type": type}

    return Verb(type, is_open, flow)


def partners(me: Agent) -> list[Person]:
    return me.conversation.others if me.conversation else []


def is_notable(fact: Fact) -> bool:
    copy = fact.copy
    return fact.predicate not in _ROUTINE or "source" in copy or "invented" in copy


def facts_by_interest(me: Agent) -> Iterator[Fact]:
    """All that it knows: of the recent, the notable first, and otherwise the newest."""
    newest = (fact for fact in reversed(me.facts) if fact.copy["terms"])
    routine = []
    for fact in islice(newest, _RECENT):
        if is_notable(fact):
            yield fact
        else:
            routine.append(fact)
    yield from routine
    yield from newest


def open_patterns(me: Agent) -> Iterator[Pattern]:
    """What its quests ask for now."""
    for quest in me.open_quests:
        if quest.receiver == me and quest.status == "active":
            goals = [it.goal for it in quest.stage.branches] if quest.stage else [quest.goal]
            yield from (pattern for goal in goals for pattern in goal.get("patterns", ()))


def amounts(me: Agent, most: int | None = None) -> list[int]:
    """Round sums, its whole purse, and any that a trade or a quest asks for."""
    asked: list[Any] = [me.trade.theirs.wants_gold] if me.trade else []
    for pattern in open_patterns(me):
        asked += [pattern.get(part, {}).get("quantity", 0) for part in ("terms", "at_least")]  # type: ignore[attr-defined]
    sums = {*_AMOUNTS, me.gold, *map(int, asked)}
    return sorted(it for it in sums if it > 0 and (most is None or it <= most))
