"""What a gateway needs to know of the servers that it shares a database with."""

from typing import Protocol


class Peers(Protocol):
    @property
    def urls(self) -> list[str]:
        """Of the live servers, this one among them."""

    @property
    def known_urls(self) -> set[str]:
        """Of those that have gone, too: their pages are still open."""

    def holds(self) -> bool:
        """Whether what this server has in memory is still its own to serve."""

    def founded(self, world: str) -> None: ...

    def released(self, world: str) -> None: ...

    async def refer(self, world: str | None, token: str | None = None) -> None:
        """Raises `Refused` if the world, or else the token's, is elsewhere or on its way."""
