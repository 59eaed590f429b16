"""Socket.IO's packets and WebSocket's frames, as text and bytes."""

import re
import struct
from collections.abc import AsyncIterator
from typing import Any

import orjson
from aiohttp import StreamReader

from overheard_client.protocol.limits import MESSAGE_BYTES
from overheard_client.protocol.messages import Update
from overheard_client.protocol.refusals import Refused

NESTING = 32
# Stock clients drop the connection at a message of a few megabytes.
UPDATE_BYTES = 1_000_000

# An event on the default namespace: 2, or 5 and a count of binary parts; then the id to answer.
EVENT = re.compile(r"(?:2|(5)\d{1,10}-)(?:/,)?(\d{0,20})", re.ASCII)
_WHOLE_TEXT = 0x81


def _too_deep(value: object, room: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return room == 0 or any(_too_deep(part, room - 1) for part in inner)


def parse(text: str, head: re.Match[str]) -> list[Any]:
    """The event's name and its object."""
    if len(text) > MESSAGE_BYTES // 4 and len(text.encode(errors="replace")) > MESSAGE_BYTES:
        raise Refused("too_large", f"A message has at most {MESSAGE_BYTES} bytes.")
    try:
        parts = None if head[1] else orjson.loads(text[head.end() :])
    except orjson.JSONDecodeError:
        parts = None
    if not isinstance(parts, list) or len(parts) != 2:
        raise Refused("bad_request", "A request is one event with one JSON object.")
    if text.count("[") + text.count("{") > NESTING and _too_deep(parts[1], NESTING):
        raise Refused("bad_request", f"A request nests at most {NESTING} deep.")
    return parts


async def polled(body: StreamReader, most_bytes: int) -> AsyncIterator[str]:
    """The packets of a poll, as they arrive. Raises ValueError for one that is too long."""
    rest = bytearray()
    async for chunk in body.iter_chunked(4_096):
        *ends, beginning = chunk.split(b"\x1e")
        for end in ends:
            yield (rest + end).decode()
            rest.clear()
        rest += beginning
        if len(rest) > most_bytes:
            raise ValueError("too large")
    yield rest.decode()


def update_events(updates: list[Update]) -> list[bytes]:
    """As Engine.IO messages: one, unless that would be too long."""
    encoded = orjson.dumps(updates)
    if len(encoded) <= UPDATE_BYTES or len(updates) == 1:
        return [b'42["update",%b]' % encoded]
    # With room to spare, so that most parts are encoded only once more.
    each = max(len(updates) * UPDATE_BYTES * 3 // 4 // len(encoded), 1)
    parts = (updates[start : start + each] for start in range(0, len(updates), each))
    return [event for part in parts for event in update_events(part)]


def framed(messages: list[bytes]) -> bytes:
    """A text frame for each, as a server sends them (RFC 6455, section 5.2)."""
    parts: list[bytes] = []
    for message in messages:
        if (size := len(message)) < 126:
            parts += (struct.pack("!BB", _WHOLE_TEXT, size), message)
        elif size < 65_536:
            parts += (struct.pack("!BBH", _WHOLE_TEXT, 126, size), message)
        else:
            parts += (struct.pack("!BBQ", _WHOLE_TEXT, 127, size), message)
    return b"".join(parts)
