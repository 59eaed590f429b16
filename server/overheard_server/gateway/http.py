"""The gateway over HTTP: the pages, the socket, the health check and the metrics."""

import errno
import hmac
import os
import socket
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import orjson
from aiohttp import web

from overheard_client.protocol.limits import MESSAGE_BYTES
from overheard_client.protocol.refusals import Refused
from overheard_client.words import Catalogue
from overheard_server.errors import SetupError
from overheard_server.gateway.connection_limits import OWN_MACHINE, network_of
from overheard_server.gateway.gateway import Gateway, between_owners
from overheard_server.gateway.listener import Handler, Listener
from overheard_server.gateway.metrics import Metrics
from overheard_server.gateway.peers import Peers
from overheard_server.gateway.socketio_server import HEARTBEAT, SocketIOServer
from overheard_server.logs import log

# Shorter than a lone server's, so that clients leave a frozen one in time to find the next.
CLUSTER_HEARTBEAT = (5.0, 8.0)

STATIC = Path(__file__).parent.parent / "static"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_STATUS = {
    "not_allowed": 401,
    "bad_token": 401,
    "too_fast": 429,
    "unknown_world": 404,
    "unknown_reference": 404,
    "moved": 409,
    "server_error": 500,
    "unavailable": 503,
    "disconnected": 504,
}


@dataclass(frozen=True)
class ExtraRoutes:
    """What a study adds to a server. `posts` are under /api/, `orders` under /api/operator/."""

    # A built file's name, or what serves the page.
    front_page: str | Handler = "index.html"
    posts: Mapping[str, Handler] = field(default_factory=dict)
    orders: Mapping[str, Handler] = field(default_factory=dict)
    # What its pages read from before they are in a world, if not the default world's.
    catalogue: Catalogue | None = None


def bind(host: str, port: int) -> socket.socket:
    """Take the port first, so that a busy one is reported before any world is touched."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address[:2], family=family, backlog=1024)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise SetupError(f"Port {port} is busy. Choose another with --port.") from None
        cause = os.strerror(number) if number > 0 else "no such host"
        raise SetupError(f"Cannot listen on {host}, port {port} ({cause}).") from None


def _as_browsers_send(origin: str) -> str:
    scheme, _, rest = origin.strip().lower().rpartition("://")
    scheme = scheme or "https"
    place = rest.partition("/")[0].removesuffix(":443" if scheme == "https" else ":80")
    return f"{scheme}://{place}"


class Origins:
    """A page may connect from the server's own host, a peer's, or an origin that was listed."""

    def __init__(self, listed: Sequence[str], peers: Peers | None = None) -> None:
        self._peers = peers
        self._listed = {_as_browsers_send(origin) for origin in listed}
        self._logged: set[str] = set()

    def allows(self, origin: str | None, host: str) -> bool:
        if origin is None or origin in self._listed or origin.partition("://")[2] == host:
            return True
        if self._peers and origin in map(_as_browsers_send, self._peers.known_urls):
            return True
        if origin not in self._logged and len(self._logged) < 20:
            self._logged.add(origin)
            log.warning(
                "Refused a page from %(origin)s. If that is your own address for this server, "
                "restart with --origin %(origin)s",
                {"origin": ascii(origin[:200]).strip("'")},
            )
        return False


def client_address(behind_proxy: bool, request: web.Request) -> str:
    # Only the last entry is the proxy's own word. The client may have written the others.
    forwarded = request.headers.getall("X-Forwarded-For", [""])[-1].rpartition(",")[2].strip()
    return network_of(forwarded if behind_proxy and forwarded else request.remote or "")


def _trusted(gateway: Gateway, address: str) -> bool:
    """A default world with no limit on joins is one for load tests."""
    main = gateway.running_worlds.get(gateway.default)
    return address in OWN_MACHINE or (main is not None and not main.world.rules.joins_per_minute)


@web.middleware
async def refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refused as refusal:
        return web.json_response(refusal.envelope(), status=_STATUS.get(refusal.code, 400))


async def json_body(request: web.Request) -> object:
    try:
        return orjson.loads(await request.read() or b"{}")
    except orjson.JSONDecodeError:
        raise Refused("bad_request", "The body must be one JSON object.") from None


async def _add_security_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


async def _allow_peers(peers: Peers, request: web.Request, response: web.StreamResponse) -> None:
    origins = sorted({_as_browsers_send(url) for url in peers.known_urls})
    sockets = [origin.replace("http", "ws", 1) for origin in origins]
    response.headers["Content-Security-Policy"] += (
        f"; connect-src 'self' {' '.join(origins + sockets)}"
    )
    # The operator's page asks whether this server is well before it moves here.
    if request.path == "/healthz" and request.headers.get("Origin") in origins:
        response.headers["Access-Control-Allow-Origin"] = request.headers["Origin"]


async def _health(gateway: Gateway, request: web.Request) -> web.Response:
    return web.json_response({"ok": gateway.serving}, status=200 if gateway.serving else 503)


async def _about(gateway: Gateway, behind_proxy: bool, request: web.Request) -> web.Response:
    await gateway.find(client_address(behind_proxy, request), request.query.get("world"))
    about = gateway.about(request.query.get("world"))
    return web.Response(body=orjson.dumps(about), content_type="application/json")


async def _page(name: str, request: web.Request) -> web.StreamResponse:
    if not (STATIC / name).exists():
        return web.Response(status=404, text="The page is not built. Run `make play`.")
    return web.FileResponse(STATIC / name, headers={"Cache-Control": "no-cache"})


async def _without_slash(request: web.Request) -> web.Response:
    """The page finds its files and queries beside itself. Relative, as a proxy may add a path."""
    query = request.rel_url.raw_query_string
    target = f"../operator?{query}" if query else "../operator"
    return web.Response(status=302, headers={"Location": target})


async def operator_only(key: str, handler: Handler, request: web.Request) -> web.StreamResponse:
    given = request.headers.get("Authorization", "").encode(errors="replace")
    if not hmac.compare_digest(given, f"Bearer {key}".encode()):
        raise Refused("not_allowed", "That is not this server's operator key.")
    response = await handler(request)
    response.headers["Cache-Control"] = "no-store"
    return response


def application(front_page: str | Handler, operator: bool = True) -> web.Application:
    """It serves the pages and their files, and answers a refusal as JSON."""
    app = web.Application(middlewares=[refusals], client_max_size=MESSAGE_BYTES)
    app.on_response_prepare.append(_add_security_headers)
    front = partial(_page, front_page) if isinstance(front_page, str) else front_page
    app.router.add_get("/", front)
    if operator:
        app.router.add_get("/operator", partial(_page, "operator.html"))
        app.router.add_get("/operator/", _without_slash)
    if (STATIC / "assets").is_dir():
        app.router.add_static("/assets/", STATIC / "assets")
    return app


@asynccontextmanager
async def serve_gateway(
    gateway: Gateway,
    app: web.Application,
    port: socket.socket,
    origins: Sequence[str],
    behind_proxy: bool,
) -> AsyncIterator[None]:
    """Add the gateway's routes to the `application` and serve it. Closes the gateway afterwards."""
    peers, trusted = gateway.peers, partial(_trusted, gateway)
    allows, address_of = Origins(origins, peers).allows, partial(client_address, behind_proxy)
    listener = Listener(gateway.scheduler, address_of, lambda at: behind_proxy or trusted(at))
    heartbeat = CLUSTER_HEARTBEAT if peers else HEARTBEAT
    sockets = SocketIOServer(
        gateway, allows, address_of, heartbeat, trusted, listener.mark_upgraded
    )
    metrics = Metrics(gateway, sockets.queues)
    app.middlewares.append(listener.take_turns)
    if peers:
        app.on_response_prepare.append(partial(_allow_peers, peers))
    app.router.add_get("/healthz", partial(_health, gateway))
    app.router.add_get("/metrics", partial(operator_only, gateway.operator_key, metrics.page))
    app.router.add_get("/api/about", partial(_about, gateway, behind_proxy))
    app.router.add_route("*", "/socket.io/", sockets.serve)
    async with listener.serving(app, port) as site:
        try:
            yield
        finally:
            await site.stop()
            await gateway.close()
            await sockets.close()


@asynccontextmanager
async def listen_closed(port: socket.socket) -> AsyncIterator[None]:
    """Answers 503 to everything, so that nobody waits on a server that is out of its cluster."""

    async def refuse(request: web.Request) -> web.Response:
        raise between_owners()

    app = web.Application(middlewares=[refusals])
    app.router.add_route("*", "/{path:.*}", refuse)
    async with Listener().serving(app, port):
        yield
