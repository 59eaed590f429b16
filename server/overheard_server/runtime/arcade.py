"""Arcade games, which run by the server's clock whether or not their player moves."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import cast

from overheard_minigames import GameError
from overheard_minigames.compiling import load_aside
from overheard_minigames.vgdl.arcade import Arcade
from overheard_minigames.vgdl.engine import loading
from overheard_server.logs import log
from overheard_server.runtime.clock import CLOCKS, Clock
from overheard_server.runtime.outbox import Outbox
from overheard_server.runtime.scheduler import Scheduler
from overheard_server.runtime.services import Services, inline
from overheard_server.runtime.subscribers import Subscribers
from overheard_server.world.engine import Engine
from overheard_server.world.records import Match

# From the first picture to the first tick.
READY_SECONDS = 2.0
# How long a game that starts on its first key waits for one, before it is called off.
FIRST_KEY_SECONDS = 120
_KEY_CHECK_SECONDS = 0.1


def _try_out(game: Arcade) -> None:
    """So that a game that is heavy from the start does its waiting before it begins."""
    game.check_crowd()
    with suppress(GameError):
        game.copy().step("NIL")


class ArcadeRunner:
    def __init__(
        self,
        engine: Engine,
        clock: Clock,
        subscribers: Subscribers,
        outbox: Outbox,
        services: Services,
        scheduler: Scheduler,
    ) -> None:
        self._engine, self._clock, self._subscribers = engine, clock, subscribers
        self._outbox, self._compiling, self._scheduler = outbox, services.compiling, scheduler
        self._caller = scheduler.caller(CLOCKS)
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def follow(self, id: str) -> None:
        """Called for each match that a step has touched."""
        match = self._engine.world.matches.get(id)
        if match is None:
            if task := self._tasks.pop(id, None):
                task.cancel()
        elif match.in_arcade and id not in self._tasks:
            self._tasks[id] = asyncio.create_task(self._run(match))

    def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _run(self, match: Match) -> None:
        finished, cause = False, None
        try:
            await self._switch_on(match)
            if await self._await_start(match):
                await self._play(match)
                finished = True
            else:
                cause = self._engine.world.catalogue.text("ended-no-key")
        except GameError as error:
            log.warning("The arcade game %s is called off: %s.", match.puzzle, error)
        except Exception:
            log.exception("The arcade game %s failed, and is called off.", match.puzzle)
        if self._outbox.failure:
            return
        if finished:
            with self._engine.faults.contain("The end of an arcade game"):
                self._engine.finish_game(match)
        self._engine.call_off(match.id, cause)

    async def _switch_on(self, match: Match) -> None:
        board = self._engine.world.board(match)
        game = cast(Arcade, board.game).copy()
        game.may_wait = False
        # Not in the compiler's thread, where it could queue behind a heavy game.
        aside = asyncio.to_thread if self._scheduler.sharing else inline
        try:
            await aside(_try_out, game)
        except loading.TooHeavy:
            await self._load_engine()
        board.game = game
        await self._wait(0)
        self._engine.begin_arcade(match)

    async def _load_engine(self) -> None:
        await self._compiling(load_aside, loading.load)

    async def _await_start(self, match: Match) -> bool:
        """False if it waited for a key, and none came."""
        if not match.waits_for_key:
            await self._wait(READY_SECONDS)
            return True
        board = self._engine.world.board(match)
        limit = self._engine.now() + FIRST_KEY_SECONDS
        while not board.keys and self._engine.now() < limit:
            await self._wait(_KEY_CHECK_SECONDS)
        return bool(board.keys)

    async def _play(self, match: Match) -> None:
        station = self._engine.world.scenario.stations[match.station]
        while not self._outbox.failure and await self._next_tick(match):
            await self._wait(station.tick_seconds)

    async def _next_tick(self, match: Match) -> bool:
        tick = partial(self._tick, match)
        with suppress(loading.TooHeavy):
            return await self._scheduler.run(self._caller, tick)
        # This game stands still meanwhile. A simulation loses no time here, and so is repeatable.
        await self._load_engine()
        if self._clock.paused:
            await self._wait(0)
        return await self._scheduler.run(self._caller, tick)

    def _tick(self, match: Match) -> bool:
        goes_on = self._engine.tick_arcade(match)
        self._subscribers.publish()
        return goes_on

    async def _wait(self, seconds: float) -> None:
        """A late tick is not made up for, since the player could not have answered it."""
        await asyncio.sleep(seconds)
        while self._clock.paused:
            await asyncio.sleep(READY_SECONDS)
