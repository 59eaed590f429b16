"""One try at one task, a choice at a time."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from overheard_client import Account, Agent
from overheard_client.controls import CaseControls, Controls, Turn

# The same for every task. An action takes time, and a choice that only opens a list does not.
MOST_CHOICES, MOST_SECONDS, ACTION_SECONDS = 80, 400, 2
BUDGET = 3_000
_LIMITS = f"You have {MOST_CHOICES} choices in all, and {MOST_SECONDS} seconds of the game's time."


class Over(Exception):
    """The episode has ended, so there is nothing to choose."""


@dataclass
class Episode:
    goal: str
    controls: Controls | CaseControls
    is_decided: Callable[[], object]
    # By the kind of their results.
    choices: Counter[str] = field(default_factory=Counter)
    transcript: list[str] = field(default_factory=list)

    @property
    def me(self) -> Agent:
        assert isinstance(self.controls, Controls)
        return self.controls.me

    @property
    def is_over(self) -> bool:
        is_late = asyncio.get_running_loop().time() >= MOST_SECONDS
        return bool(self.is_decided()) or is_late or self.choices.total() >= MOST_CHOICES

    def turn(self) -> Turn:
        if self.is_over:
            raise Over
        return self.controls.turn(f"{self.goal} {_LIMITS}", BUDGET)

    async def choose(self, turn: Turn, number: object, text: str | None = None) -> None:
        if isinstance(number, int) and number.bit_length() > 256:
            # Python refuses to write out the longest.
            number = "a huge number"
        result = await self.controls.choose(number, text)
        self.choices[result.kind] += 1
        self.transcript.append(f"{turn.without_goal}\n\n>>> {number!a:.80} {result.text}".strip())
        if result.kind != "listed":
            await asyncio.sleep(ACTION_SECONDS)

    async def take(self, *path: Any) -> None:
        """For a script: choose the entries that stand for these values, as any agent would have to.

        A value whose list was passed over, since it had one entry, is skipped.
        """
        wanted = _comparable(path)
        while wanted:
            turn, listed = self.turn(), [it.values for it in self.controls.entries()]
            fitting = (n for n, it in enumerate(listed) if _comparable(it) == wanted[: len(it)])
            if (place := next(fitting, None)) is not None:
                del wanted[: len(listed[place])]
            elif ("more",) in listed:
                place = listed.index(("more",))
            elif len(wanted) == len(path):
                raise LookupError(f"{path[0]} is not on the list: {turn.options}")
            else:
                del wanted[0]
                continue
            await self.choose(turn, place + 1)


def _comparable(values: Iterable[object]) -> list[object]:
    """A fact's accounts are made anew each time."""
    return [(it.id, it.position) if isinstance(it, Account) else it for it in values]
