"""Answers every request, over any transport, for any number of worlds."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

from overheard_client.protocol import requests as r
from overheard_client.protocol.messages import About, Ended
from overheard_client.protocol.refusals import Refused
from overheard_client.protocol.schema import EVENTS
from overheard_server.gateway.host import Host
from overheard_server.gateway.joining import Door
from overheard_server.gateway.outbox import Connection, Outbox, Reply, Respond, unavailable
from overheard_server.gateway.runtime import Runtime
from overheard_server.gateway.throttle import READS, Throttle
from overheard_server.world.rulebook import validated
from overheard_server.world.views import pages
from overheard_server.world.views.about import about
from overheard_server.world.views.options import Menu

log = logging.getLogger("overheard.server")


class Gateway:
    """`hosts` are by world. A request that names no world means the `default` one."""

    def __init__(self, outbox: Outbox, operator_key: str, runtime: Runtime) -> None:
        self.outbox, self.operator_key, self.runtime = outbox, operator_key, runtime
        self.hosts: dict[str, Host] = {}
        self.default = ""
        self._door = Door(operator_key, runtime)
        self._joining: set[asyncio.Task[None]] = set()
        self._abouts = Throttle(READS)
        self.closed = False
        self._handlers: dict[str, Callable[[Connection, Any], Reply]] = {
            "about": self._about,
            "join": self._resume,
            "look": self._look,
            "act": self._act,
            "game_move": self._game_move,
            "facts": self._facts,
            "options": self._options,
            "report": self._report,
            "logout": self._logout,
        }

    @property
    def serving(self) -> bool:
        return not self.closed and self.outbox.failure is None

    def host(self, world: str | None = None) -> Host:
        world = world or self.default
        if world not in self.hosts:
            raise Refused("unknown_world", "This server has no such world.")
        return self.hosts[world]

    def about(self, world: str | None) -> About:
        host = self.host(world)
        return about(host.world, host.actions)

    def request(self, connection: Connection, event: object, data: object, to: Respond) -> None:
        """It never waits, so a connection's actions are taken in the order they were sent."""
        try:
            if not isinstance(event, str) or event not in EVENTS:
                raise Refused("bad_request", f"The events are {', '.join(EVENTS)}.")
            if not self.serving:
                raise unavailable()
            request = validated(EVENTS[event][0], data, "request")
            if isinstance(request, r.JoinRequest) and request.token is None:
                task = asyncio.create_task(self._join(connection, request, to))
                self._joining.add(task)
                task.add_done_callback(self._joining.discard)
                return
            reply = self._handlers[event](connection, request)
        except Exception as error:
            reply = refusal_for(error)
        self.outbox.reply(connection, to, reply)

    def hang_up(self, connection: Connection) -> None:
        connection.open = False
        if not self.closed:
            for agent, world in list(connection.agents.items()):
                self.hosts[world].unseat(agent)

    def release(self, world: str, why: Ended) -> None:
        """Stop running a world. The store keeps it."""
        host = self.hosts.pop(world)
        host.call_off_games()
        for agent in list(host.seats):
            host.unseat(agent, why)
        host.stop()

    async def close(self) -> None:
        """Finish what was accepted, and leave a snapshot of each world."""
        if not self.closed:
            self.closed = True
            for task in self._joining:
                task.cancel()
            for host in self.hosts.values():
                host.stop()
        await self.outbox.settle()

    async def _join(self, connection: Connection, request: r.JoinRequest, to: Respond) -> None:
        reply: Reply
        try:
            host, name, password = self.host(request.world), request.name, request.password
            account = await self._door.identify(
                connection, host, str(name), str(password), request.faction
            )
            reply = self._door.let_in(connection, host, account)
        except Exception as error:
            reply = refusal_for(error)
        self.outbox.reply(connection, to, reply)

    def _resume(self, connection: Connection, request: r.JoinRequest) -> Reply:
        hosts = self.hosts.values() if request.world is None else [self.host(request.world)]
        return self._door.by_token(connection, hosts, str(request.token))

    def _playing(self, connection: Connection, agent: str) -> Host:
        if agent not in connection.agents:
            raise Refused("not_joined", "You are not playing that character here. Join first.")
        return self.hosts[connection.agents[agent]]

    def _reading(self, connection: Connection, agent: str) -> Host:
        host = self._playing(connection, agent)
        host.reads.take(agent, host.uptime())
        return host

    def _about(self, connection: Connection, request: r.AboutRequest) -> Reply:
        self._abouts.take(connection, asyncio.get_running_loop().time())
        return self.about(request.world)

    def _look(self, connection: Connection, request: r.LookRequest) -> Reply:
        return {"ok": True, "view": self._reading(connection, request.agent).look(request.agent)}

    def _act(self, connection: Connection, request: r.ActRequest) -> Reply:
        host = self._playing(connection, request.agent)
        return host.act(request.agent, request.id, request.action)

    def _game_move(self, connection: Connection, request: r.GameMoveRequest) -> Reply:
        self._playing(connection, request.agent).game_move(request)
        return {"ok": True}

    def _facts(self, connection: Connection, request: r.FactsRequest) -> Reply:
        world = self._reading(connection, request.agent).world
        pattern = request.pattern or {}
        return pages.page(
            world, request.agent, pattern, request.limit, request.before, request.after
        )

    def _options(self, connection: Connection, request: r.OptionsRequest) -> Reply:
        host = self._reading(connection, request.agent)
        menu = Menu(host.world, host.rulebook, request.agent, host.now())
        return {"ok": True, "options": menu.options(host.actions, request.subject, request.refused)}

    def _report(self, connection: Connection, request: r.ReportRequest) -> Reply:
        self._playing(connection, request.agent).report(
            request.agent, request.target, request.quote
        )
        return {"ok": True}

    def _logout(self, connection: Connection, request: r.LogoutRequest) -> Reply:
        host = self._playing(connection, request.agent)
        host.accounts.revoke([host.seats[request.agent].token_hash])
        host.unseat(request.agent, {"code": "logged_out", "message": "You have signed out."})
        return {"ok": True}


def refusal_for(error: Exception) -> Reply:
    if isinstance(error, Refused):
        return error.envelope()
    log.error("A request crashed.", exc_info=error)
    return Refused("server_error", "Something went wrong on the server.").envelope()
