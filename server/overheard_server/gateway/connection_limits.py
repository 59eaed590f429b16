"""Who a client's address is, and how many connections each address and all together may have."""

import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Protocol

CONNECTIONS = 30_000
# A browser opens up to six for a page, and keeps them a while.
CONNECTIONS_PER_ADDRESS = 2_000
SOCKETS_PER_ADDRESS = 500
# Kept for the store, the page's files, and connections that are accepted and not yet counted.
_SPARE_FILES = 300
# The cast, a study's bots and a proxy connect from here.
OWN_MACHINE = ("127.0.0.1", "::1")


def network_of(address: str) -> str:
    """What the limits count as one client. With IPv6, any home or phone has a whole /64."""
    # Some proxies add the client's port.
    host = address[1:].partition("]")[0] if address.startswith("[") else address
    host = host.partition(":")[0] if host.count(":") == 1 else host
    with suppress(ValueError):
        parsed = ip_address(host)
        if isinstance(parsed, IPv6Address) and not parsed.is_loopback:
            return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
        return str(parsed)
    return address[:100]


def most_connections() -> int:
    """As many as this process may have files for."""
    if sys.platform == "win32":
        return CONNECTIONS
    import resource

    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    if files == resource.RLIM_INFINITY:
        return CONNECTIONS
    return min(CONNECTIONS, max(files - _SPARE_FILES, files // 2))


class Counted(Protocol):
    @property
    def playing(self) -> bool: ...

    def drop(self) -> None: ...


@dataclass(slots=True)
class _Held:
    count: int = 0
    # Those not yet seen to be playing, the oldest first.
    idle: dict[Counted, None] = field(default_factory=dict)


class ConnectionLimit:
    """At a limit, a newcomer takes the place of the oldest connection on which nobody plays.

    So idle connections keep nobody out, and no player is dropped. An address that is `trusted`
    may have any number of players, but no more idle connections than another.
    """

    def __init__(self, per_address: int, trusted: Callable[[str], bool]) -> None:
        self._most = most_connections()
        # No one address may fill a server that has few files.
        self._per_address, self._trusted = min(per_address, self._most // 2), trusted
        self._held: dict[str, _Held] = {}
        self._addresses: dict[Counted, str] = {}

    def admit(self, address: str, newcomer: Counted) -> bool:
        if held := self._held.get(address):
            trusted = self._trusted(address)
            full = (len(held.idle) if trusted else held.count) >= self._per_address
            if full and not self._drop_idle(held, 1 if trusted else held.count) and not trusted:
                return False
        if len(self._addresses) >= self._most and not self._make_room():
            return False
        held = self._held.setdefault(address, _Held())
        held.count += 1
        held.idle[newcomer], self._addresses[newcomer] = None, address
        return True

    def remove(self, connection: Counted) -> None:
        if (address := self._addresses.pop(connection, None)) is not None:
            held = self._held[address]
            held.count -= 1
            held.idle.pop(connection, None)
            if not held.count:
                del self._held[address]

    def _make_room(self) -> bool:
        """At the cost of the address with the most idle connections."""
        while (held := max(self._held.values(), key=lambda held: len(held.idle))).idle:
            if self._drop_idle(held, held.count):
                return True
        return False

    def _drop_idle(self, held: _Held, tries: int) -> bool:
        for _ in range(min(tries, len(held.idle))):
            oldest = next(iter(held.idle))
            del held.idle[oldest]
            if not oldest.playing:
                self.remove(oldest)
                oldest.drop()
                return True
        return False
