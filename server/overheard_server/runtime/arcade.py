"""Arcade games, which run by the server's clock whether or not their player moves."""

import asyncio
import logging
from functools import partial
from typing import TYPE_CHECKING, cast

from overheard_minigames import GameError
from overheard_minigames.vgdl.arcade import Arcade
from overheard_server.runtime.scheduler import Scheduler
from overheard_server.runtime.services import Executor
from overheard_server.runtime.timers import CLOCKS
from overheard_server.world.records import Match
from overheard_server.world.rules import arcade, stations

if TYPE_CHECKING:
    from overheard_server.runtime.running_world import RunningWorld

log = logging.getLogger("overheard.server")

_KEY_CHECK_SECONDS = 0.1


class ArcadeRunner:
    def __init__(self, running: "RunningWorld", compiling: Executor, scheduler: Scheduler) -> None:
        self._running, self._compiling, self._scheduler = running, compiling, scheduler
        self._caller = scheduler.caller(CLOCKS)
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def follow(self, id: str) -> None:
        """Called for each match that a step has touched."""
        world = self._running.world
        match = world.matches.get(id)
        if match is None:
            if task := self._tasks.pop(id, None):
                task.cancel()
        elif match.in_arcade and id not in self._tasks:
            self._tasks[id] = asyncio.create_task(self._run(match))

    def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _run(self, match: Match) -> None:
        running, finished, cause = self._running, False, None
        try:
            await self._switch_on(match)
            if await self._await_start(match):
                await self._play(match)
                finished = True
            else:
                cause = "No key was pressed."
        except GameError as error:
            log.warning("The arcade game %s is called off: %s.", match.puzzle, error)
        except Exception:
            log.exception("The arcade game %s failed, and is called off.", match.puzzle)
        if running.storing and finished:
            with running.faults.contain("The end of an arcade game"):
                running.apply_step(stations.ending_step(running.world, running.now(), match))
        if running.storing:
            running.call_off(match.id, cause)

    async def _switch_on(self, match: Match) -> None:
        running, world = self._running, self._running.world
        board = world.board(match)
        game = cast(Arcade, board.game).copy()
        await self._compiling(game.switch_on)
        game.check_crowd()
        board.game = game
        await self._wait(0)
        running.apply_step(arcade.beginning_step(world, running.now(), match))

    async def _await_start(self, match: Match) -> bool:
        """False if it waited for a key, and none came."""
        if not match.waits_for_key:
            await self._wait(arcade.READY_SECONDS)
            return True
        board, limit = (
            self._running.world.board(match),
            self._running.now() + arcade.FIRST_KEY_SECONDS,
        )
        while not board.keys and self._running.now() < limit:
            await self._wait(_KEY_CHECK_SECONDS)
        return bool(board.keys)

    async def _play(self, match: Match) -> None:
        running, station = self._running, self._running.world.scenario.stations[match.station]
        while running.storing and await self._scheduler.run(
            self._caller, partial(self._tick, match)
        ):
            await self._wait(station.tick_seconds)

    def _tick(self, match: Match) -> bool:
        """Whether the game goes on."""
        board = self._running.world.board(match)
        board.tick()
        if board.over:
            return False
        cast(Arcade, board.game).check_crowd()
        self._running.show_move(match)
        return True

    async def _wait(self, seconds: float) -> None:
        """A late tick is not made up for, since the player could not have answered it."""
        await asyncio.sleep(seconds)
        while self._running.paused:
            await asyncio.sleep(arcade.READY_SECONDS)
