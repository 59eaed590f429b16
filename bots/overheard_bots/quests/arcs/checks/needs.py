"""Checking what kinds ask of each other: their needs, and the choices that they follow."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from overheard_bots.quests.arcs.checks.mistakes import Mistake, Place, hint, quote, unknown
from overheard_bots.quests.arcs.kind_format import Kind
from overheard_bots.quests.arcs.planner import DEEPEST, OPTIONAL

# It is asked for with one name, and brought with the fact in which that name is masked as well.
KNOW = "know"
_NEED = re.compile(rf"(?:{OPTIONAL})?(?!{OPTIONAL.strip()}\b)\w[\w-]*(?: \$\w+(?:\.\w+)*){{0,4}}")
_BROUGHT = re.compile(r"\w[\w-]*(?: \$\w+){0,4}")
_FORM = 'expected a word and up to four names, as in "have $thing"'


class Need(NamedTuple):
    word: str
    names: list[str]
    is_optional: bool


def read_need(written: str) -> Need | None:
    if not _NEED.fullmatch(written):
        return None
    word, *names = written.removeprefix(OPTIONAL).split()
    return Need(word, [name[1:] for name in names], written.startswith(OPTIONAL))


def brought_by(kind: Kind) -> Need | None:
    return read_need(kind.brings) if kind.brings and _BROUGHT.fullmatch(kind.brings) else None


def _written_needs(kind: Kind) -> Iterator[tuple[Place, str]]:
    lists: dict[Place, Sequence[str]] = {("needs",): kind.needs, ("then",): kind.then}
    lists["if_met",] = kind.if_met
    lists |= {("branches", name, "then"): it.then for name, it in kind.branches.items()}
    lists |= {("twists", n, "then"): it.then for n, it in enumerate(kind.twists)}
    return (((*place, n), it) for place, needs in lists.items() for n, it in enumerate(needs))


def _required(kind: Kind) -> list[str]:
    needs = filter(None, map(read_need, (*kind.needs, *kind.if_met, *kind.then)))
    return [need.word for need in needs if not need.is_optional]


class NeedCheck:
    """The first kind to bring a need settles how many names it takes."""

    def __init__(self, kinds: Mapping[str, Kind]) -> None:
        self._brought: dict[str, Need] = {}
        bringers = [(need, kind) for kind in kinds.values() if (need := brought_by(kind))]
        for need, _ in bringers:
            self._brought.setdefault(need.word, need)
        asked = (read_need(it) for kind in kinds.values() for _, it in _written_needs(kind))
        # The planner asks for these two by itself.
        self._asked = dict.fromkeys([KNOW, "sure", *(need.word for need in asked if need)])
        self._depths = self._least_depths([(need.word, _required(it)) for need, it in bringers])
        choices = [(name, branch) for name, kind in kinds.items() for branch in kind.branches]
        self._choices = [it for name, branch in choices for it in (branch, f"{name}.{branch}")]

    def _least_depths(self, ways: list[tuple[str, list[str]]]) -> dict[str, int]:
        """How many kinds deep each need goes at best. One that leads only in a circle has none."""
        ways = [(word, [it for it in needs if it in self._brought]) for word, needs in ways]
        depths: dict[str, int] = {}
        for depth in range(1, len(ways) + 1):
            met = {word: depth for word, needs in ways if all(it in depths for it in needs)}
            if met.keys() <= depths.keys():
                break
            depths = met | depths
        return depths

    def mistakes(self, kind: Kind) -> Iterator[Mistake]:
        if kind.brings and (cause := self._fault_in_brings(kind)):
            yield ("brings",), cause
        for place, written in _written_needs(kind):
            if cause := self._fault_in_need(written):
                yield place, cause
        for n, choice in enumerate(kind.follows):
            if choice not in self._choices:
                yield ("follows", n), unknown("branch", choice, dict.fromkeys(self._choices))

    def _fault_in_brings(self, kind: Kind) -> str | None:
        if (need := brought_by(kind)) is None:
            return _FORM
        if len(need.names) != len((usual := self._brought[need.word]).names):
            return f"other kinds bring this need as {_shown(usual.word, usual.names)}"
        if need.word not in self._asked:
            return f"no kind needs {quote(need.word)}{hint(need.word, self._asked)}"
        return None

    def _fault_in_need(self, written: str) -> str | None:
        if (need := read_need(written)) is None:
            return _FORM
        if need.word not in self._brought:
            return f"no kind brings {quote(need.word)}{hint(need.word, self._brought)}"
        names = self._brought[need.word].names[: 1 if need.word == KNOW else None]
        if len(need.names) != len(names):
            count = "1 name" if len(names) == 1 else f"{len(names)} names"
            return f"this need takes {count}, as in {_shown(need.word, names)}"
        if need.word not in self._depths:
            return f"every kind that brings {quote(need.word)} has needs that lead in a circle"
        if self._depths[need.word] > DEEPEST:
            return f"needs lie within needs at most {DEEPEST} deep, and this one goes deeper"
        return None


def _shown(word: str, names: Sequence[str]) -> str:
    return quote(" $".join([word, *names]))
