"""Socket.IO packets and WebSocket frames. All that is framed by hand is here.

Packets are decoded by the library. Frames are made by hand, so that all of a commit's
go to a client in one write: benchmarks/framing.py measures what that saves.
"""

import struct
from collections.abc import AsyncIterator, Callable
from types import SimpleNamespace
from typing import Any, NamedTuple

import orjson
from aiohttp import StreamReader
from socketio.packet import ACK, BINARY_EVENT, EVENT, Packet

from overheard_client.protocol import compact
from overheard_client.protocol.limits import MESSAGE_BYTES
from overheard_client.protocol.messages import Update
from overheard_client.protocol.refusals import Refused
from overheard_server.world.views.compact import with_repeats_numbered

NESTING = 32
# Stock clients drop the connection at a message of a few megabytes.
UPDATE_BYTES = 1_000_000
PING, PONG, CONNECT = b"2", b"3", b"40"

# Engine.IO's type for a packet that holds one of Socket.IO's.
_MESSAGE = "4"
_POLL_SEPARATOR = b"\x1e"
_WHOLE_TEXT_FRAME = 0x81

# A request's name and its object, or else the refusal to answer it with.
Parsed = list[Any] | Refused


class _Packet(Packet):  # type: ignore[misc]
    """It leaves `data` unparsed, so that a request which is too large or bad can be answered."""

    uses_binary_events = False
    json = SimpleNamespace(loads=str)


class Event(NamedTuple):
    """A client's event, with its JSON unparsed. `id` is None if it wants no reply."""

    id: int | None
    json: str
    size: int


def split_event(packet: str) -> Event | None:
    """None for any other packet. No request has binary parts, so such an event is left empty."""
    if len(packet) < 2 or packet[0] != _MESSAGE:
        return None
    try:
        head = _Packet(encoded_packet=packet[1:])
    except ValueError:
        return None
    if head.packet_type not in (EVENT, BINARY_EVENT):
        return None
    size = len(packet.encode(errors="replace")) - len(_MESSAGE)
    json = head.data or ""
    # The library would read an id in any script's digits.
    if head.namespace not in (None, "/") or not packet.removesuffix(json).isascii():
        return Event(None, "", size)
    return Event(head.id, json if head.packet_type == EVENT else "", size)


def read_request(event: Event) -> Parsed:
    if event.size > MESSAGE_BYTES:
        return Refused("too_large", f"A message has at most {MESSAGE_BYTES} bytes.")
    try:
        parts = orjson.loads(event.json)
    except orjson.JSONDecodeError:
        parts = None
    if not isinstance(parts, list) or len(parts) != 2:
        return Refused("bad_request", "A request is one event with one JSON object.")
    if event.json.count("[") + event.json.count("{") > NESTING and _too_deep(parts[1], NESTING):
        return Refused("bad_request", f"A request nests at most {NESTING} deep.")
    return parts


def _too_deep(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_too_deep(part, levels - 1) for part in inner)


async def posted_packets(body: StreamReader, most_bytes: int) -> AsyncIterator[str]:
    """What a polling client posts, as it arrives. Raises ValueError for a packet that is too long.

    The library's reader silently drops a post of over 16 packets, and the end of a slow one.
    """
    rest = bytearray()
    async for chunk in body.iter_chunked(4_096):
        *ends, beginning = chunk.split(_POLL_SEPARATOR)
        for end in ends:
            yield (rest + end).decode()
            rest.clear()
        rest += beginning
        if len(rest) > most_bytes:
            raise ValueError("too large")
    yield rest.decode()


def _encode(kind: int, data: list[Any], id: int | None = None) -> bytes:
    return b"4%d%b%b" % (kind, b"" if id is None else b"%d" % id, orjson.dumps(data))


def reply_packet(id: int, reply: object) -> bytes:
    return _encode(ACK, [reply], id)


def update_packets(updates: list[Update]) -> list[bytes]:
    return _packets(updates, lambda some: _encode(EVENT, ["update", some]))


def compact_packets(entries: list[Any], has_repeats: bool) -> list[bytes]:
    """Only a connection with several agents can be sent a part twice."""

    def encode(some: list[Any]) -> bytes:
        return _encode(EVENT, [compact.EVENT, with_repeats_numbered(some) if has_repeats else some])

    return _packets(entries, encode)


def _packets(updates: list[Any], encode: Callable[[list[Any]], bytes]) -> list[bytes]:
    """One packet, unless that would be too long."""
    encoded = encode(updates)
    if len(encoded) <= UPDATE_BYTES or len(updates) == 1:
        return [encoded]
    # With room to spare, so that most parts are encoded only once more.
    each = max(len(updates) * UPDATE_BYTES * 3 // 4 // len(encoded), 1)
    parts = (updates[start : start + each] for start in range(0, len(updates), each))
    return [packet for part in parts for packet in _packets(part, encode)]


def message_text(packet: bytes) -> str:
    """A packet without its Engine.IO type, which the library adds to what it is given to send."""
    return packet[1:].decode()


def websocket_frames(packets: list[bytes]) -> bytes:
    """A text frame for each, as a server sends them (RFC 6455, section 5.2)."""
    parts: list[bytes] = []
    for packet in packets:
        if (size := len(packet)) < 126:
            parts += (struct.pack("!BB", _WHOLE_TEXT_FRAME, size), packet)
        elif size < 65_536:
            parts += (struct.pack("!BBH", _WHOLE_TEXT_FRAME, 126, size), packet)
        else:
            parts += (struct.pack("!BBQ", _WHOLE_TEXT_FRAME, 127, size), packet)
    return b"".join(parts)


# The client's end, for the load driver.


def request_packet(id: int, event: str, data: object) -> bytes:
    return _encode(EVENT, [event, data], id)


def read_event(packet: bytes) -> tuple[str, Any] | None:
    """Its name and what it carries. None for any other packet."""
    return tuple(orjson.loads(packet[2:])) if packet.startswith(b"42[") else None


def read_reply(packet: bytes) -> tuple[int, Any] | None:
    """The request's id and its reply. None for any other packet."""
    head = _Packet(encoded_packet=message_text(packet))
    return (head.id, orjson.loads(head.data)[0]) if head.packet_type == ACK else None
