"""What the operator can do to a character or a world, over HTTP and behind the operator's key."""

from collections.abc import Awaitable, Callable
from functools import partial
from itertools import islice
from typing import Annotated

import aiohttp
import orjson
from aiohttp import web
from pydantic import Field

from overheard_client.protocol.actions import Part
from overheard_client.protocol.fields import Id, Line
from overheard_client.protocol.messages import Ended
from overheard_client.protocol.refusals import Refused
from overheard_client.protocol.requests import Password
from overheard_server.gateway.gateway import Gateway, between_owners
from overheard_server.gateway.http import json_body
from overheard_server.gateway.listener import Handler
from overheard_server.gateway.logins import hash_password
from overheard_server.gateway.peers import Peers
from overheard_server.gateway.served_world import ServedWorld
from overheard_server.runtime.outbox import unavailable
from overheard_server.store import tables
from overheard_server.store.loading import Login
from overheard_server.world.rulebook import validated
from overheard_server.world.views import games

_WORLD_ORDERS = ("pause", "resume", "announce")
_REPORT_ORDERS = ("close_report", "reopen_report")
ORDERS = ("kick", "ban", "unban", "password", *_WORLD_ORDERS, *_REPORT_ORDERS)
ONLINE_LISTED = 10_000
_PASSED_ON = "Overheard-Passed-On"
PASSING_SECONDS = 10
_NOTHING_SENT = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError)
_UNANSWERED = "The server at {} was given the order and has not answered. It may yet carry it out."
# In place of an address, so that players cannot use up the operator's lookups.
_OPERATOR = "the operator"


class CharacterOrder(Part):
    name: Annotated[str, Field(max_length=1_000)]
    world: Id | None = None
    password: Password | None = None


class WorldOrder(Part):
    world: Id | None = None
    text: Line | None = None


class ReportOrder(Part):
    world: Id
    report: Annotated[str, Field(pattern="^[0-9a-f]{32}$")]


def live_queries(gateway: Gateway) -> dict[str, Handler]:
    """By name, the queries that only a running server can answer."""
    return {
        "status": partial(at_owner, gateway, _status),
        "playing": partial(at_owner, gateway, _playing),
        "servers": partial(servers, gateway.peers),
    }


async def at_owner(
    gateway: Gateway,
    handler: Callable[[Gateway, web.Request], Awaitable[web.Response]],
    request: web.Request,
) -> web.Response:
    """A request about another server's world is passed on, once, and answered as by that one."""
    try:
        return await handler(gateway, request)
    except Refused as refusal:
        if refusal.code != "moved" or _PASSED_ON in request.headers:
            raise
        headers = {"Authorization": request.headers["Authorization"], _PASSED_ON: "1"}
        # The owner's default world may be another.
        world = {"world": str(refusal.world)}
        order = orjson.loads(await request.read()) | world if request.method == "POST" else None
        try:
            async with aiohttp.request(
                request.method,
                f"{refusal.url}{request.path[1:]}",
                params={**request.query, **world},
                json=order,
                headers=headers,
                allow_redirects=False,
                timeout=aiohttp.ClientTimeout(PASSING_SECONDS, connect=PASSING_SECONDS / 2),
            ) as answer:
                return web.json_response(await answer.json(), status=answer.status)
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            if order and not isinstance(error, _NOTHING_SENT):
                # `moved` would have it given again, and the owner may yet carry this one out.
                raise Refused("disconnected", _UNANSWERED.format(refusal.url)) from None
            silent = f"That town is served at {refusal.url}, which did not answer this server."
            raise Refused("moved", silent, url=refusal.url, world=refusal.world) from None


async def _status(gateway: Gateway, request: web.Request) -> web.Response:
    """What the log does not hold. `online` lists at most `ONLINE_LISTED` of the `connected`."""
    await gateway.find(_OPERATOR, request.query.get("world"))
    running = gateway.running_world(request.query.get("world"))
    return web.json_response(
        {
            "ok": True,
            "serving": gateway.outbox.failure is None,
            "paused": running.paused,
            "now": running.now(),
            "connected": len(running.sessions),
            "online": list(islice(running.sessions, ONLINE_LISTED)),
        }
    )


async def _playing(gateway: Gateway, request: web.Request) -> web.Response:
    """The match `id` while it is in play, when its moves are in this server's memory alone."""
    await gateway.find(_OPERATOR, request.query.get("world"))
    world = gateway.running_world(request.query.get("world")).world
    match = world.matches.get(request.query.get("id", ""))
    answer = {"ok": True, "match": match and games.match(world, match)}
    return web.Response(body=orjson.dumps(answer), content_type="application/json")


async def servers(peers: Peers | None, request: web.Request) -> web.Response:
    """Where the page can go if this server stops answering."""
    return web.json_response({"ok": True, "servers": peers.urls if peers else []})


async def carry_out(gateway: Gateway, request: web.Request) -> web.Response:
    body = await json_body(request)
    what = request.match_info["order"]
    if what in _WORLD_ORDERS:
        name = await _order_world(gateway, what, validated(WorldOrder, body, "request"))
    elif what in _REPORT_ORDERS:
        name = await _order_report(gateway, what, validated(ReportOrder, body, "request"))
    else:
        name = await _order_character(gateway, what, validated(CharacterOrder, body, "request"))
    await gateway.outbox.settle()
    if gateway.outbox.failure:
        raise between_owners() if gateway.peers else unavailable()
    return web.json_response({"ok": True, "name": name})


async def _order_world(gateway: Gateway, what: str, order: WorldOrder) -> str:
    await gateway.find(_OPERATOR, order.world)
    running = gateway.running_world(order.world)
    gateway.need_running(running)
    if what == "pause":
        running.pause()
    elif what == "resume":
        running.resume()
    elif order.text:
        running.announce(order.text)
    else:
        raise Refused("bad_request", "Give the text to announce.")
    return running.world.scenario.name


async def _order_report(gateway: Gateway, what: str, order: ReportOrder) -> str:
    """It needs no running world, since a study's reports are mostly read after theirs has ended."""
    await gateway.find(_OPERATOR, order.world)
    batch = gateway.outbox.common_batch()
    if what == "close_report":
        batch.put(tables.closed_reports, world=order.world, id=order.report)
    else:
        batch.delete(tables.closed_reports, order.world, order.report)
    return order.report


async def _order_character(gateway: Gateway, what: str, order: CharacterOrder) -> str:
    await gateway.find(_OPERATOR, order.world)
    running = gateway.running_world(order.world)
    login = running.logins.named(order.name)
    if login is None:
        raise Refused("unknown_reference", f"Nobody here is called {order.name[:40]!r}.")
    hashed = None
    if what == "password":
        if order.password is None or login.password_hash is None:
            raise Refused("bad_request", "Give a new password, for a player and not the cast.")
        hashed = await gateway.services.hashing(hash_password, order.password)
    gateway.need_running(running)
    if hashed:
        login.password_hash = hashed
        why: Ended = {
            "code": "password_reset",
            "message": running.world.catalogue.text("ended-password-reset"),
        }
        _sign_out(running, login, why)
    elif what == "kick":
        _sign_out(
            running,
            login,
            {"code": "kicked", "message": running.world.catalogue.text("ended-kicked")},
        )
        running.send_away(login.agent)
    elif what == "ban":
        login.banned = True
        _sign_out(
            running,
            login,
            {"code": "banned", "message": running.world.catalogue.text("ended-banned")},
        )
        running.banish(login.agent)
    else:
        login.banned = False
    running.logins.save(login)
    return login.name


def _sign_out(running: ServedWorld, login: Login, why: Ended) -> None:
    running.logins.revoke(login.tokens)
    running.close_session(login.agent, why)
