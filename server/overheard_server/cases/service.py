"""Answers detectives' requests, whether they come over HTTP or from this process."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from datetime import UTC, datetime
from time import monotonic
from weakref import WeakValueDictionary

from overheard_client.protocol import cases as c
from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message, catalogue_for
from overheard_scenarios import Scenario
from overheard_server.cases.case_store import CaseStore
from overheard_server.cases.game import Game, Progress
from overheard_server.cases.supply import CASES_PER_HOUR, CaseSupply, Generate
from overheard_server.gateway.rate_limits import Rate, Throttle
from overheard_server.world.rulebook import validated
from overheard_server.world.views import art

REQUESTS: dict[str, type[c.StartCase | c.JoinCase | c.Seated]] = {
    "start": c.StartCase,
    "join": c.JoinCase,
    "look": c.LookAtCase,
    "ask": c.AskSuspect,
    "search_room": c.SearchRoom,
    "search_suspect": c.SearchSuspect,
    "pin": c.PinClues,
    "clear": c.ClearSuspect,
    "accuse": c.AccuseSuspect,
}
# Shorter than a proxy's usual patience.
_WAIT_SECONDS = 25
# Of one address, which may be a whole classroom's.
_REQUESTS = Rate(50, 500, Message("case-many-requests"))
_GAMES = Rate(1 / 10, 200, Message("case-many-requests"))


def utc_today() -> str:
    return datetime.now(UTC).date().isoformat()


class CaseService:
    """With no limit on `cases_per_hour`, there is none on games or requests either."""

    def __init__(
        self,
        store: CaseStore,
        house: Scenario,
        generate: Generate,
        cases_per_hour: int = CASES_PER_HOUR,
        today: Callable[[], str] = utc_today,
    ) -> None:
        self.store, self._house, self._today = store, house, today
        self.catalogue = catalogue_for(house.language, house.own_messages())
        self.supply = CaseSupply(store, house, generate, cases_per_hour)
        rates = (it if cases_per_hour else Rate(0, 0, "") for it in (_REQUESTS, _GAMES))
        self._requests, self._games = map(Throttle, rates)
        # By game. An event lasts as long as somebody waits for it.
        self._changes = WeakValueDictionary[str, asyncio.Event]()

    def lobby(self) -> c.CaseLobby:
        house = self._house
        return {
            "ok": True,
            "house": house.name,
            "description": house.description,
            "today": self._today(),
            "art": art.spec(house.art) if house.art else None,
        }

    async def answer(self, name: str, fields: object, address: str = "") -> c.CaseReply:
        """`name` is one of `REQUESTS`. Raises Refused."""
        try:
            self._requests.take(address, monotonic())
            match request := validated(REQUESTS[name], fields, "request"):
                case c.StartCase():
                    return self._seat(await self._new_game(request, address), request.name)
                case c.JoinCase():
                    return self._seat(self._game(request.game), request.name)
                case _:
                    return await self._continue(request)
        except Refused as refusal:
            raise refusal.worded_by(self.catalogue) from None

    def end_waits(self) -> None:
        """Answers every `look` that is waiting, so that none holds up a server that is stopping."""
        for id in list(self._changes):
            self._wake(id)

    async def _new_game(self, request: c.StartCase, address: str) -> Game:
        self._games.take(address, monotonic())
        day = self._today()
        code = await self.supply.code_for(request, address, day)
        case = self.store.case(code)
        assert case
        is_daily = request.today and request.case is None
        return Game(case, Progress(secrets.token_urlsafe(9), code, day if is_daily else None))

    def _game(self, id: str) -> Game:
        if not (game := self.store.game(id)):
            raise Refused("unknown_reference", Message("case-unknown-game"))
        return game

    def _seat(self, game: Game, name: str | None) -> c.CaseReply:
        seat, token = game.seat(name), secrets.token_urlsafe(18)
        self._keep(game.progress, token)
        return {"ok": True, "token": token, "seat": seat, "view": game.view()}

    async def _continue(self, request: c.Seated) -> c.CaseReply:
        if not (seated := self.store.seat(request.token)):
            raise Refused("bad_token", Message("case-unknown-game"))
        id, seat = seated
        game = self._game(id)
        if isinstance(request, c.LookAtCase) and request.after == game.progress.version:
            with suppress(TimeoutError):
                change = self._changes.setdefault(id, asyncio.Event())
                await asyncio.wait_for(change.wait(), _WAIT_SECONDS)
            game = self._game(id)
        before = deepcopy(game.progress)
        _carry_out(game, request)
        if game.progress != before:
            self._keep(game.progress)
        return {"ok": True, "token": request.token, "seat": seat, "view": game.view()}

    def _keep(self, progress: Progress, new_token: str | None = None) -> None:
        progress.version += 1
        self.store.keep_game(progress, new_token)
        self._wake(progress.game)

    def _wake(self, game: str) -> None:
        if change := self._changes.pop(game, None):
            change.set()


def _carry_out(game: Game, request: c.Seated) -> None:
    match request:
        case c.AskSuspect():
            game.find(c.question_id(request.suspect, request.time))
        case c.SearchRoom():
            game.find(c.search_id("room", request.room))
        case c.SearchSuspect():
            game.find(c.search_id("person", request.suspect))
        case c.PinClues():
            game.pin(request.clues, request.pinned)
        case c.ClearSuspect():
            game.clear(request.suspect, request.cleared)
        case c.AccuseSuspect():
            game.accuse(request.suspect, request.evidence)
