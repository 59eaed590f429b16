"""A study over HTTP. Each request is answered with the participant's view, once that is on disk."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from ipaddress import ip_network
from typing import Annotated, Any

import orjson
from aiohttp import web
from pydantic import Field, JsonValue

from overheard_client.protocol.actions import Part
from overheard_client.protocol.fields import Count
from overheard_client.protocol.refusals import Refused
from overheard_server.gateway.http import ExtraRoutes, json_body
from overheard_server.gateway.listener import Handler
from overheard_server.gateway.rate_limits import Rate, Throttle
from overheard_server.runtime.outbox import unavailable
from overheard_server.studies import arrivals, prolific, views
from overheard_server.studies.arrivals import Arrival
from overheard_server.studies.forwarding import Attempt, Forwarder
from overheard_server.studies.front_page import front_page
from overheard_server.studies.records import SURVEY, Participant
from overheard_server.studies.refusals import StudyRefusal
from overheard_server.studies.runner import StudyRunner
from overheard_server.world.rulebook import validated
from overheard_server.world.views import art

ENTRIES = Rate(5, 500, "Too many people are arriving from your network. Try again in a moment.")
# Nothing else vouches for a Prolific link that is not signed, so one person could make up many.
UNSIGNED = Rate(1 / 600, 10, "Too many people have joined this study from your network.")
REQUESTS = Rate(10, 100, "That is too much at once. Try again in a moment.")
# A page that asks for news is kept waiting this long for some. Browsers slow a hidden tab's
# timers to one a minute, but not the handling of a reply.
POLL_SECONDS = 5

Short = Annotated[str, Field(max_length=1_000)]
Long = Annotated[str, Field(max_length=8_000)]


class Request(Part):
    link: Short | None = None
    PROLIFIC_PID: Short | None = None
    STUDY_ID: Short = ""
    SESSION_ID: Short = ""
    # A random secret that the browser keeps, for a link with no SESSION_ID.
    browser: Short = ""
    prolific_token: Long = ""
    # In place of all those: the `ticket` that they were exchanged for.
    ticket: Long = ""
    agreed: bool = False
    quest: Short = SURVEY
    page: Count = 0
    question: Short = ""
    value: JsonValue = None
    # When the answer was given, by the `clock` of the page's view.
    at: Annotated[float, Field(ge=0, le=1e12)] | None = None
    # For `state`: the `stamp` of the view that the page has.
    stamp: Short | None = None
    # In place of the Authorization header.
    secret: Long = ""
    # For the operator's withdrawal: a participant's id, outside id or code.
    participant: Short = ""


_REQUESTS = ("state", "consent", "ready", "answer", "send", "finish", "withdraw")


def _stamp(view: dict[str, Any]) -> str:
    """Differs when the page should show something else. It counts its own seconds down."""
    parts = (
        view.get("waiting"),
        view.get("rating", {}).get("quest"),
        view.get("play", {}).get("quests"),
        view.get("play", {}).get("connected"),
        view.get("play", {}).get("paused"),
    )
    return str((view["stage"], view["ending"], view.get("survey", {}).get("page"), *parts))


def _is_public(address: str) -> bool:
    try:
        return ip_network(address, strict=False).is_global
    except ValueError:
        return False


class StudyRoutes:
    """With a `forwarder`, each request gets to the server that holds its participant.

    A page's secret is its ticket until consent, and then its participant's id, signed.
    """

    def __init__(
        self,
        runner: StudyRunner,
        address: Callable[[web.Request], str],
        forwarder: Forwarder | None = None,
        tokens: prolific.Tokens | None = None,
    ) -> None:
        self._runner, self._address, self._forwarder = runner, address, forwarder
        self._tokens = tokens or prolific.Tokens()
        # Addresses stay in these throttles' memory, and are never stored.
        self._entries, self._unsigned = Throttle(ENTRIES), Throttle(UNSIGNED)
        self._requests = Throttle(REQUESTS)
        self._catalogue = runner.stored.plan.catalogue

    def extra_routes(self) -> ExtraRoutes:
        posts: dict[str, Handler] = {"study/enter": self._enter}
        posts |= {f"study/{name}": partial(self._handle, name) for name in _REQUESTS}
        posts = {name: partial(self._in_its_language, post) for name, post in posts.items()}
        if self._forwarder:
            posts = {name: partial(self._forwarder.with_cors, post) for name, post in posts.items()}
        page = partial(front_page, self._catalogue)
        return ExtraRoutes(page, posts, {"withdraw": self._withdraw}, self._catalogue)

    async def _in_its_language(self, post: Handler, request: web.Request) -> web.StreamResponse:
        try:
            return await post(request)
        except StudyRefusal as refusal:
            raise refusal.worded(self._catalogue) from None

    async def progress(self, request: web.Request) -> web.Response:
        if self._forwarder:
            return await self._reply(await self._forwarder.progress(request))
        return await self._reply(views.for_operator(self._runner))

    async def _withdraw(self, request: web.Request) -> web.Response:
        text = (await self._open(request)).participant
        id = (await self._forwarder.records() if self._forwarder else self._runner).find(text).id

        async def here() -> web.Response:
            self._runner.withdraw(self._runner.held(id))
            return await self._reply({"ok": True, "participant": id})

        # By their id, since a second try would find their other names erased.
        return await self._at_holder(request, here, orjson.dumps({"participant": id}))

    async def _open(self, request: web.Request) -> Request:
        body = validated(Request, await json_body(request), "request")
        if not self._runner.gateway.serving:
            raise unavailable()
        return body

    async def _at_holder(
        self, request: web.Request, here: Attempt, body: bytes | None = None
    ) -> web.Response:
        return await (self._forwarder.at_holder(request, here, body) if self._forwarder else here())

    def _came_directly(self, request: web.Request) -> bool:
        return not (self._forwarder and self._forwarder.passed_on(request))

    async def _enter(self, request: web.Request) -> web.Response:
        try:
            body, runner = await self._open(request), self._runner
        except Refused as refusal:
            # The page shows this, and it sends nothing here but the parts of a link.
            garbled = refusal.code == "bad_request"
            raise StudyRefusal(refusal.code, "study-use-link") if garbled else refusal from None
        if self._came_directly(request):
            self._entries.take(self._address(request), asyncio.get_running_loop().time())
        arrival = await self._arrival(body, request)
        ticket = arrivals.ticket(runner.stored.key, arrival)

        async def here() -> web.Response:
            runner.enter(arrival)
            # The page keeps it in its link, since a token soon expires and a bare id is not enough.
            kept = {"ticket": ticket} if arrival.workspace_id or arrival.has_made_session else {}
            return await self._reply(self._view(arrival) | kept)

        return await self._at_holder(request, here, orjson.dumps({"ticket": ticket}))

    async def _arrival(self, body: Request, request: web.Request) -> Arrival:
        runner, arrival = self._runner, None
        kept = arrivals.from_ticket(runner.stored.key, body.ticket)
        if kept and (body.PROLIFIC_PID or kept.outside_id).strip().lower() == kept.outside_id:
            return kept
        if body.PROLIFIC_PID is not None:
            arrival = arrivals.from_prolific(body.PROLIFIC_PID, body.STUDY_ID, body.SESSION_ID)
        elif body.link is not None:
            arrival = arrivals.from_link(runner.gateway.operator_key, body.link)
        if body.prolific_token and runner.study.entry != "links":
            host = request.headers.get("Origin", request.host)
            try:
                arrival = await self._tokens.verified(body.prolific_token, host, arrival)
            except prolific.BadToken as fault:
                if arrival is None:
                    raise StudyRefusal("not_allowed", str(fault)) from None
                # Somebody who has consented comes back by their SESSION_ID, token or no token.
                arrival = replace(arrival, fault=str(fault))
        if arrival is None:
            raise StudyRefusal("bad_request", "study-use-link")
        browser = body.browser or runner.gateway.services.new_token()
        arrival = arrivals.with_session(runner.stored.key, arrival, browser)
        return replace(arrival, opened=runner.wall())

    async def _handle(self, name: str, request: web.Request) -> web.Response:
        body, now = await self._open(request), asyncio.get_running_loop().time()
        secret = body.secret or request.headers.get("Authorization", "").removeprefix("Bearer ")
        who = arrivals.from_ticket(self._runner.stored.key, secret) or self._runner.signer(secret)
        self._requests.take(who.key if isinstance(who, Arrival) else who, now)
        if name == "consent" and isinstance(who, Arrival) and self._came_directly(request):
            self._limit_unsigned(who, self._address(request), now)
        return await self._at_holder(request, partial(self._handle_here, name, who, body, request))

    def _limit_unsigned(self, arrival: Arrival, address: str, now: float) -> None:
        """An address that is not public is a proxy's, or the researcher's own network."""
        if not arrival.by_link and not arrival.workspace_id and _is_public(address):
            try:
                self._unsigned.take(address, now)
            except Refused:
                # The page would try "too_fast" again and again.
                raise StudyRefusal("not_allowed", "study-network-joined") from None

    async def _handle_here(
        self, name: str, who: Arrival | str, body: Request, request: web.Request
    ) -> web.Response:
        runner, kept = self._runner, True
        if isinstance(who, str) and name in ("consent", "withdraw"):
            # Either may erase their identity, and the reply goes by it.
            who = runner.arrival_of(runner.held(who)) or who
        known = runner.recognise(who) if isinstance(who, Arrival) else runner.held(who)
        if name == "consent" and isinstance(who, Arrival):
            runner.consent(who, body.agreed)
        elif isinstance(known, Participant):
            kept = self._act(name, known, body)
        view = self._view(who)
        for _ in range(2 * POLL_SECONDS if name == "state" else 0):
            if view["stamp"] != body.stamp or not runner.gateway.serving:
                break
            await asyncio.sleep(0.5)
            if request.transport is None or not runner.gateway.serving:
                raise unavailable()
            view = self._view(who)
        return await self._reply(view if kept else view | {"superseded": True})

    def _act(self, name: str, who: Participant, body: Request) -> bool:
        """False for an answer that a newer one has superseded."""
        match name:
            case "answer":
                return self._runner.answer(who, body.quest, body.question, body.value, body.at)
            case "ready":
                self._runner.ready(who)
            case "send":
                self._runner.finish_page(who, body.quest, body.page)
            case "finish":
                self._runner.finish(who)
            case "withdraw":
                self._runner.withdraw(who)
        return True

    def _view(self, who: Arrival | str) -> dict[str, Any]:
        """For an arrival, or the participant with this id."""
        runner, peers = self._runner, self._runner.gateway.peers
        known = runner.recognise(who) if isinstance(who, Arrival) else runner.held(who)
        if isinstance(known, Participant):
            runner.heard_from(known)
            view = views.for_participant(runner, known)
        else:
            assert isinstance(who, Arrival)
            view = views.for_outsider(runner, who, known)
        if isinstance(known, Participant) and known.ending != "declined":
            view["secret"] = runner.secret(known)
        elif isinstance(who, Arrival):
            view["secret"] = arrivals.ticket(runner.stored.key, who)
        servers = {"servers": peers.urls} if peers else {}
        looks = art.shared_spec(runner.stored.plan.towns.values())
        return {"ok": True, **view, "stamp": _stamp(view), "art": looks, **servers}

    async def _reply(self, reply: dict[str, Any]) -> web.Response:
        body, outbox = orjson.dumps(reply), self._runner.gateway.outbox
        await outbox.settle()
        if outbox.failure:
            raise unavailable()
        headers = {"Cache-Control": "no-store"}
        return web.Response(body=body, content_type="application/json", headers=headers)
