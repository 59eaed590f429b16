"""One episode's world: an engine, its learners' mirrors, and perhaps its cast."""

import asyncio
from collections.abc import Coroutine
from random import Random
from typing import Any

from overheard_bots.cast import find_role
from overheard_client import Agent
from overheard_lab.simulation.cast_parts import cast_parts
from overheard_lab.simulation.engine_link import EngineLink
from overheard_lab.simulation.virtual_time import VirtualTimeLoop, apart_from_any_loop
from overheard_lab.tasks import cancel_all
from overheard_scenarios import Scenario
from overheard_server.runtime.services import inline
from overheard_server.world.engine import Engine

# How late a timer or an arcade's tick may reach the cast.
_TICK_SECONDS = 0.2


class TownWorld:
    def __init__(
        self, scenario: Scenario, seed: int, factions: list[str | None], with_cast: bool
    ) -> None:
        self.engine = Engine.found(scenario, seed)
        self._loop, self._has_cast = VirtualTimeLoop(), with_cast
        self.learners: list[Agent] = []
        self._run(self._gather(scenario, seed, factions))

    async def _gather(self, scenario: Scenario, seed: int, factions: list[str | None]) -> None:
        self.link = link = EngineLink(self.engine)
        ids = self.engine.world.index.cast_ids
        for id, part in zip(ids, cast_parts(scenario, ""), strict=True) if self._has_cast else ():
            bot = find_role(part.role)(link.enter(id), part.settings, Random(f"{seed}:{part.name}"))
            bot.executor = inline
            self._loop.create_task(bot.run())
        for number, faction in enumerate(factions, 1):
            self.learners.append(link.enter(self.engine.add_character(f"Player {number}", faction)))
        if self._has_cast:
            self._loop.create_task(self._keep_time())

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            self.link.keep_time()
            self.link.deliver()

    def pass_time(self, seconds: float) -> None:
        """Then every mirror is up to date."""
        if self._has_cast:
            self._run(self._play_for(seconds))
        else:
            self._loop.skip(seconds)
            self.link.keep_time()
            self.link.deliver()

    async def _play_for(self, seconds: float) -> None:
        """Bots' hooks are tasks, so their updates must reach them on the loop."""
        self.link.deliver()
        await asyncio.sleep(seconds)
        self.link.keep_time()
        self.link.deliver()

    def close(self) -> None:
        async def stop() -> None:
            await cancel_all(list(asyncio.all_tasks() - {asyncio.current_task()}))

        self._run(stop())
        self._loop.close()

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        apart_from_any_loop(lambda: self._loop.run_until_complete(work))
