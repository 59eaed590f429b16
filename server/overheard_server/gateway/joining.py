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
from overheard_client.protocol.text import clean_name
from overheard_server.gateway.accounts import check_password, hash_password, token_hash
from overheard_server.gateway.audience import Seat
from overheard_server.gateway.host import Host
from overheard_server.gateway.outbox import Connection
from overheard_server.gateway.runtime import Runtime
from overheard_server.gateway.throttle import ALL_GUESSES, GUESSES, Throttle
from overheard_server.store.loading import Account
from overheard_server.world import comings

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


class Door:
    """`need_running` refuses a world that has left this server while a password was hashed."""

    def __init__(
        self, operator_key: str, runtime: Runtime, need_running: Callable[[Host], None]
    ) -> None:
        self._operator_key, self._runtime, self._need_running = operator_key, runtime, need_running
        self._guesses, self._all_guesses = Throttle(GUESSES), Throttle(ALL_GUESSES)
        self._hashing = WeakValueDictionary[str, _Hashing]()

    def by_token(self, connection: Connection, hosts: Iterable[Host], token: str) -> Joined:
        for host in hosts:
            if account := host.accounts.holder(token):
                _admit(connection, host, account)
                return _seated(connection, host, account, token)
        raise Refused("bad_token", "You have been signed out. Enter your name and password.")

    async def identify(self, connection: Connection, host: Host, request: JoinRequest) -> Account:
        """The account that this name and password open, made now if the name is new."""
        try:
            name, password = clean_name(str(request.name)), str(request.password)
        except ValueError as error:
            raise Refused("bad_name", f"That name will not do: {error}.") from None
        account = host.accounts.named(name)
        if account and account.password_hash is None:
            expected = cast_password(self._operator_key, name)
            if hmac.compare_digest(password.encode(), expected.encode()):
                return account
        if host.by_invitation:
            raise Refused("not_allowed", "This world is part of a study. Use your own link.")
        host.joins.take(connection.address, host.uptime())
        if account is None:
            if request.check_spelling and host.accounts.has_similar(name):
                message = f"Nobody here is called “{name}”, but somebody has a name much like it."
                raise Refused("similar_name", message)
            faction = comings.find_faction(host.world, request.faction)
            _need_allowance(connection, host)
            hashed = await self._in_turn(connection, hash_password, password)
            self._need_running(host)
            # Somebody may have taken the name meanwhile.
            account = host.accounts.named(name)
            if account is None:
                _need_space(connection)
                _need_allowance(connection, host)
                account = enrol(host, name, hashed, faction)
                host.made[connection.address] += 1
                return account
        await self._verify(connection, host, account, password)
        return account

    def let_in(self, connection: Connection, host: Host, account: Account) -> Joined:
        _admit(connection, host, account)
        token = self._runtime.new_token()
        host.accounts.issue(account, token)
        return _seated(connection, host, account, token)

    async def _in_turn(self, connection: Connection, work: Callable[..., T], *given: object) -> T:
        """Addresses take turns at hashing, and within one its connections do."""
        hashing = self._hashing.setdefault(connection.address, _Hashing())
        if hashing.waiting >= PASSWORDS_WAITING:
            raise Refused("too_fast", "Too many people are joining from your network.", 5)
        hashing.waiting += 1
        try:
            async with connection.hashing, hashing.turns:
                _need_open(connection)
                return await self._runtime.hashing(work, *given)
        finally:
            hashing.waiting -= 1

    async def _verify(
        self, connection: Connection, host: Host, account: Account, password: str
    ) -> None:
        # Counted before the check, or guesses sent together would all get through.
        counts = [
            (self._guesses, (account.agent, connection.address)),
            (self._all_guesses, (account.agent, "")),
        ]
        for throttle, key in counts:
            # All worlds share these counts, and each world has a clock of its own.
            throttle.take(key, asyncio.get_running_loop().time())
        stored = account.password_hash
        right = await self._in_turn(connection, check_password, stored, password)
        if not right or account.password_hash != stored:
            raise Refused("wrong_password", "That name is taken, and this is not its password.")
        for throttle, key in counts:
            throttle.charge(key, -1)
        self._need_running(host)


def enrol(host: Host, name: str, password_hash: str | None, faction: str | None) -> Account:
    agent, step = comings.newcomer(host.world, host.now(), faction)
    host.world.personal.names[agent] = name
    account = Account(agent, name, password_hash)
    try:
        host.take(step)
    except BaseException:
        del host.world.personal.names[agent]
        raise
    host.accounts.save(account)
    return account


def _need_allowance(connection: Connection, host: Host) -> None:
    limited = host.world.rules.joins_per_minute
    if limited and host.made[connection.address] >= CHARACTERS_PER_ADDRESS:
        message = "Your network has made as many characters as it may. Play one of them."
        raise Refused("too_many", message)


def _need_open(connection: Connection) -> None:
    if not connection.open:
        raise Refused("disconnected", "The connection has closed.")


def _need_space(connection: Connection, agent: str = "") -> None:
    _need_open(connection)
    if agent not in connection.agents and len(connection.agents) >= AGENTS_PER_CONNECTION:
        raise Refused("too_many_agents", f"One connection carries {AGENTS_PER_CONNECTION} agents.")


def _admit(connection: Connection, host: Host, account: Account) -> None:
    if account.banned:
        raise Refused("banned", "The operator has banned this character.")
    _need_space(connection, account.agent)
    host.reads.take(account.agent, host.uptime())


def _seated(connection: Connection, host: Host, account: Account, token: str) -> Joined:
    view = host.seat(account.agent, Seat(connection, token_hash(token)))
    connection.has_cast |= host.world.agents[account.agent].cast is not None
    return {"ok": True, "agent": account.agent, "token": token, "view": view}
