"""Agents that play straight on an `Engine`, with no gateway and no store."""

import asyncio
from typing import Any, cast

from overheard_client import Agent, Refused
from overheard_client.protocol.requests import GameMoveRequest
from overheard_minigames.vgdl.arcade import Arcade
from overheard_server.gateway.rate_limits import Rate, Throttle
from overheard_server.runtime.arcade import READY_SECONDS
from overheard_server.world.engine import Engine
from overheard_server.world.records import Match
from overheard_server.world.views.about import about


class EngineLink:
    """Make it on an event loop. The engine catches up with that loop's time at each request."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._about = engine, about(engine.world, engine.actions)
        self._loop, self._agents = asyncio.get_running_loop(), dict[str, Agent]()
        rules = engine.world.rules
        self._pace = Throttle(Rate(rules.actions_per_second, rules.action_burst, ""))
        # For each arcade game.
        self._next_ticks: dict[str, float] = {}

    def enter(self, id: str) -> Agent:
        """Bring in one of the world's characters, and return its mirror."""
        self.keep_time()
        self._engine.enter(id)
        self.deliver()
        joined: Any = {"ok": True, "agent": id, "token": "", "view": self._engine.watch(id)}
        agent = self._agents[id] = Agent(self, self._about, joined)
        return agent

    async def request(self, event: str, data: dict[str, Any]) -> dict[str, Any]:
        """At a server's pace, or a bot that is refused in a loop would stop the clock."""
        while True:
            try:
                self._pace.take(data["agent"], self._loop.time())
                break
            except Refused as refusal:
                await asyncio.sleep(refusal.retry_after or 1)
        self.keep_time()
        try:
            return {**self.answer(event, data), "ok": True}
        finally:
            self.deliver()

    def answer(self, event: str, data: dict[str, Any]) -> dict[str, Any]:
        """Raises Refused. The mirrors show what it did once `deliver` is called."""
        engine = self._engine
        if event == "act":
            return engine.act(data["agent"], data["action"]).reply
        if event == "options":
            return {"options": engine.options(data["agent"], data["subject"], data["refused"])}
        assert event == "game_move", event
        try:
            engine.game_move(GameMoveRequest(**data))
        except Refused as refusal:
            raise refusal.worded_by(engine.world.catalogue) from None
        return {}

    def new_action_id(self) -> str:
        return ""

    def keep_time(self) -> None:
        self._engine.advance(self._loop.time())
        for match in [it for it in self._engine.world.matches.values() if it.in_arcade]:
            self._run_arcade(match)

    def _run_arcade(self, match: Match) -> None:
        engine, now, ticks = self._engine, self._loop.time(), self._next_ticks
        if match.id not in ticks:
            cast(Arcade, engine.world.board(match).game).switch_on()
            engine.begin_arcade(match)
            ticks[match.id] = now + READY_SECONDS
        while ticks[match.id] <= now:
            ticks[match.id] += engine.world.scenario.stations[match.station].tick_seconds
            if not engine.tick_arcade(match):
                engine.finish_game(match)
                del ticks[match.id]
                return

    def deliver(self) -> None:
        for update in self._engine.take_updates():
            self._agents[update["agent"]]._receive(update)
