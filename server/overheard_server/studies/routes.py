"""A study over HTTP. Each request is answered with the participant's view, once that is on disk."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

import orjson
from aiohttp import web
from pydantic import Field, JsonValue

from overheard_client.protocol.actions import Part
from overheard_client.protocol.fields import Count
from overheard_client.protocol.refusals import Refused
from overheard_server.gateway.http import Handler, Site
from overheard_server.gateway.outbox import unavailable
from overheard_server.gateway.throttle import Rate, Throttle
from overheard_server.studies import views
from overheard_server.studies.director import Director
from overheard_server.studies.records import SURVEY, Participant
from overheard_server.studies.relay import Attempt, Relay
from overheard_server.world.rulebook import validated

ENTRIES = Rate(5, 500, "Too many people are arriving from your network. Try again in a moment.")
REQUESTS = Rate(10, 100, "That is too much at once. Try again in a moment.")
# A page that asks for news is kept waiting this long for some. Browsers slow a hidden tab's
# timers to one a minute, but not the handling of a reply.
POLL_SECONDS = 5

Short = Annotated[str, Field(max_length=1_000)]


class Request(Part):
    link: Short | None = None
    PROLIFIC_PID: Short | None = None
    STUDY_ID: Short = ""
    SESSION_ID: Short = ""
    agreed: bool = False
    quest: Short = SURVEY
    page: Count = 0
    question: Short = ""
    value: JsonValue = None
    # For `state`: the `stamp` of the view that the page has.
    stamp: Short | None = None
    # In place of the Authorization header.
    secret: Short = ""
    # For the operator's withdrawal: a participant's id, outside id or code.
    participant: Short = ""


_STEPS: dict[str, Callable[[Director, Participant, Request], None]] = {
    "state": lambda director, who, request: None,
    "consent": lambda director, who, request: director.consent(who, request.agreed),
    "ready": lambda director, who, request: director.ready(who),
    "answer": lambda director, who, r: director.answer(who, r.quest, r.question, r.value),
    "send": lambda director, who, request: director.finish_page(who, request.quest, request.page),
    "finish": lambda director, who, request: director.finish(who),
    "withdraw": lambda director, who, request: director.withdraw(who),
}


async def _read(request: web.Request) -> Request:
    try:
        return validated(Request, orjson.loads(await request.read() or b"{}"), "request")
    except orjson.JSONDecodeError:
        raise Refused("bad_request", "The body must be one JSON object.") from None


def _stamp(view: dict[str, Any]) -> str:
    """Differs when the page should show something else. It counts its own seconds down."""
    parts = (
        view.get("waiting"),
        view.get("rating", {}).get("quest"),
        view.get("play", {}).get("quests"),
    )
    return str((view["stage"], view.get("survey", {}).get("page"), *parts))


class Routes:
    """With a `relay`, each request gets to the server that holds its participant."""

    def __init__(
        self, director: Director, address: Callable[[web.Request], str], relay: Relay | None = None
    ) -> None:
        self._director, self._address, self._relay = director, address, relay
        # Addresses stay in this throttle's memory, and are never stored.
        self._entries, self._requests = Throttle(ENTRIES), Throttle(REQUESTS)

    def site(self) -> Site:
        posts: dict[str, Handler] = {f"study/{name}": partial(self._step, name) for name in _STEPS}
        posts["study/enter"] = self._enter
        if self._relay:
            posts = {name: partial(self._relay.to_any_page, post) for name, post in posts.items()}
        return Site("study.html", posts, {"withdraw": self._withdraw})

    async def progress(self, request: web.Request) -> web.Response:
        if self._relay:
            return await self._reply(await self._relay.progress(request))
        return await self._reply(views.for_operator(self._director))

    async def _withdraw(self, request: web.Request) -> web.Response:
        text = (await self._open(request)).participant
        id = (await self._relay.records() if self._relay else self._director).find(text).id

        async def here() -> web.Response:
            self._director.withdraw(self._director.held(id))
            return await self._reply({"ok": True, "participant": id})

        # By their id, since a second try would find their other names erased.
        return await self._at_holder(request, here, orjson.dumps({"participant": id}))

    async def _open(self, request: web.Request) -> Request:
        body = await _read(request)
        if not self._director.gateway.serving:
            raise unavailable()
        return body

    async def _at_holder(
        self, request: web.Request, here: Attempt, body: bytes | None = None
    ) -> web.Response:
        return await (self._relay.at_holder(request, here, body) if self._relay else here())

    async def _enter(self, request: web.Request) -> web.Response:
        body, director = await self._open(request), self._director
        if not (self._relay and self._relay.passed_on(request)):
            self._entries.take(self._address(request), asyncio.get_running_loop().time())

        async def here() -> web.Response:
            if (pid := body.PROLIFIC_PID) is not None:
                who = director.enter_from_prolific(pid, body.STUDY_ID, body.SESSION_ID)
            elif body.link is not None:
                who = director.enter_by_link(body.link)
            else:
                raise Refused("bad_request", "Open the study from the link that you were given.")
            return await self._reply({**self._view(who), "secret": director.secret(who)})

        return await self._at_holder(request, here)

    async def _step(self, name: str, request: web.Request) -> web.Response:
        body = await self._open(request)
        bearer = request.headers.get("Authorization", "").removeprefix("Bearer ")
        id = self._director.signer(body.secret or bearer)
        self._requests.take(id, asyncio.get_running_loop().time())
        return await self._at_holder(request, partial(self._take_step, name, id, body, request))

    async def _take_step(
        self, name: str, id: str, body: Request, request: web.Request
    ) -> web.Response:
        who = self._director.held(id)
        code = who.code
        _STEPS[name](self._director, who, body)
        view = self._view(who)
        for _ in range(2 * POLL_SECONDS if name == "state" else 0):
            if view["stamp"] != body.stamp or not self._director.gateway.serving:
                break
            await asyncio.sleep(0.5)
            if request.transport is None or not self._director.gateway.serving:
                raise unavailable()
            view = self._view(self._director.held(id))
        # The code goes with the rest, so this is their last sight of it.
        return await self._reply(view | ({"code": code} if name == "withdraw" and code else {}))

    def _view(self, who: Participant) -> dict[str, Any]:
        self._director.heard_from(who)
        view, peers = views.for_participant(self._director, who), self._director.gateway.peers
        servers = {"servers": peers.urls} if peers else {}
        return {"ok": True, **view, "stamp": _stamp(view), **servers}

    async def _reply(self, reply: dict[str, Any]) -> web.Response:
        body, outbox = orjson.dumps(reply), self._director.gateway.outbox
        await outbox.settle()
        if outbox.failure:
            raise unavailable()
        headers = {"Cache-Control": "no-store"}
        return web.Response(body=body, content_type="application/json", headers=headers)
