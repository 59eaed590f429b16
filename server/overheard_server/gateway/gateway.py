"""Answers every request, over any transport, for any number of worlds."""

import asyncio
from collections.abc import Callable, Hashable
from contextlib import closing
from functools import partial
from typing import Any

from overheard_client.protocol import requests as r
from overheard_client.protocol.messages import Ended
from overheard_client.protocol.refusals import Refused
from overheard_client.protocol.schema import EVENTS
from overheard_client.words import Catalogue, Message, catalogue_for
from overheard_server.gateway.authenticator import Authenticator
from overheard_server.gateway.peers import Peers
from overheard_server.gateway.rate_limits import READS, Rate, Throttle
from overheard_server.gateway.restarts import Restarts
from overheard_server.gateway.served_world import ServedWorld
from overheard_server.runtime.faults import FAULTS, FaultLog, server_error
from overheard_server.runtime.outbox import Connection, Outbox, Reply, Respond, unavailable
from overheard_server.runtime.recall import Readers
from overheard_server.runtime.running_world import Shared
from overheard_server.runtime.scheduler import Scheduler
from overheard_server.runtime.services import Services
from overheard_server.store.postgres import Unreachable
from overheard_server.world.archive import NotLoaded
from overheard_server.world.rulebook import validated
from overheard_server.world.views import journal_pages
from overheard_server.world.views.about import about

# Of worlds and tokens that are not here, in the shared database. A whole fleet may ask at once.
LOOKUPS = Rate(100, 2_000, Message("refusal-many-lookups"))

# In a room with fewer, a request's cost hardly depends on how many there are.
_CROWD = 32

_MayWait = r.JoinRequest | r.AboutRequest


def between_owners(world: str | None = None) -> Refused:
    message = Message("refusal-changing-servers")
    return Refused("unavailable", message, 0.5, world=world)


class Gateway:
    """`running_worlds` are by id. A request that names no world means the `default` one."""

    def __init__(self, outbox: Outbox, operator_key: str, services: Services) -> None:
        self.outbox, self.operator_key, self.services = outbox, operator_key, services
        self.running_worlds: dict[str, ServedWorld] = {}
        self.default = ""
        # A study's, for those who are in none of its worlds.
        self.catalogue: Catalogue | None = None
        self.scheduler, self.faults = Scheduler(outbox), FaultLog()
        self.shared = Shared(outbox, services, self.scheduler, Readers(services.reading))
        self.peers: Peers | None = None
        self._authenticator = Authenticator(operator_key, services, self.need_running)
        self._joining: set[asyncio.Task[None]] = set()
        self._restarts = Restarts(self.scheduler)
        self._abouts, self._lookups = Throttle(READS), Throttle(LOOKUPS)
        self.closed = False
        self._abandoned = asyncio.Event()
        self._handlers: dict[str, Callable[[Connection, Any], Reply]] = {
            "about": self._about,
            "join": self._join_by_token,
            "look": self._look,
            "act": self._act,
            "game_move": self._game_move,
            "facts": self._facts,
            "options": self._options,
            "report": self._report,
            "logout": self._logout,
            "servers": self._servers,
        }

    @property
    def serving(self) -> bool:
        if self.peers and not self.peers.holds():
            return False
        return not self.closed and self.outbox.failure is None

    def need_running(self, running: ServedWorld) -> None:
        if not self.serving or self.running_worlds.get(running.world.id) is not running:
            raise between_owners() if self.peers else unavailable()

    async def find(self, address: str, world: str | None, token: str | None = None) -> None:
        """In a cluster, refuse with the way to a world that is not here."""
        if self.peers and self._elsewhere(world, token):
            self._lookups.take(address, asyncio.get_running_loop().time())
            await self.peers.refer(world or (None if token else self.default), token)
        if self.peers and not self.serving:
            raise between_owners()

    def _elsewhere(self, world: str | None, token: str | None) -> bool:
        if token and not world:
            return not any(running.logins.holder(token) for running in self.running_worlds.values())
        return (world or self.default) not in self.running_worlds

    def running_world(self, world: str | None = None) -> ServedWorld:
        world = world or self.default
        if world not in self.running_worlds:
            raise Refused("unknown_world", Message("refusal-unknown-world"))
        return self.running_worlds[world]

    def about(self, world: str | None) -> Reply:
        running = self.running_world(world)
        return self._with_servers(about(running.world, running.actions))

    def request(self, connection: Connection, event: object, data: object, to: Respond) -> None:
        """A connection's actions are taken in the order in which they were sent."""
        try:
            if not isinstance(event, str) or event not in EVENTS:
                raise Refused("bad_request", f"The events are {', '.join(EVENTS)}.")
            if not self.serving:
                raise between_owners() if self.peers else unavailable()
            request: Any = validated(EVENTS[event][0], data, "request")
            if event in ("join", "about") and self._must_wait(request):
                task = asyncio.create_task(self._wait_and_answer(connection, request, to))
                self._joining.add(task)
                task.add_done_callback(self._joining.discard)
                return
            reply = self._handlers[event](connection, request)
        except NotLoaded as missing:
            again = partial(self._begin_again, connection, event, data, to)
            self._restarts.after_loading(connection, missing.names, again, again)
            return
        except FAULTS as error:
            reply = self._refusal_for(error, connection, data)
        finally:
            self._restarts.end()
        self.outbox.reply(connection, to, reply)

    def _begin_again(
        self,
        connection: Connection,
        event: object,
        data: object,
        to: Respond,
        failure: Exception | None = None,
    ) -> None:
        if self.closed or not connection.open:
            # It goes unanswered, so that its client sends it again.
            self._restarts.end()
        elif failure:
            cause = unavailable() if isinstance(failure, Unreachable) else failure
            self.outbox.reply(connection, to, self._refusal_for(cause, connection, data))
        else:
            self.request(connection, event, data, to)

    def kind_of(self, connection: Connection, event: object, data: Any) -> Hashable:
        """Requests of one kind cost much the same. There are few kinds, whatever is sent."""
        try:
            running = self.running_worlds[connection.agents[data["agent"]]]
            crowd = len(running.world.occupants[running.world.agents[data["agent"]].room]) // _CROWD
            name = data["action"]["type"] if event == "act" else event
            known = name in running.engine.rulebook.rules or name in EVENTS
            return (name, crowd.bit_length()) if known else None
        except (LookupError, TypeError):
            return "join" if event == "join" else None

    def hang_up(self, connection: Connection) -> None:
        connection.open = False
        if not self.closed:
            for agent, world in list(connection.agents.items()):
                self.running_worlds[world].close_session(agent)

    def release(self, world: str, why: Ended) -> None:
        """Stop running a world. The store keeps it."""
        running = self.running_worlds.pop(world)
        running.call_off_games()
        for agent in list(running.sessions):
            running.close_session(agent, why)
        running.stop()
        if self.peers:
            self.peers.released(world)

    def let_go(self, world: str) -> None:
        """Stop running a world that another server will. Its clients reconnect, and follow."""
        running = self.running_worlds[world]
        for connection in {session.connection for session in running.sessions.values()}:
            self.hang_up(connection)
            connection.drop()
        del self.running_worlds[world]
        running.stop()

    def abandon(self, cause: str) -> None:
        """Say nothing more to any player, since the worlds may already be another server's."""
        self.outbox.failure = self.outbox.failure or cause
        self._abandoned.set()
        for running in self.running_worlds.values():
            for session in running.sessions.values():
                session.connection.open = False
        self._stop()

    async def close(self) -> None:
        """Finish what was accepted, and leave a snapshot of each world."""
        self._stop()
        # A database that hangs would never settle the last commit.
        ends = [asyncio.create_task(end) for end in (self.outbox.settle(), self._abandoned.wait())]
        try:
            await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for end in ends:
                end.cancel()

    def _stop(self) -> None:
        if not self.closed:
            self.closed = True
            self._restarts.cancel()
            for task in self._joining:
                task.cancel()
            for running in self.running_worlds.values():
                running.stop()

    def _must_wait(self, request: _MayWait) -> bool:
        """For a password's hash, or for the shared database."""
        token = request.token if isinstance(request, r.JoinRequest) else None
        if isinstance(request, r.JoinRequest) and token is None:
            return True
        return self.peers is not None and self._elsewhere(request.world, token)

    async def _wait_and_answer(
        self, connection: Connection, request: _MayWait, to: Respond
    ) -> None:
        try:
            token = request.token if isinstance(request, r.JoinRequest) else None
            await self.find(connection.address, request.world, token)
            if isinstance(request, r.AboutRequest):
                reply = self._about(connection, request)
            elif token is None:
                reply = await self._join_by_name(connection, request)
            else:
                reply = self._join_by_token(connection, request)
        except Exception as error:
            reply = self._refusal_for(error, connection, {"world": request.world})
        self.outbox.reply(connection, to, reply)

    async def _join_by_name(self, connection: Connection, request: r.JoinRequest) -> Reply:
        running = self.running_world(request.world)
        login = await self._authenticator.identify(connection, running, request)
        with closing(running.new_recall(connection)) as recall:
            if self.scheduler.sharing:
                await running.load_view(login.agent, recall)
                self.need_running(running)
            return self._with_servers(self._authenticator.open_session(connection, running, login))

    def _with_servers(self, reply: Reply) -> Reply:
        return {**reply, "servers": self.peers.urls} if self.peers else reply

    def _servers(self, connection: Connection, request: r.ServersRequest) -> Reply:
        default = {"world": self.default} if self.peers and self.default else {}
        return self._with_servers({"ok": True, **default})

    def _join_by_token(self, connection: Connection, request: r.JoinRequest) -> Reply:
        here = self.running_worlds.values()
        worlds = here if request.world is None else [self.running_world(request.world)]
        token, allow = str(request.token), self._restarts.allow
        joined = self._authenticator.by_token(connection, worlds, token, allow)
        return self._with_servers(joined)

    def _playing(self, connection: Connection, agent: str) -> ServedWorld:
        if agent not in connection.agents:
            raise Refused("not_joined", Message("refusal-not-joined"))
        return self.running_worlds[connection.agents[agent]]

    def _restartable(self, connection: Connection, agent: str) -> ServedWorld:
        return self._restarts.allow(self._playing(connection, agent))

    def _about(self, connection: Connection, request: r.AboutRequest) -> Reply:
        self._abouts.take(connection, asyncio.get_running_loop().time())
        return self.about(request.world)

    def _look(self, connection: Connection, request: r.LookRequest) -> Reply:
        running = self._restartable(connection, request.agent)
        with running.reading(request.agent):
            running.need_view(request.agent)
        return {"ok": True, "view": running.look(request.agent)}

    def _act(self, connection: Connection, request: r.ActRequest) -> Reply:
        running = self._restartable(connection, request.agent)
        return running.act(request.agent, request.id, request.action)

    def _game_move(self, connection: Connection, request: r.GameMoveRequest) -> Reply:
        self._playing(connection, request.agent).game_move(request)
        return {"ok": True}

    def _facts(self, connection: Connection, request: r.FactsRequest) -> Reply:
        running, pattern = self._restartable(connection, request.agent), request.pattern or {}
        with running.reading(request.agent):
            return journal_pages.page(
                running.world, request.agent, pattern, request.limit, request.before, request.after
            )

    def _options(self, connection: Connection, request: r.OptionsRequest) -> Reply:
        running = self._restartable(connection, request.agent)
        with running.reading(request.agent):
            options = running.options(request.agent, request.subject, request.refused)
        return {"ok": True, "options": options}

    def _report(self, connection: Connection, request: r.ReportRequest) -> Reply:
        running = self._playing(connection, request.agent)
        running.report(request.agent, request.target, request.quote)
        return {"ok": True}

    def _logout(self, connection: Connection, request: r.LogoutRequest) -> Reply:
        running = self._playing(connection, request.agent)
        running.logins.revoke([running.sessions[request.agent].token_hash])
        running.close_session(
            request.agent,
            {"code": "logged_out", "message": running.world.catalogue.text("ended-logged-out")},
        )
        return {"ok": True}

    def catalogue_of(self, world: str | None) -> Catalogue:
        """That world's if it runs here, or else the one for those who are in no world yet."""
        if world in self.running_worlds:
            return self.running_worlds[world].world.catalogue
        default = self.running_worlds.get(self.default)
        return self.catalogue or (default.world.catalogue if default else catalogue_for())

    def _refusal_for(self, error: BaseException, connection: Connection, data: object) -> Reply:
        if not isinstance(error, Refused):
            self.faults.note("A request", error)
            error = server_error()
        # The request may be the very thing that is wrong.
        given = data.items() if isinstance(data, dict) else ()
        ids = {key: it for key, it in given if isinstance(it, str)}
        world = connection.agents.get(ids.get("agent", "")) or ids.get("world")
        return error.worded_by(self.catalogue_of(world)).envelope()
