"""The whole web server: the gateway's routes, the operator's, and any that a study adds."""

import socket
from collections.abc import Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from functools import partial

from aiohttp import web

from overheard_client.words import catalogue_for
from overheard_server.gateway import art, http
from overheard_server.gateway.gateway import Gateway
from overheard_server.gateway.listener import Handler, Listener
from overheard_server.gateway.page_messages import page_messages
from overheard_server.operator import orders
from overheard_server.store.source import Source


def listen(
    gateway: Gateway,
    port: socket.socket,
    origins: Sequence[str] = (),
    behind_proxy: bool = False,
    queries: Mapping[str, Handler] | None = None,
    extra: http.ExtraRoutes | None = None,
    *,
    store: Source | None = None,
) -> AbstractAsyncContextManager[None]:
    """Each of `queries` answers GET /api/operator/NAME, to the operator alone.

    Pictures are served from the `store`.
    """
    key, extra = gateway.operator_key, extra or http.ExtraRoutes()
    app = http.application(extra.front_page)
    gateway.catalogue = extra.catalogue
    app.router.add_get("/api/messages", partial(page_messages, gateway.catalogue_of))
    if store:
        art.add_route(app, store)
    for name, handler in extra.posts.items():
        app.router.add_post(f"/api/{name}", handler)
    _add_queries(app, key, {**orders.live_queries(gateway), **(queries or {})})
    any_order = f"{{order:{'|'.join(orders.ORDERS)}}}"
    carry_out: Handler = partial(orders.at_owner, gateway, orders.carry_out)
    for name, handler in {any_order: carry_out, **extra.orders}.items():
        app.router.add_post(f"/api/operator/{name}", partial(http.operator_only, key, handler))
    return http.serve_gateway(gateway, app, port, origins, behind_proxy)


def listen_read_only(
    port: socket.socket, key: str, queries: Mapping[str, Handler], store: Source | None = None
) -> AbstractAsyncContextManager[object]:
    """The operator's page and its queries, with no world running behind them."""
    app = http.application("operator.html")
    if store:
        art.add_route(app, store)
    app.router.add_get("/api/messages", partial(page_messages, lambda _: catalogue_for()))
    _add_queries(app, key, {"servers": partial(orders.servers, None), **queries})
    return Listener().serving(app, port)


def _add_queries(app: web.Application, key: str, queries: Mapping[str, Handler]) -> None:
    for name, handler in queries.items():
        app.router.add_get(f"/api/operator/{name}", partial(http.operator_only, key, handler))
