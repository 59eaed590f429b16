"""Arcade games, which run by the server's clock whether or not their player moves."""

import asyncio
import logging
from typing import TYPE_CHECKING, cast

from overheard_minigames import GameError
from overheard_minigames.vgdl.arcade import Arcade
from overheard_server.gateway.runtime import Executor
from overheard_server.world.records import Match
from overheard_server.world.rules import arcade, stations

if TYPE_CHECKING:
    from overheard_server.gateway.host import Host

log = logging.getLogger("overheard.server")


class Cabinets:
    def __init__(self, host: "Host", compiling: Executor) -> None:
        self._host, self._compiling = host, compiling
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
        if host.storing:
            host.take(stations.ending_step(host.world, host.now(), match, finished=finished))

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
        while host.storing:
            board.tick()
            if board.over:
                return
            game.check_crowd()
            host.show_move(match)
            await self._wait(station.tick_seconds)

    async def _wait(self, seconds: float) -> None:
        """A late tick is not made up for, since the player could not have answered it."""
        await asyncio.sleep(seconds)
        while self._host.paused:
            await asyncio.sleep(arcade.READY_SECONDS)
