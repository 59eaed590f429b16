"""Mistakes in a scenario, as their author is shown them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

# The keys and list indexes that lead to a value.
Place = tuple[str | int, ...]

_QUOTED_LENGTH = 70
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]{1,70}")


@dataclass(frozen=True, slots=True)
class Problem:
    """One mistake. One that concerns the whole file has no line and no place."""

    file: str
    line: int | None
    place: str
    cause: str

    def __str__(self) -> str:
        where = self.file if self.line is None else f"{self.file}:{self.line}"
        text = ": ".join(part for part in (where, self.place, self.cause) if part)
        # A terminal would obey the control characters in a file.
        return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


class ScenarioError(Exception):
    """A scenario cannot be used. Prints as one line for each of its `problems`."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def file_error(file: str, cause: str) -> ScenarioError:
    return ScenarioError([Problem(file, None, "", cause)])


def quote(text: str) -> str:
    return f'"{text}"' if len(text) <= _QUOTED_LENGTH else f'"{text[:_QUOTED_LENGTH]}..."'


def show_place(place: Place) -> str:
    """As in `cast[2].role`. Entries are counted from 1, as an author counts them."""
    shown = ""
    for part in place:
        if isinstance(part, int):
            shown += f"[{part + 1}]"
        else:
            shown += "." + (part if _BARE_KEY.fullmatch(part) else quote(part))
    return shown.removeprefix(".")
