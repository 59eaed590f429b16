"""Arcade games, which run by the server's clock whether or not their player moves."""

import asyncio
import logging
from functools import partial
from typing import TYPE_CHECKING, cast

from overheard_minigames import GameError
from overheard_minigames.vgdl.arcade import Arcade
from overheard_server.gateway.runtime import Executor
from overheard_server.gateway.scheduler import Scheduler
from overheard_server.gateway.timers import CLOCKS
from overheard_server.world.records import Match
from overheard_server.world.rules import arcade, stations

if TYPE_CHECKING:
    from overheard_server.gateway.host import Host

log = logging.getLogger("overheard.server")


class Cabinets:
    def __init__(self, host: "Host", compiling: Executor, scheduler: Scheduler) -> None:
        self._host, self._compiling, self._scheduler = host, compiling, scheduler
        self._caller = scheduler.caller(CLOCKS)
        self._running: dict[str, asyncio.Task[None]] = {}

    def follow(self, id: str) -> None:
        """Called for each match that a step has touched."""
        world = self._host.world
        match = world.matches.get(id)
        if match is None:
            if task := self._running.pop(id, None):
                task.cancel()
        elif match.in_arcade and id not in self._running:
            self._running[id] = asyncio.create_task(self._run(match))

    def stop(self) -> None:
        for task in self._running.values():
            task.cancel()

    async def _run(self, match: Match) -> None:
        host, finished = self._host, True
        try:
            await self._play(match)
        except GameError as error:
            log.warning("The arcade game %s is called off: %s.", match.puzzle, error)
            finished = False
        except Exception:
            log.exception("The arcade game %s failed, and is called off.", match.puzzle)
            finished = False
        if host.storing and finished:
            with host.faults.contain("The end of an arcade game"):
                host.take(stations.ending_step(host.world, host.now(), match, finished=True))
        if host.storing:
            host.call_off(match.id)

    async def _play(self, match: Match) -> None:
        host, world = self._host, self._host.world
        board, station = world.board(match), world.scenario.stations[match.station]
        game = cast(Arcade, board.game).copy()
        await self._compiling(game.switch_on)
        game.check_crowd()
        board.game = game
        await self._wait(0)
        host.take(arcade.beginning_step(world, host.now(), match))
        await self._wait(arcade.READY_SECONDS)
        while host.storing and await self._scheduler.run(self._caller, partial(self._tick, match)):
            await self._wait(station.tick_seconds)

    def _tick(self, match: Match) -> bool:
        """Whether the game goes on."""
        board = self._host.world.board(match)
        board.tick()
        if board.over:
            return False
        cast(Arcade, board.game).check_crowd()
        self._host.show_move(match)
        return True

    async def _wait(self, seconds: float) -> None:
        """A late tick is not made up for, since the player could not have answered it."""
        await asyncio.sleep(seconds)
        while self._host.paused:
            await asyncio.sleep(arcade.READY_SECONDS)
