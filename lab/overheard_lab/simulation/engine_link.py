"""Agents that play straight on an `Engine`, with no gateway and no store."""

import asyncio
from typing import Any

from overheard_client import Agent
from overheard_server.world.engine import Engine
from overheard_server.world.views.about import about


class EngineLink:
    """It takes actions and nothing else. The engine's time follows the event loop's."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._about = engine, about(engine.world, engine.actions)
        self._agents: dict[str, Agent] = {}

    def enter(self, id: str) -> Agent:
        """Bring in one of the world's characters, and return its mirror."""
        self._keep_time()
        self._engine.enter(id)
        self._deliver()
        view = self._engine.watch(id)
        joined: Any = {"ok": True, "agent": id, "token": "", "view": view}
        agent = self._agents[id] = Agent(self, self._about, joined)
        return agent

    async def request(self, event: str, data: dict[str, Any]) -> dict[str, Any]:
        assert event == "act", event
        self._keep_time()
        try:
            return {**self._engine.act(data["agent"], data["action"]).reply, "ok": True}
        finally:
            self._deliver()

    def new_action_id(self) -> str:
        return ""

    def _keep_time(self) -> None:
        self._engine.advance(asyncio.get_running_loop().time())

    def _deliver(self) -> None:
        for update in self._engine.take_updates():
            self._agents[update["agent"]]._receive(update)
