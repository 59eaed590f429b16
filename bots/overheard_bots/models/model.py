"""A model that chooses from lists, within caps, and on the record."""

import asyncio
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Self

from overheard_bots.models import prompts, recording
from overheard_bots.models.endpoint import Endpoint, RequestFailed
from overheard_bots.models.prompts import Choice as Choice
from overheard_client import in_real_time
from overheard_client.controls import Turn

_LONGEST_WAIT = 60
# Few tokenisers get fewer bytes than this into a token.
_BYTES_A_TOKEN = 2
# Each with the argument that it sets.
_VARIABLES: dict[str, tuple[str, type]] = {
    "OVERHEARD_MODEL_URL": ("url", str),
    "OVERHEARD_MODEL": ("name", str),
    "OVERHEARD_MODEL_KEY": ("key", str),
    "OVERHEARD_MODEL_CALLS": ("max_calls", int),
    "OVERHEARD_MODEL_TOKENS": ("max_tokens", int),
    "OVERHEARD_MODEL_TIMEOUT": ("timeout", float),
    "OVERHEARD_MODEL_RECORD": ("record", Path),
    "OVERHEARD_MODEL_REPLAY": ("replay", Path),
}


class ModelUnavailable(Exception):
    """A cap is reached, every try failed, or a replay has no such prompt."""


@dataclass
class Usage:
    """Every try is a call. One with no stated cost is charged the most that it could be."""

    calls: int = 0
    tokens: int = 0


class Model:
    """With `replay`, it needs no `url` or `key`, and sends nothing. Raises ValueError."""

    def __init__(
        self,
        url: str = "",
        name: str = "default",
        key: str = "",
        *,
        max_calls: int = 500,
        max_tokens: int = 500_000,
        reply_tokens: int = 1_000,
        timeout: float = 60,
        retries: int = 3,
        record: str | Path | None = None,
        replay: str | Path | None = None,
    ) -> None:
        if not (url or replay):
            raise ValueError("no model is named; set OVERHEARD_MODEL_URL and OVERHEARD_MODEL")
        if not (replay or find_spec("openai")):
            raise ValueError(
                'a model needs the extra. In Overheard\'s folder, run: pip install ".[agents]"'
            )
        self._endpoint = None if replay else Endpoint(url, name, key)
        self._replies = recording.read(Path(replay)) if replay else {}
        self.name, self.record = name, Path(record) if record else None
        self.usage, self._caps = Usage(), Usage(max_calls, max_tokens)
        self._reply_tokens, self._timeout, self._retries = reply_tokens, timeout, retries
        self._takes_schema = True

    @classmethod
    def from_environment(cls, given: Mapping[str, Any] = {}, /, **defaults: Any) -> Self:
        """The variables replace the `defaults`, and what is `given` replaces them."""
        for variable, (argument, kind) in _VARIABLES.items():
            if value := os.environ.get(variable, "").strip():
                try:
                    defaults[argument] = kind(value)
                except ValueError:
                    raise ValueError(f"{variable} must be a plain number") from None
        return cls(**{**defaults, **given})

    async def choose(self, turn: Turn) -> Choice:
        """Raises ModelUnavailable. A reply that names no entry is a choice of None."""
        exchange = recording.Exchange(prompt=recording.prompt_hash(prompts.messages(turn)))
        if self._endpoint:
            await in_real_time(self._ask(self._endpoint, turn, exchange))
        elif recorded := self._replies.get(exchange.prompt):
            exchange = recorded.popleft()
            self.usage.calls += exchange.calls
            self.usage.tokens += exchange.tokens
        else:
            raise ModelUnavailable("the recording has no reply to this prompt")
        if self.record:
            try:
                recording.append(self.record, exchange)
            except OSError as error:
                raise ModelUnavailable(
                    f"{self.record} cannot be written: {error.strerror}"
                ) from None
        if exchange.reply is None:
            raise ModelUnavailable(exchange.failure)
        return prompts.choice_in(exchange.reply)

    async def _ask(self, endpoint: Endpoint, turn: Turn, exchange: recording.Exchange) -> None:
        retries = 0
        while True:
            request = self._request(turn)
            most = (
                len(json.dumps(request, ensure_ascii=False).encode()) // _BYTES_A_TOKEN
                + self._reply_tokens
            )
            if cap := self._cap_reached(most):
                exchange.failure = cap
                return
            # Charged beforehand, since other bots may ask meanwhile.
            self._charge(exchange, 1, most)
            try:
                exchange.reply, tokens = await endpoint.complete(self._timeout, **request)
            except RequestFailed as failure:
                if failure.status:
                    self._charge(exchange, 0, -most)
                if failure.status in (400, 422) and self._takes_schema:
                    self._takes_schema = False
                    continue
                if not failure.is_passing or retries == self._retries:
                    exchange.failure = f"{endpoint.url} failed: {failure.cause}"
                    return
                wait = 2**retries / 2 if failure.wait is None else failure.wait
                await asyncio.sleep(min(wait, _LONGEST_WAIT))
                retries += 1
            else:
                self._charge(exchange, 0, max(tokens, 0) - most if tokens else 0)
                return

    def _request(self, turn: Turn) -> dict[str, Any]:
        """A server that refuses the first form is given the older, plainer one from then on."""
        request: dict[str, Any] = {"messages": prompts.messages(turn)}
        if not self._takes_schema:
            return request | {"max_tokens": self._reply_tokens}
        shape = {"type": "json_schema", "json_schema": prompts.schema(turn)}
        return request | {"max_completion_tokens": self._reply_tokens, "response_format": shape}

    def _cap_reached(self, tokens: int) -> str | None:
        if self.usage.calls >= self._caps.calls:
            return f"its cap of {self._caps.calls:,} calls is reached"
        if self.usage.tokens + tokens > self._caps.tokens:
            return f"a further call could pass its cap of {self._caps.tokens:,} tokens"
        return None

    def _charge(self, exchange: recording.Exchange, calls: int, tokens: int) -> None:
        for account in (self.usage, exchange):
            account.calls += calls
            account.tokens += tokens
