"""Which case a request means, and having it made if it is new."""

import asyncio
import hmac
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Awaitable, Callable
from time import monotonic

from overheard_client.protocol.cases import MOST_SEED, Case, Difficulty, StartCase
from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message
from overheard_scenarios import Scenario
from overheard_server.cases.case_store import CaseStore
from overheard_server.gateway.rate_limits import Rate, Throttle

# The server cannot import the bots, so it is handed the generator.
Generate = Callable[[int, Difficulty], Awaitable[Case]]
CASES_PER_HOUR = 30
_MOST_WAITING = 20
_DAILY: Difficulty = "medium"


class CaseSupply:
    """Whoever has a case's seed can work out its culprit, so a link has a code instead."""

    def __init__(
        self, store: CaseStore, house: Scenario, generate: Generate, per_hour: int = CASES_PER_HOUR
    ) -> None:
        self._store, self._generate = store, generate
        self._house = self._keyed(house.model_dump_json()).hex()
        self._allowance = Throttle(Rate(per_hour / 3600, per_hour, Message("case-many-cases")))
        self._making: dict[str, asyncio.Task[None]] = {}
        self._last_day = ""
        store.keep_pictures(house.art.files if house.art else {})

    async def code_for(self, request: StartCase, address: str, day: str) -> str:
        """That of a case which is now in the store."""
        if request.case is not None:
            if not self._store.case(request.case):
                raise Refused("unknown_reference", Message("case-unknown-case"))
            return request.case
        seed, difficulty = request.seed, request.difficulty
        if request.today:
            seed, difficulty = int.from_bytes(self._keyed(day)) % MOST_SEED, _DAILY
        elif seed is None:
            seed = secrets.randbelow(MOST_SEED)
        code = urlsafe_b64encode(self._keyed(f"{self._house} {seed} {difficulty}"))[:12].decode()
        if code not in self._making and not self._store.case(code):
            # If the day's could not be made, each further try counts like any other case.
            if not request.today or day == self._last_day:
                self._admit(address)
            self._last_day = day if request.today else self._last_day
            self._making[code] = asyncio.create_task(self._make(code, seed, difficulty))
        if making := self._making.get(code):
            # Others may be waiting for the same one.
            await asyncio.shield(making)
        return code

    def _admit(self, address: str) -> None:
        if len(self._making) >= _MOST_WAITING:
            raise Refused("too_fast", Message("case-busy"), 60)
        self._allowance.take(address, monotonic())

    async def _make(self, code: str, seed: int, difficulty: Difficulty) -> None:
        try:
            self._store.keep_case(code, await self._generate(seed, difficulty))
        finally:
            del self._making[code]

    def _keyed(self, text: str) -> bytes:
        return hmac.digest(self._store.key, text.encode(), "sha256")
