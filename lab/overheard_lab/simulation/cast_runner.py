"""Running the casts of many worlds, which come and go."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack

from overheard_bots.cast import Part, run_cast
from overheard_bots.minigame_moves import Executor, in_thread
from overheard_client import Client, Refused
from overheard_lab.tasks import cancel_all

log = logging.getLogger("overheard.bots")

_RETRY_SECONDS = 2


class CastRunner:
    """Each launch has a connection of its own, so that all it held goes when it is dismissed."""

    def __init__(
        self,
        connect: Callable[[], AbstractAsyncContextManager[Client]],
        seed: int | None = None,
        executor: Executor = in_thread,
    ) -> None:
        self._connect, self._seed, self._executor = connect, seed, executor
        self._playing: dict[str, list[asyncio.Task[None]]] = {}
        self.failures = 0

    def start(self, world: str, parts: list[Part]) -> None:
        self._playing.setdefault(world, []).append(asyncio.create_task(self._play(world, parts)))

    def dismiss(self, world: str) -> None:
        for task in self._playing.pop(world, ()):
            task.cancel()

    async def close(self) -> None:
        tasks = [task for tasks in self._playing.values() for task in tasks]
        self._playing.clear()
        await cancel_all(tasks)

    async def _play(self, world: str, parts: list[Part]) -> None:
        seed = None if self._seed is None else int.from_bytes(f"{self._seed} {world}".encode())
        try:
            async with AsyncExitStack() as exits:
                client = await self._connected(exits, world)
                await run_cast(client, parts, world, seed, self._executor)
        except Refused as error:
            self.failures += 1
            log.error("The cast of %s cannot play: %s", world, error)
        except Exception:
            self.failures += 1
            log.exception("The cast of %s crashed as it joined.", world)

    async def _connected(self, exits: AsyncExitStack, world: str) -> Client:
        """A server that is founding many worlds can be slow to answer, and none may go uncast."""
        while True:
            try:
                return await exits.enter_async_context(self._connect())
            except ConnectionError as error:
                log.warning("The cast of %s will try again: %s", world, error)
                await asyncio.sleep(_RETRY_SECONDS)
