"""A server of cases over HTTP."""

import socket
import sqlite3
from contextlib import AbstractAsyncContextManager
from functools import partial

import orjson
from aiohttp import web

from overheard_client.protocol.refusals import Refused
from overheard_server.cases.service import REQUESTS, CaseService
from overheard_server.gateway import art, http
from overheard_server.gateway.connection_limits import OWN_MACHINE
from overheard_server.gateway.listener import Listener
from overheard_server.gateway.page_messages import page_messages
from overheard_server.logs import log
from overheard_server.runtime.faults import server_error


def listen(
    service: CaseService, port: socket.socket, behind_proxy: bool = False
) -> AbstractAsyncContextManager[object]:
    async def lobby(_: web.Request) -> web.Response:
        return _json(service.lobby())

    async def health(_: web.Request) -> web.Response:
        return _json({"ok": True})

    async def picture(name: str) -> bytes | None:
        return service.store.picture(name)

    async def stopping(_: web.Application) -> None:
        service.end_waits()

    app = http.application("case.html", operator=False)
    app.on_shutdown.append(stopping)
    app.router.add_get("/healthz", health)
    app.router.add_get("/api/messages", partial(page_messages, lambda _: service.catalogue))
    app.router.add_get("/api/case/lobby", lobby)
    for name in REQUESTS:
        app.router.add_post(f"/api/case/{name}", partial(_answer, service, name, behind_proxy))
    art.serve_pictures(app, picture)
    return Listener(trusted=lambda at: behind_proxy or at in OWN_MACHINE).serving(app, port)


async def _answer(
    service: CaseService, name: str, behind_proxy: bool, request: web.Request
) -> web.Response:
    address = http.client_address(behind_proxy, request)
    try:
        return _json(await service.answer(name, await http.json_body(request), address))
    except sqlite3.Error as error:
        log.error("A case could not be read or kept: %s", error)
        refusal: Refused = server_error().worded_by(service.catalogue)
        raise refusal from None


def _json(reply: object) -> web.Response:
    headers = {"Cache-Control": "no-store"}
    return web.Response(body=orjson.dumps(reply), content_type="application/json", headers=headers)
