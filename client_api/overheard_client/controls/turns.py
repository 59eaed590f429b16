"""What a player of lists is shown, and what comes of its choice."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from operator import index
from typing import Literal, SupportsIndex

BUDGET = 2_000
# Takes a text, and gives its size in the budget's unit.
Measure = Callable[[str], int]


@dataclass(frozen=True)
class Result:
    """`kind` is "listed" if the choice only opened a list, and "invalid" if it was on none."""

    kind: Literal["listed", "done", "refused", "invalid"]
    text: str = ""


@dataclass(frozen=True)
class Turn:
    """`options` are numbered from 1. `recent` has the last few choices, with what came of each."""

    goal: str
    situation: str
    recent: list[str]
    question: str
    options: list[str]
    # Whether one of them takes the chooser's own words.
    takes_text: bool = False

    @property
    def without_goal(self) -> str:
        listed = "\n".join([self.question, *numbered(self.options)])
        return "\n\n".join(filter(None, [self.situation, "\n".join(self.recent), listed]))

    def __str__(self) -> str:
        return f"{self.goal}\n\n{self.without_goal}".lstrip()


def numbered(options: Iterable[str]) -> list[str]:
    return [f"{number}. {option}" for number, option in enumerate(options, 1)]


def place_of(number: object, options: Sequence[object]) -> int | None:
    if isinstance(number, bool) or not isinstance(number, SupportsIndex):
        return None
    return index(number) - 1 if 1 <= index(number) <= len(options) else None


def quoted(words: str) -> str:
    """Somebody else's words as a JSON string, which they cannot break out of."""
    return json.dumps(words, ensure_ascii=False)


@dataclass(frozen=True)
class Section:
    """Its `lines` come the most wanted first. With `is_log`, they are shown in the other order."""

    heading: str
    lines: Iterable[str]
    # The most that it may take of what the sections before it have left.
    share: float = 1
    is_log: bool = False


def within(budget: int, sections: Iterable[Section], measure: Measure = len) -> str:
    """As many whole lines as fit. Lines are worded only as they are needed."""
    kept: list[str] = []
    left = budget
    for section in sections:
        lines, room, used = list[str](), left * section.share, 0
        for line in section.lines:
            size = measure(
                f"{line}\n" if lines or not section.heading else f"{section.heading}\n{line}\n"
            )
            if used + size > room:
                if section.heading:
                    break
                continue
            lines.append(line)
            used += size
        kept += [section.heading] * bool(lines and section.heading)
        kept += reversed(lines) if section.is_log else lines
        left -= used
    # A tokeniser need not give a whole the sum of its parts.
    while kept and measure("\n".join(kept)) > budget:
        kept.pop()
    return "\n".join(kept)
