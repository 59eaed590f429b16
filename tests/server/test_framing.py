"""Our packets and frames against the encoders and decoders of the libraries."""

import asyncio
from unittest.mock import Mock

import engineio.packet
import engineio.payload
import pytest
from aiohttp import WSMsgType
from aiohttp.http import WebSocketWriter
from hypothesis import example, given, settings
from hypothesis import strategies as st
from socketio import packet as sio

from overheard_client.protocol.limits import MESSAGE_BYTES
from overheard_client.protocol.refusals import Refused
from overheard_server.gateway import framing

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=50)
# Characters that mean something in a packet's head, in JSON or in a poll, among all the others.
texts = st.text(st.sampled_from('0245-/,[]"\\\x1e') | st.characters(codec="utf-8"), max_size=8)
numbers = st.integers(-(2**53), 2**53) | st.floats(allow_nan=False, allow_infinity=False)
values = st.recursive(
    st.none() | st.booleans() | numbers | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=6,
)
ids = st.integers(0, 10**20 - 1)


def their_encoding(kind, data, id=None, namespace=None):
    encoded = sio.Packet(kind, data, namespace, id).encode()
    text = encoded[0] if isinstance(encoded, list) else encoded
    return engineio.packet.Packet(engineio.packet.MESSAGE, text).encode()


def their_decoding(packet):
    outer = engineio.packet.Packet(encoded_packet=packet.decode())
    assert (outer.packet_type, outer.data) == (4, framing.message_text(packet))
    inner = sio.Packet(encoded_packet=outer.data)
    return inner.packet_type, inner.id, inner.data


@seeded
@given(st.none() | ids, texts, values)
def test_each_reads_the_others_requests(id, name, data):
    event = framing.split_event(their_encoding(sio.EVENT, [name, data], id))
    assert event.id == id
    assert framing.read_request(event) == [name, data]
    if id is not None:
        ours = framing.request_packet(id, name, data)
        assert their_decoding(ours) == (sio.EVENT, id, [name, data])


@seeded
@given(ids, values)
def test_each_reads_the_others_replies(id, reply):
    assert their_decoding(framing.reply_packet(id, reply)) == (sio.ACK, id, [reply])
    theirs = their_encoding(sio.ACK, [reply], id)
    assert framing.read_reply(theirs.encode()) == (id, reply)
    assert framing.split_event(theirs) is None and not framing.read_event(theirs.encode())


@seeded
@given(st.lists(st.dictionaries(texts, values, max_size=2), min_size=1), st.integers(1, 200))
def test_each_reads_the_others_updates_however_they_are_split(updates, most_bytes):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(framing, "UPDATE_BYTES", most_bytes)
        packets = framing.update_packets(updates)
    received = []
    for packet in packets:
        kind, id, (name, part) = their_decoding(packet)
        assert (kind, id, name) == (sio.EVENT, None, "update")
        assert len(part) == 1 or len(packet) <= most_bytes
        received += part
    assert received == updates
    theirs = their_encoding(sio.EVENT, ["update", updates]).encode()
    assert framing.read_event(theirs) == ("update", updates)
    assert framing.read_reply(theirs) is None


def test_the_other_packets_are_the_librarys_and_are_not_events():
    ping, pong = (engineio.packet.Packet(k) for k in (engineio.packet.PING, engineio.packet.PONG))
    theirs = [ping.encode(), pong.encode(), their_encoding(sio.CONNECT, None)]
    assert theirs == [it.decode() for it in (framing.PING, framing.PONG, framing.CONNECT)]
    assert not any(map(framing.split_event, [*theirs, their_encoding(sio.DISCONNECT, None)]))


def test_binary_parts_and_other_namespaces_are_refused():
    binary = framing.split_event(their_encoding(sio.EVENT, ["act", {"a": b"\0"}], 7))
    assert (binary.id, framing.read_request(binary).code) == (7, "bad_request")
    other = framing.split_event(their_encoding(sio.EVENT, ["act", {}], 7, "/other"))
    assert framing.read_request(other).code == "bad_request"


@seeded
@given(st.sampled_from(["", "4", "42", "45"]), texts)
def test_no_text_makes_the_reader_raise(head, rest):
    if event := framing.split_event(head + rest):
        assert isinstance(framing.read_request(event), list | Refused)


def test_the_limit_on_a_message_counts_bytes():
    text = "é" * ((MESSAGE_BYTES - len('2["a",""]')) // 2)
    assert framing.read_request(framing.split_event(f'42["a","{text}"]')) == ["a", text]
    assert framing.read_request(framing.split_event(f'42["a","{text}é"]')).code == "too_large"


@seeded
@given(st.lists(st.integers(0, 300) | st.integers(65_000, 66_000), max_size=4))
@example([0, 125, 126, 65_535, 65_536])
def test_frames_are_those_that_aiohttp_writes(sizes):
    packets, written = [b"x" * size for size in sizes], []

    async def write():
        transport = Mock(write=written.append, is_closing=lambda: False)
        writer = WebSocketWriter(Mock(_paused=False), transport)
        for packet in packets:
            await writer.send_frame(packet, WSMsgType.TEXT)

    asyncio.run(write())
    assert framing.websocket_frames(packets) == b"".join(written)


@seeded
@given(st.lists(values, min_size=1, max_size=20), st.integers(1, 40))
def test_a_post_is_read_whole_however_it_arrives(requests, chunk_bytes):
    messages = [sio.Packet(sio.EVENT, ["act", data]).encode() for data in requests]
    sent = [engineio.packet.Packet(engineio.packet.MESSAGE, f"{text}é") for text in messages]
    posted = engineio.payload.Payload(sent).encode().encode()

    async def chunks(size):
        for start in range(0, len(posted), chunk_bytes):
            yield posted[start : start + chunk_bytes]

    async def read():
        body = Mock(iter_chunked=chunks)
        return [packet async for packet in framing.posted_packets(body, MESSAGE_BYTES)]

    assert asyncio.run(read()) == [packet.encode() for packet in sent]
