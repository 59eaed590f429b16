"""One connection, any number of agents, and getting them all back after a loss."""

import asyncio
import itertools
import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

import orjson

from overheard_client.agent import Agent
from overheard_client.protocol.limits import MESSAGE_BYTES
from overheard_client.protocol.messages import About, Joined, Update
from overheard_client.protocol.refusals import Refused
from overheard_client.transports import SocketTransport, Transport

log = logging.getLogger("overheard.client")

HISTORY = 10_000
_RETRY_SECONDS = (0.1, 0.25, 0.5, 1.0, 2.0)


@dataclass(eq=False)
class _Request:
    event: str
    data: dict[str, Any]
    # Runs as the reply arrives, before any later update.
    then: Callable[[Any], Any] | None
    reply: "asyncio.Future[Any]"
    made: float


class Client:
    """Made by `connect`. After a loss it reconnects, rejoins and resends by itself."""

    def __init__(self, transport: Transport, patience: float) -> None:
        self._transport, self._patience = transport, patience
        self._loop = asyncio.get_running_loop()
        self._agents: dict[str, Agent] = {}
        self._abouts: dict[str | None, About] = {}
        self._unanswered: dict[_Request, None] = {}
        self._action_ids = (f"{secrets.token_hex(6)}.{n}" for n in itertools.count())
        self._online = self._closed = False
        self._lost = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def connected(self) -> bool:
        return self._online

    async def about(self, world: str | None = None) -> About:
        """The world's name, factions, predicates and actions."""
        if world not in self._abouts:
            self._abouts[world] = await self.request("about", {"world": world})
        return self._abouts[world]

    async def join(
        self,
        name: str | None = None,
        password: str | None = None,
        *,
        token: str | None = None,
        faction: str | None = None,
        world: str | None = None,
        history: int | None = HISTORY,
    ) -> Agent:
        """Play a character; a new name makes one. About `history` of its facts are loaded."""
        about = await self.about(world)
        data = {"name": name, "password": password, "token": token, "faction": faction}
        data["world"] = about["world"]
        agent: Agent = await self.request("join", data, partial(self._seat, about))
        await agent.recall(history)
        return agent

    def new_action_id(self) -> str:
        return next(self._action_ids)

    async def request(
        self, event: str, data: dict[str, Any], then: Callable[[Any], Any] | None = None
    ) -> Any:
        """Send any event, and return its reply. A rate limit is waited out, but for a join's."""
        try:
            size = len(orjson.dumps(data))
        except TypeError as error:
            raise Refused("bad_request", f"That cannot be sent as JSON: {error}.") from None
        if size > MESSAGE_BYTES:
            raise Refused("too_large", f"A message has at most {MESSAGE_BYTES} bytes.")
        while True:
            if self._closed:
                raise _gone()
            request = _Request(event, data, then, self._loop.create_future(), self._loop.time())
            self._unanswered[request] = None
            if self._online:
                self._send(request)
            try:
                return await request.reply
            except Refused as refusal:
                if refusal.code != "too_fast" or event == "join":
                    raise
                await asyncio.sleep(refusal.retry_after or 1)
            finally:
                del self._unanswered[request]

    def _send(self, request: _Request) -> None:
        self._transport.send(request.event, request.data, partial(self._answered, request))

    def _answered(self, request: _Request, reply: Any) -> None:
        if request.reply.done():
            return
        if reply["ok"]:
            try:
                request.reply.set_result(request.then(reply) if request.then else reply)
            except Exception as error:
                request.reply.set_exception(error)
        else:
            refusal = Refused(reply["code"], reply["message"], reply.get("retry_after"))
            request.reply.set_exception(refusal)

    def _seat(self, about: About, joined: Joined) -> Agent:
        agent = self._agents.get(joined["agent"])
        if agent is None or agent.ended:
            agent = self._agents[joined["agent"]] = Agent(self, about, joined)
        else:
            agent.token = joined["token"]
            self._refresh(agent, joined)
        return agent

    def _refresh(self, agent: Agent, joined: Joined) -> None:
        cursor, view = agent._cursor, joined["view"]
        agent.notes = {}
        agent._receive(cast(Update, view))
        if view["cursor"] > cursor:
            self._spawn(self._catch_up(agent, cursor))

    async def _catch_up(self, agent: Agent, cursor: int) -> None:
        try:
            await agent._catch_up(cursor)
        except Refused:
            # The next reconnection starts from here again.
            agent._cursor = min(cursor, agent._cursor)

    def _updated(self, updates: list[Update]) -> None:
        for update in updates:
            if agent := self._agents.get(update["agent"]):
                agent._receive(update)

    def _spawn(self, work: Any) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _open(self) -> None:
        await self._transport.open(self._updated, self._lose)
        self._online = True
        self._spawn(self._stay_connected())

    def _lose(self) -> None:
        self._online = False
        self._lost.set()

    async def _stay_connected(self) -> None:
        while True:
            await self._lost.wait()
            log.warning("The connection to the server is lost. Reconnecting.")
            since = self._loop.time()
            for delay in itertools.chain(_RETRY_SECONDS, itertools.repeat(_RETRY_SECONDS[-1])):
                await self._transport.close()
                await asyncio.sleep(delay)
                with suppress(ConnectionError):
                    await self._rejoin()
                    log.warning("Reconnected.")
                    break
                too_old = self._loop.time() - self._patience
                self._fail([r for r in self._unanswered if max(r.made, since) <= too_old])

    async def _rejoin(self) -> None:
        self._lost.clear()
        await self._transport.open(self._updated, self._lose)
        agents = [agent for agent in self._agents.values() if not agent.ended]
        waiting = {agent.id for agent in agents}

        def answered(agent: Agent, reply: Any) -> None:
            if reply["ok"]:
                self._refresh(agent, reply)
            elif reply["code"] in ("bad_token", "banned"):
                agent._end(Refused(reply["code"], reply["message"]))
            else:
                return self._lose()
            waiting.remove(agent.id)
            if not waiting:
                rejoined.set_result(None)
            return None

        rejoined: asyncio.Future[None] = self._loop.create_future()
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
        self._online = True
        # An action keeps its id, so one that the server did get is not done twice.
        for request in self._unanswered:
            if not request.reply.done():
                self._send(request)

    def _fail(self, requests: list[_Request]) -> None:
        for request in requests:
            if not request.reply.done():
                request.reply.set_exception(_gone())

    async def _close(self) -> None:
        self._closed, self._online = True, False
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._fail(list(self._unanswered))
        for agent in self._agents.values():
            agent._events.cancel()
            agent._end(_gone())
        await self._transport.close()


def _gone() -> Refused:
    return Refused("disconnected", "The connection to the server is gone.")


@asynccontextmanager
async def connect(server: str | Transport, *, patience: float = 60) -> AsyncIterator[Client]:
    """Connect to a server's URL, or raise ConnectionError.

    While the connection is down, a request waits `patience` seconds for it to come back.
    """
    client = Client(SocketTransport(server) if isinstance(server, str) else server, patience)
    await client._open()
    try:
        yield client
    finally:
        await client._close()
