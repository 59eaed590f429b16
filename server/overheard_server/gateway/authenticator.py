"""Proving who one is, and making a character for a new name."""

import asyncio
import hmac
from collections.abc import Callable, Iterable
from typing import TypeVar
from weakref import WeakValueDictionary

from overheard_client.protocol.credentials import cast_password
from overheard_client.protocol.messages import Joined
from overheard_client.protocol.refusals import Refused
from overheard_client.protocol.requests import JoinRequest
from overheard_client.protocol.strings import clean_name
from overheard_client.words import Message
from overheard_server.gateway.logins import check_password, hash_password, token_hash
from overheard_server.gateway.rate_limits import ALL_GUESSES, GUESSES, Throttle
from overheard_server.gateway.served_world import ServedWorld
from overheard_server.runtime.outbox import Connection
from overheard_server.runtime.services import Services
from overheard_server.runtime.subscribers import Session
from overheard_server.store.loading import Login
from overheard_server.world import presence

AGENTS_PER_CONNECTION = 2_000
# A character is in memory for good. A class, and the largest fleet, fit in this.
CHARACTERS_PER_ADDRESS = 2_500
PASSWORDS_WAITING = 2_000
# As many as there are threads for it, so that another address waits for one hash at most.
_HASHED_AT_ONCE = 2

T = TypeVar("T")


class _Hashing:
    """One address's passwords."""

    def __init__(self) -> None:
        self.turns, self.waiting = asyncio.Semaphore(_HASHED_AT_ONCE), 0


class Authenticator:
    """`need_running` refuses a world that has left this server while a password was hashed."""

    def __init__(
        self, operator_key: str, services: Services, need_running: Callable[[ServedWorld], None]
    ) -> None:
        self._operator_key, self._services = operator_key, services
        self._need_running = need_running
        self._guesses, self._all_guesses = Throttle(GUESSES), Throttle(ALL_GUESSES)
        self._hashing = WeakValueDictionary[str, _Hashing]()

    def by_token(
        self,
        connection: Connection,
        running_worlds: Iterable[ServedWorld],
        token: str,
        on_found: Callable[[ServedWorld], object],
    ) -> Joined:
        for running in running_worlds:
            if login := running.logins.holder(token):
                on_found(running)
                _admit(connection, running, login)
                return _joined(connection, running, login, token)
        raise Refused("bad_token", Message("refusal-bad-token"))

    async def identify(
        self, connection: Connection, running: ServedWorld, request: JoinRequest
    ) -> Login:
        """The login that this name and password open, made now if the name is new."""
        try:
            name, password = clean_name(str(request.name)), str(request.password)
        except ValueError as error:
            raise Refused("bad_name", Message("refusal-bad-name", why=error.args[0])) from None
        login = running.logins.named(name)
        if login and login.password_hash is None:
            expected = cast_password(self._operator_key, name)
            if hmac.compare_digest(password.encode(), expected.encode()):
                return login
        if running.by_invitation:
            raise Refused("not_allowed", Message("refusal-by-invitation"))
        running.joins.take(connection.address, running.uptime())
        if login is None:
            if request.check_spelling and running.logins.has_similar(name):
                message = Message("refusal-similar-name", name=name)
                raise Refused("similar_name", message)
            faction = presence.find_faction(running.world, request.faction)
            _need_allowance(connection, running)
            hashed = await self._in_turn(connection, hash_password, password)
            self._need_running(running)
            # Somebody may have taken the name meanwhile.
            login = running.logins.named(name)
            if login is None:
                _need_space(connection)
                _need_allowance(connection, running)
                login = running.add_character(name, hashed, faction)
                running.characters_made[connection.address] += 1
                return login
        await self._verify(connection, running, login, password)
        return login

    def open_session(self, connection: Connection, running: ServedWorld, login: Login) -> Joined:
        _admit(connection, running, login)
        token = self._services.new_token()
        running.logins.issue(login, token)
        return _joined(connection, running, login, token)

    async def _in_turn(self, connection: Connection, work: Callable[..., T], *given: object) -> T:
        """Addresses take turns at hashing, and within one its connections do."""
        hashing = self._hashing.setdefault(connection.address, _Hashing())
        if hashing.waiting >= PASSWORDS_WAITING:
            raise Refused("too_fast", Message("refusal-many-joining"), 5)
        hashing.waiting += 1
        try:
            async with connection.hashing, hashing.turns:
                _need_open(connection)
                return await self._services.hashing(work, *given)
        finally:
            hashing.waiting -= 1

    async def _verify(
        self, connection: Connection, running: ServedWorld, login: Login, password: str
    ) -> None:
        # Counted before the check, or guesses sent together would all get through.
        counts = [
            (self._guesses, (login.agent, connection.address)),
            (self._all_guesses, (login.agent, "")),
        ]
        for throttle, key in counts:
            # All worlds share these counts, and each world has a clock of its own.
            throttle.take(key, asyncio.get_running_loop().time())
        stored = login.password_hash
        right = await self._in_turn(connection, check_password, stored, password)
        if not right or login.password_hash != stored:
            raise Refused("wrong_password", Message("refusal-wrong-password"))
        for throttle, key in counts:
            throttle.charge(key, -1)
        self._need_running(running)


def _need_allowance(connection: Connection, running: ServedWorld) -> None:
    limited = running.world.rules.joins_per_minute
    if limited and running.characters_made[connection.address] >= CHARACTERS_PER_ADDRESS:
        message = Message("refusal-many-characters")
        raise Refused("too_many", message)


def _need_open(connection: Connection) -> None:
    if not connection.open:
        raise Refused("disconnected", Message("refusal-closed"))


def _need_space(connection: Connection, agent: str = "") -> None:
    _need_open(connection)
    if agent not in connection.agents and len(connection.agents) >= AGENTS_PER_CONNECTION:
        raise Refused("too_many_agents", f"One connection carries {AGENTS_PER_CONNECTION} agents.")


def _admit(connection: Connection, running: ServedWorld, login: Login) -> None:
    if login.banned:
        raise Refused("banned", Message("refusal-banned"))
    _need_space(connection, login.agent)
    with running.reading(login.agent):
        running.need_view(login.agent)


def _joined(connection: Connection, running: ServedWorld, login: Login, token: str) -> Joined:
    view = running.open_session(login.agent, Session(connection, token_hash(token)))
    connection.has_cast |= running.world.agents[login.agent].cast is not None
    return {"ok": True, "agent": login.agent, "token": token, "view": view}
