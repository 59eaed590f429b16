"""The agents that the benchmark can run."""

import inspect
from collections.abc import Awaitable, Callable
from random import Random
from typing import Any, Protocol

from overheard_client import in_real_time
from overheard_client.controls import Turn
from overheard_lab.bench.episode import Episode

Script = Callable[[Episode], Awaitable[None]]


class Chooser(Protocol):
    """`choose` gives an entry's number, or that and a text. It may be async."""

    def choose(self, turn: Turn) -> Any: ...


class AtRandom:
    """The floor."""

    def __init__(self) -> None:
        self._rng: Random | None = None

    def choose(self, turn: Turn) -> tuple[int, str]:
        self._rng = self._rng or Random(str(turn))
        return self._rng.randint(1, len(turn.options)), "Hm."


class Expert:
    """The ceiling. Each task has its script."""


async def play(agent: Chooser | Expert, episode: Episode, expert: Script) -> None:
    """Until the episode is over, when it raises Over."""
    if isinstance(agent, Expert):
        await expert(episode)
        while True:
            await episode.take("wait")
    while True:
        turn = episode.turn()
        choice = agent.choose(turn)
        if inspect.iscoroutine(choice):
            choice = await in_real_time(choice)
        number, text = choice if isinstance(choice, tuple) and len(choice) == 2 else (choice, None)
        await episode.choose(turn, number, text)
