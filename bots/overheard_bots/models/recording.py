"""A model's replies in JSON Lines, each under a hash of its prompt."""

import json
from collections import defaultdict, deque
from hashlib import sha256
from pathlib import Path

from pydantic import BaseModel, ValidationError

_MOST_BYTES = 200_000_000


class Exchange(BaseModel):
    """One prompt, with the `reply` or else the `failure` that all its tries came to."""

    prompt: str
    reply: str | None = None
    failure: str | None = None
    calls: int = 0
    tokens: int = 0


def prompt_hash(messages: object) -> str:
    return sha256(json.dumps(messages).encode()).hexdigest()[:24]


def append(path: Path, exchange: Exchange) -> None:
    with path.open("a", encoding="utf-8") as file:
        file.write(json.dumps(exchange.model_dump(exclude_none=True)) + "\n")


def read(path: Path) -> dict[str, deque[Exchange]]:
    """By prompt, in order. Raises ValueError, with the file and the line."""
    found: defaultdict[str, deque[Exchange]] = defaultdict(deque)
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise ValueError(f"{path}: a recording has at most {_MOST_BYTES // 1_000_000} MB")
        lines = path.read_text("utf-8-sig", errors="replace").split("\n")
    except OSError as error:
        raise ValueError(f"{path}: it cannot be read: {error.strerror}") from None
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                exchange = Exchange.model_validate(json.loads(line))
            except (ValidationError, ValueError, RecursionError):
                exchange = None
            if not exchange or (exchange.reply is None and not exchange.failure):
                raise ValueError(f"{path}:{number}: this is no recorded reply")
            found[exchange.prompt].append(exchange)
    return found
