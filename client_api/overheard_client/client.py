"""Any number of agents, on one connection, or in a cluster on one for each world."""

import asyncio
import itertools
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import Any

import orjson

from overheard_client.agent import Agent
from overheard_client.connection import Connection, disconnected
from overheard_client.protocol.limits import MESSAGE_BYTES
from overheard_client.protocol.messages import About, Joined
from overheard_client.protocol.refusals import Refused
from overheard_client.servers import Route, Servers
from overheard_client.transports import SocketTransport, Transport

HISTORY = 10_000


class Client:
    """Made by `connect`. After a loss it reconnects, rejoins and resends by itself."""

    def __init__(self, transport: Transport, patience: float, follow: bool = True) -> None:
        self._patience = patience
        self._servers = (
            Servers(transport) if follow and isinstance(transport, SocketTransport) else None
        )
        self._connections = [Connection(transport, patience)]
        # A cluster can move any world to another server, so no two share a connection.
        self._by_world: dict[str | None, Connection] = {}
        self._by_agent: dict[str, Connection] = {}
        self._abouts: dict[str | None, About] = {}
        prefix = secrets.token_hex(6)
        self._action_ids = (f"{prefix}.{n}" for n in itertools.count())
        self._closed = False

    @property
    def connected(self) -> bool:
        return not self._closed and all(
            connection.online or not connection.needed for connection in self._connections
        )

    async def about(self, world: str | None = None) -> About:
        """The world's name, factions, predicates and actions."""
        if world not in self._abouts:
            about = self._abouts[world] = await self.request("about", {"world": world})
            if world in self._by_world:
                self._by_world.setdefault(about["world"], self._by_world[world])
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
        agent: Agent = await self.request("join", data, partial(self._agent_for, about))
        await agent.recall(history)
        return agent

    def new_action_id(self) -> str:
        return next(self._action_ids)

    async def request(
        self, event: str, data: dict[str, Any], then: Callable[[Any], Any] | None = None
    ) -> Any:
        """Send any event, and return its reply. It waits out any rate limit except a join's."""
        try:
            size = len(orjson.dumps(data))
        except TypeError as error:
            raise Refused("bad_request", f"That cannot be sent as JSON: {error}.") from None
        if size > MESSAGE_BYTES:
            raise Refused("too_large", f"A message has at most {MESSAGE_BYTES} bytes.")
        # A copy, since the connection may add a world's name.
        data = dict(data)
        # A token says which world it is for.
        names_a_world = event in ("about", "join") and not data.get("token")
        if names_a_world and self._servers and self._servers.default and data.get("world") is None:
            data["world"] = self._servers.default
        while True:
            if self._closed:
                raise disconnected()
            connection = self._connection_for(data)
            routed = connection.route is not None
            try:
                # An action's reply is an extension's to fill, so nothing is learnt from it.
                accepted = then if event == "act" else partial(self._accepted, connection, then)
                return await connection.request(event, data, accepted)
            except Refused as refusal:
                if self._servers and not routed and refusal.code in ("moved", "unavailable"):
                    self._servers.learn(refusal.envelope())
                    if self._connection_for(data).route:
                        continue
                if refusal.code != "too_fast" or event == "join":
                    raise
                await asyncio.sleep(refusal.retry_after or 1)

    def _accepted(
        self, connection: Connection, then: Callable[[Any], Any] | None, reply: Any
    ) -> Any:
        if self._servers:
            self._servers.learn(reply)
        if "token" in reply:
            self._by_agent[reply["agent"]] = connection
        return then(reply) if then else reply

    def _connection_for(self, data: dict[str, Any]) -> Connection:
        first, servers = self._connections[0], self._servers
        if servers is None or not servers.clustered:
            return first
        if "agent" in data:
            return self._by_agent.get(str(data["agent"]), first)
        world = None if data.get("world") is None else str(data["world"])
        if world not in self._by_world:
            connection = Connection(servers.first.to(servers.first.url), self._patience)
            connection = self._by_world[world] = connection if first.route else first
            # The default world is that of the server whose address was given.
            start_at = servers.first.url if world is None and connection is not first else None
            connection.follow(Route(servers, connected=connection is first, start_at=start_at))
            if connection is not first:
                self._connections.append(connection)
                connection.open_when_asked()
        return self._by_world[world]

    def _agent_for(self, about: About, joined: Joined) -> Agent:
        connection = self._by_agent[joined["agent"]]
        agent = connection.agents.get(joined["agent"])
        if agent is None or agent.ended:
            agent = connection.agents[joined["agent"]] = Agent(self, about, joined)
        else:
            agent.token = joined["token"]
            connection.refresh(agent, joined)
        return agent

    async def _open(self) -> None:
        await self._connections[0].open()
        # Asked at once, since that server may be gone by the time that its default is wanted.
        if self._servers:
            self._servers.first.send("servers", {}, self._servers.learn_default)

    async def _close(self) -> None:
        self._closed = True
        async with AsyncExitStack() as each:
            for connection in self._connections:
                each.push_async_callback(connection.close)


@asynccontextmanager
async def connect(
    server: str | Transport, *, patience: float = 60, follow: bool = True
) -> AsyncIterator[Client]:
    """Connect to a server's URL, or raise ConnectionError.

    While the connection is down, a request waits `patience` seconds for it to come back. In a
    cluster the client goes wherever its worlds are, unless `follow` is false.
    """
    transport = SocketTransport(server) if isinstance(server, str) else server
    client = Client(transport, patience, follow)
    await client._open()
    try:
        yield client
    finally:
        await client._close()
