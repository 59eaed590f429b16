"""One connection and its agents: after a loss it reconnects, rejoins them and resends."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

from overheard_client.agent import Agent
from overheard_client.protocol.messages import Joined, Update
from overheard_client.protocol.refusals import Refused
from overheard_client.servers import Route
from overheard_client.transports import Transport
from overheard_client.words import Message

log = logging.getLogger("overheard.client")

_RETRY_SECONDS = (0.1, 0.25, 0.5, 1.0, 2.0)
# A server that joins the cluster later may become the only one left.
LIST_SERVERS_SECONDS = 10.0


@dataclass(eq=False)
class _Request:
    event: str
    data: dict[str, Any]
    # Runs as the reply arrives, before any later update.
    then: Callable[[Any], Any] | None
    reply: "asyncio.Future[Any]"
    made: float
    # None for one that was made before the connection had a world, and may be for another.
    route: Route | None


def disconnected() -> Refused:
    return Refused("disconnected", Message("refusal-disconnected"))


class Connection:
    """With a `route` it carries one world of a cluster, and follows that from server to server."""

    def __init__(self, transport: Transport, patience: float) -> None:
        self._transport, self._patience = transport, patience
        self._loop = asyncio.get_running_loop()
        self.route: Route | None = None
        self.agents: dict[str, Agent] = {}
        self.online = self._closed = False
        self._unanswered: dict[_Request, None] = {}
        self._lost, self._asked = asyncio.Event(), asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()
        # Rises at each reconnection, so that late replies from the old socket are ignored.
        self._generation = 0
        # The outage: when it began, the tries so far, and whether the log has been told.
        self._outage_began: float | None = None
        self._tries = 0
        self._warned = False

    @property
    def needed(self) -> bool:
        playing = any(not agent.ended for agent in self.agents.values())
        return self.route is None or playing or bool(self._unanswered)

    async def open(self) -> None:
        await self._transport.open(self._updated, self._on_lost)
        self.online = True
        self._spawn(self._stay_connected())

    def follow(self, route: Route) -> None:
        self.route = route
        self._spawn(self._keep_listing_servers(route))

    def open_when_asked(self) -> None:
        self._go_offline()
        self._spawn(self._stay_connected())

    async def request(
        self, event: str, data: dict[str, Any], then: Callable[[Any], Any] | None
    ) -> Any:
        reply = self._loop.create_future()
        request = _Request(event, data, then, reply, self._loop.time(), self.route)
        self._unanswered[request] = None
        self._asked.set()
        if self.online:
            self._send(request)
        try:
            return await request.reply
        finally:
            del self._unanswered[request]

    def refresh(self, agent: Agent, joined: Joined) -> None:
        cursor, view = agent._cursor, joined["view"]
        agent.notes = {}
        agent._receive(cast(Update, view))
        if view["cursor"] > cursor:
            self._spawn(self._catch_up(agent, cursor))

    async def close(self) -> None:
        self._closed = True
        self._go_offline()
        for task in self._tasks:
            task.cancel()
        try:
            await asyncio.gather(*self._tasks, return_exceptions=True)
        finally:
            self._fail(list(self._unanswered))
            for agent in self.agents.values():
                agent._events.cancel()
                agent._end(disconnected().worded_by(agent.catalogue))
            await self._transport.close()

    def _send(self, request: _Request) -> None:
        answered = partial(self._answered, self._generation, request)
        self._transport.send(request.event, request.data, answered)

    def _answered(self, generation: int, request: _Request, reply: Any) -> None:
        if request.reply.done() or generation != self._generation:
            return
        # Each server has a default world of its own, so the next is asked for this one by name.
        if not reply["ok"] and "world" in reply:
            request.data["world"] = reply["world"]
        if not reply["ok"] and request.route and request.route.redirects(reply):
            self._go_offline()
            return
        self._end_outage()
        if reply["ok"]:
            try:
                request.reply.set_result(request.then(reply) if request.then else reply)
            except Exception as error:
                request.reply.set_exception(error)
        else:
            code, message, wait = reply["code"], reply["message"], reply.get("retry_after")
            url, world = reply.get("url"), reply.get("world")
            request.reply.set_exception(Refused(code, message, wait, url=url, world=world))

    async def _catch_up(self, agent: Agent, cursor: int) -> None:
        try:
            await agent._catch_up(cursor)
        except Refused:
            # The next reconnection starts from here again.
            agent._cursor = min(cursor, agent._cursor)

    async def _keep_listing_servers(self, route: Route) -> None:
        while True:
            await asyncio.sleep(LIST_SERVERS_SECONDS)
            if self.online:
                self._transport.send("servers", {}, route.servers.learn)

    def _updated(self, updates: list[Update]) -> None:
        for update in updates:
            if agent := self.agents.get(update["agent"]):
                agent._receive(update)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _on_lost(self) -> None:
        if self.online and self.needed and not self._warned:
            self._warned = True
            log.warning("The connection to the server is lost. Reconnecting.")
        self._go_offline()

    def _go_offline(self) -> None:
        self.online = False
        self._lost.set()

    def _end_outage(self) -> None:
        if self.online:
            if self._warned:
                log.warning("Reconnected.")
            self._outage_began, self._tries, self._warned = None, 0, False

    async def _stay_connected(self) -> None:
        # The library can swallow a cancellation that meets the end of its handshake.
        while not self._closed:
            await self._lost.wait()
            self._generation += 1
            await self._transport.close()
            if self._outage_began is not None:
                too_old, since = self._loop.time() - self._patience, self._outage_began
                self._fail([r for r in self._unanswered if max(r.made, since) <= too_old])
            while not self.needed:
                self._outage_began, self._tries = None, 0
                self._asked.clear()
                await self._asked.wait()
            if self._outage_began is None:
                self._outage_began = self._loop.time()
            if not (self.route and self.route.skips_wait(self._tries)):
                await asyncio.sleep(_RETRY_SECONDS[min(self._tries, len(_RETRY_SECONDS) - 1)])
            self._tries += 1
            try:
                await self._rejoin()
            except (ConnectionError, TimeoutError):
                self._go_offline()

    async def _rejoin(self) -> None:
        self._lost.clear()
        if self.route:
            self._transport = self.route.next()
        async with asyncio.timeout(self.route.timeout if self.route else None):
            await self._transport.open(self._updated, self._on_lost)
        if self._closed:
            return
        agents = [agent for agent in self.agents.values() if not agent.ended]
        waiting, generation = {agent.id for agent in agents}, self._generation
        rejoined: asyncio.Future[None] = self._loop.create_future()

        def answered(agent: Agent, reply: Any) -> None:
            if generation != self._generation:
                return
            if self.route:
                self.route.redirects(reply)
            if reply["ok"] and reply["agent"] != agent.id:
                # Under `play --watch`, a token outlasts its world, and all that the agent knew.
                agent._end(Refused("bad_token", "A new draft has replaced the world. Join again."))
            elif reply["ok"]:
                self.refresh(agent, reply)
            elif reply["code"] in ("bad_token", "banned"):
                agent._end(Refused(reply["code"], reply["message"]))
            else:
                self._go_offline()
                return
            waiting.remove(agent.id)
            if not waiting:
                rejoined.set_result(None)

        for agent in agents:
            self._transport.send("join", {"token": agent.token}, partial(answered, agent))
        if agents:
            lost = asyncio.create_task(self._lost.wait())
            try:
                either: list[asyncio.Future[Any]] = [rejoined, lost]
                await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            finally:
                lost.cancel()
        if self._lost.is_set():
            raise ConnectionError
        self.online = True
        # Until a request is answered, this may yet prove to be the wrong server for it.
        if not (self.route and self._unanswered):
            self._end_outage()
        # An action keeps its id, so one that the server did get is not done twice.
        for request in self._unanswered:
            if not request.reply.done():
                self._send(request)

    def _fail(self, requests: list[_Request]) -> None:
        for request in requests:
            if not request.reply.done():
                request.reply.set_exception(disconnected())
