"""The servers of a cluster that a client has heard of, and which to try next for a world."""

from typing import Any
from urllib.parse import urlsplit

from overheard_client.transports import SocketTransport

# A frozen server accepts a connection and says nothing, and there are others to try.
CONNECT_SECONDS = 5.0
# This many tries of an outage follow `moved` at once. Later ones wait, as after any failure.
QUICK_REDIRECTS = 4
MOST_SERVERS = 1_000


class Servers:
    def __init__(self, first: SocketTransport) -> None:
        self.first = first
        # None until a reply has shown that there is a cluster.
        self._live: list[str] | None = None
        # The first server's default world. Each of the others has its own.
        self.default: str | None = None

    @property
    def clustered(self) -> bool:
        return self._live is not None

    @property
    def urls(self) -> list[str]:
        """The address that was given stays, as it may be a load balancer's."""
        return list(dict.fromkeys([*(self._live or ()), self.first.url]))

    def learn(self, reply: Any) -> None:
        if isinstance(listed := reply.get("servers"), list):
            self._live = [url for url in map(self.checked, listed[:MOST_SERVERS]) if url]
        elif self._live is None and not reply["ok"]:
            temporary = reply["code"] == "unavailable" and reply.get("retry_after") is not None
            self._live = [] if temporary or reply["code"] == "moved" else None

    def learn_default(self, reply: Any) -> None:
        """From the first server's answer to `servers`."""
        self.default = self.default or reply.get("world")

    def checked(self, url: object) -> str | None:
        """Passwords and tokens go there, so never follow from HTTPS to HTTP."""
        secure = self.first.url.startswith(("https:", "wss:"))
        try:
            parts = urlsplit(url if isinstance(url, str) else "")
        except ValueError:
            return None
        if parts.hostname and parts.scheme in (("https",) if secure else ("http", "https")):
            return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"
        return None


class Route:
    """The search for one world: where it was last said to be, or else each server in turn."""

    def __init__(self, servers: Servers, *, connected: bool, start_at: str | None = None) -> None:
        self.servers, self._redirect = servers, start_at
        # The latest last. After a loss, the server that was lost is thus the last to be tried.
        self._tried = [servers.first.url] if connected else []

    @property
    def timeout(self) -> float | None:
        return CONNECT_SECONDS if len(self.servers.urls) > 1 or len(self._tried) > 1 else None

    def redirects(self, reply: Any) -> bool:
        """Whether the reply only says to ask elsewhere or later."""
        self.servers.learn(reply)
        if reply.get("code") == "moved":
            self._redirect = self.servers.checked(reply.get("url"))
            return self._redirect is not None
        return bool(reply.get("code") == "unavailable")

    def skips_wait(self, tries: int) -> bool:
        return not self._tried or (self._redirect is not None and tries < QUICK_REDIRECTS)

    def next(self) -> SocketTransport:
        urls = self.servers.urls
        turn = {url: place for place, url in enumerate(self._tried)}
        url = self._redirect or min(urls, key=lambda url: turn.get(url, -1))
        self._redirect = None
        self._tried = [*(old for old in self._tried if old != url and old in urls), url]
        return self.servers.first.to(url)
