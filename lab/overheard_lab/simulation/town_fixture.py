"""What the `town` fixture gives a test."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

from overheard_bots import Bot
from overheard_bots.cast import Part, join
from overheard_client import Agent
from overheard_lab.simulation.cast_parts import cast_parts
from overheard_lab.simulation.crashes import Crashes
from overheard_lab.simulation.local_world import LocalWorld, local_world
from overheard_lab.simulation.virtual_time import VirtualTimeLoop
from overheard_lab.tasks import cancel_all
from overheard_scenarios import Scenario
from overheard_server.runtime.services import inline

T = TypeVar("T")
B = TypeVar("B", bound=Bot)

_PASSWORD = "a password for tests"
_MOST_SECONDS = 86_400


class Town:
    """Nobody is in it until the test puts them there. A bot's exception fails the test."""

    def __init__(self, runner: asyncio.Runner, local: LocalWorld, crashes: Crashes) -> None:
        self._runner, self._local, self._crashes = runner, local, crashes
        scenario = local.gateway.running_world().world.scenario
        self._cast = {part.name: part for part in cast_parts(scenario, local.gateway.operator_key)}
        self._playing: list[asyncio.Task[None]] = []

    def _password(self, name: str) -> str:
        return self._cast[name].password if name in self._cast else _PASSWORD

    async def join(self, name: str, faction: str | None = None) -> Agent:
        """A character for the test itself to play: a new one, or one of the cast."""
        return await self._local.client.join(name, self._password(name), faction=faction)

    async def add(
        self, role: type[B], name: str | None = None, faction: str | None = None, **settings: Any
    ) -> B:
        """Start a bot."""
        name = name or role.__name__
        return cast(B, await self._start(Part(name, self._password(name), role, settings, faction)))

    async def add_cast(self, *names: str) -> list[Bot]:
        """Start these of the scenario's own bots, or all of them."""
        return [await self._start(self._cast[name]) for name in names or self._cast]

    async def _start(self, part: Part) -> Bot:
        bot = await join(self._local.client, part, seed=0, executor=inline)
        self._playing.append(asyncio.create_task(bot.run()))
        return bot

    async def until(self, condition: Callable[[], object], seconds: float = 300) -> None:
        """Let the town run until the condition holds, and fail the test if it takes too long."""
        for _ in range(int(seconds * 10) + 1):
            self._raise_crash()
            if condition():
                return
            await asyncio.sleep(0.1)
        raise AssertionError(f"It did not come true in {seconds} seconds of the town's time.")

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        """For a test or fixture that is not async itself."""
        try:
            return self._runner.run(asyncio.wait_for(work, _MOST_SECONDS))
        finally:
            self._raise_crash()

    def _raise_crash(self) -> None:
        if self._crashes.errors:
            raise self._crashes.errors.pop(0)


@contextmanager
def open_town(scenario: Scenario, folder: Path) -> Iterator[Town]:
    with asyncio.Runner(loop_factory=VirtualTimeLoop) as runner, Crashes() as crashes:
        stack = AsyncExitStack()
        local = runner.run(stack.enter_async_context(local_world(scenario, folder, seed=0)))
        town = Town(runner, local, crashes)
        stack.push_async_callback(cancel_all, town._playing)
        try:
            yield town
        finally:
            runner.run(stack.aclose())
