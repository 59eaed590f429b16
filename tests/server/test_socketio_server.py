"""Clients that stall, flood or idle, and the libraries' internals that stop them."""

import asyncio
import inspect
import json
import socket

import aiohttp
import engineio
import pytest
import socketio
from engineio.async_drivers.aiohttp import WebSocket
from engineio.async_socket import AsyncSocket

from overheard_client import connect
from overheard_server.gateway import client_socket, framing, http, listener, socketio_server
from tests.server.harness import PASSWORD, health, serving, until
from tests.server.raw import TRANSPORTS, dial

pytestmark = pytest.mark.usefixtures("quiet")


@pytest.fixture(autouse=True)
def socket_servers(monkeypatch):
    """Each SocketIOServer that a server of this test has made."""
    made = []
    monkeypatch.setattr(
        http,
        "SocketIOServer",
        lambda *given: made.append(socketio_server.SocketIOServer(*given)) or made[-1],
    )
    return made


def forgotten(socket_server):
    return not (socket_server._clients or socket_server.eio.sockets or socket_server.environ)


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (socketio.AsyncServer._handle_eio_connect, "self eio_sid environ"),
        (socketio.AsyncServer._handle_eio_message, "self eio_sid data"),
        (socketio.AsyncServer._handle_eio_disconnect, "self eio_sid reason"),
        (engineio.AsyncServer._cors_headers, "self environ"),
        (AsyncSocket.close, "self wait abort reason"),
        (AsyncSocket.receive, "self pkt"),
        (WebSocket.__init__, "self handler server"),
        (WebSocket.send, "self message"),
        (WebSocket.wait, "self"),
    ],
)
def test_the_internals_keep_their_signatures(function, parameters):
    assert list(inspect.signature(function).parameters) == parameters.split()


@pytest.mark.parametrize("transport", TRANSPORTS)
async def test_the_internals_keep_their_meaning(socket_servers, line, transport):
    raw, (ours,) = await line("Ann", transport), socket_servers
    assert ours.eio.handlers == {
        "connect": ours._handle_eio_connect,
        "message": ours._handle_eio_message,
        "disconnect": ours._handle_eio_disconnect,
    }
    # Messages are handled in order, and waiting in the handler stops the reading.
    assert ours.eio.async_handlers is False
    ((eio_sid, server_end),) = ours._clients.items()
    assert server_end.socket is ours.eio.sockets[eio_sid]
    assert (
        isinstance(server_end.socket.queue, client_socket.PacketQueue)
        and server_end.socket.queue.size == 0
    )
    assert server_end.socket.upgraded is (transport == "websocket")
    # Only the library's own use of our websocket class sets this.
    assert (server_end.transport is not None) is (transport == "websocket")
    assert server_end.socket.queue.unsent == 0
    assert server_end.connection.address == "127.0.0.1"
    await raw.send("41")
    await until(lambda: raw.closed.is_set() and forgotten(ours))


async def test_a_stock_client_upgrades_from_polling_and_plays(socket_servers, server):
    client, updates = socketio.AsyncClient(handle_sigint=False, reconnection=False), []
    client.on("update", updates.extend)
    await client.connect(server.url)
    joined = await client.call("join", {"name": "Ann", "password": PASSWORD})
    drop = {"agent": joined["agent"], "id": "1", "action": {"type": "drop", "gold": 3}}
    assert await client.call("act", drop) == {"ok": True}
    assert (client.transport(), updates[0]["gold"]) == ("websocket", 97)
    (server_end,) = socket_servers[0]._clients.values()
    assert server_end.upgrade.transport
    await client.disconnect()
    await until(lambda: not server.host.sessions)


async def test_a_stock_client_that_polls_is_not_dropped_for_a_burst(server):
    client = socketio.AsyncClient(handle_sigint=False, reconnection=False)
    await client.connect(server.url, transports=["polling"])
    agent = (await client.call("join", {"name": "Ann", "password": PASSWORD}))["agent"]
    # More packets than it reads from one poll, and more bytes than one frame may have.
    note = {"type": "remember", "key": "k", "value": "李" * 8_000}
    acts = ({"agent": agent, "id": str(n), "action": note} for n in range(30))
    server.disk.hold()
    replies = asyncio.gather(*(client.call("act", act, timeout=20) for act in acts))
    await until(lambda: server.world.agents[agent].acts == 30)
    server.disk.release()
    assert await replies == [{"ok": True}] * 30
    await client.disconnect()


@pytest.mark.parametrize("transport", TRANSPORTS)
async def test_a_session_that_has_ended_leaves_no_heartbeat_waiting(
    socket_servers, line, transport
):
    ann = await line("Ann", transport)
    (server_end,) = socket_servers[0]._clients.values()
    await ann.send("41")
    await until(server_end.heartbeat.cancelled)


async def test_a_websockets_own_ping_is_answered(server):
    address = f"{server.url}/socket.io/?EIO=4&transport=websocket"
    async with aiohttp.ClientSession() as http, http.ws_connect(address, autoping=False) as socket:
        await socket.receive()
        await socket.ping(b"hello")
        assert (await socket.receive())[:2] == (aiohttp.WSMsgType.PONG, b"hello")


async def test_what_was_queued_for_a_poll_is_not_overtaken_after_the_upgrade(
    socket_servers, server, line
):
    ann, bob = await line("Ann", "polling"), await line("Bob")
    server_end = await stop_reading(ann, socket_servers[0])
    async with ann._http.ws_connect(ann.address.replace("polling", "websocket")) as websocket:
        await websocket.send_str("2probe")
        assert await websocket.receive_str() == "3probe"
        for _ in range(3):
            await bob.act("emote", emote="nod")
        assert server_end.socket.queue.unsent
        # The upgrade and the next commit meet in one turn of the loop, or in a few.
        await websocket.send_str("5")
        await (await bob.start(*(bob.action("emote", emote="bow") for _ in range(3))))
        await bob.act("emote", emote="wave")
        heard = []
        while "wave" not in heard:
            if (packet := await websocket.receive_str()).startswith("42"):
                updates = json.loads(packet[2:])[1]
                heard += [it["emote"] for update in updates for it in update.get("heard", ())]
    assert heard == ["nod"] * 3 + ["bow"] * 3 + ["wave"]


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
async def test_frames_of_every_length_are_read_by_a_stock_client(socket_servers, line, size):
    ann = await line("Ann")
    ann.reader.cancel()
    await asyncio.wait([ann.reader])
    (server_end,) = socket_servers[0]._clients.values()
    server_end.transport.write(framing.websocket_frames([b"x" * size, "é".encode()]))
    assert [await ann.websocket.receive_str() for _ in range(2)] == ["x" * size, "é"]


async def test_websockets_are_not_compressed(line):
    assert (await line()).websocket.compress == 0


async def stop_reading(raw, socket_server):
    """Returns the server's end. Small buffers save filling the system's own."""
    server_end = next(
        p for p in socket_server._clients.values() if raw.agent in p.connection.agents
    )
    raw.reader.cancel()
    if raw.websocket:
        raw.websocket._conn.transport.pause_reading()
        sending = server_end.upgrade.transport.get_extra_info("socket")
        sending.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4_096)
    return server_end


@pytest.mark.parametrize("transport", TRANSPORTS)
async def test_a_client_that_stops_reading_is_cut_off_while_others_play(
    socket_servers, server, line, transport, monkeypatch
):
    monkeypatch.setattr(client_socket, "BACKLOG_BYTES", 100_000)
    stalled, bob = await line("Ann", transport), await line("Bob")
    server_end, said, most = await stop_reading(stalled, socket_servers[0]), 0, 0
    while stalled.agent in server.host.sessions:
        most = max(most, server_end.backlog)
        await (await bob.start(*(bob.action("say", text="李" * 280) for _ in range(20))))
        said += 20
        assert len(bob.told("heard")) == said < 20_000
    assert 100_000 < most <= 100_000 + client_socket.BACKLOG_BYTES_PER_AGENT
    await until(lambda: len(socket_servers[0].eio.sockets) == 1)
    assert server_end.upgrade is None or server_end.upgrade.transport is None
    assert (await line(token=stalled.token)).view["name"] == "Ann"


async def test_many_who_stop_reading_share_one_allowance(socket_servers, server, line, monkeypatch):
    monkeypatch.setattr(client_socket, "ALL_BACKLOG_BYTES", 300_000)
    stalled = [await stop_reading(await line(f"Guest {n}"), socket_servers[0]) for n in range(4)]
    bob = await line("Bob")
    while len(server.host.sessions) > 1:
        await (await bob.start(*(bob.action("say", text="李" * 280) for _ in range(20))))
        assert (
            sum(server_end.backlog for server_end in stalled if server_end.connection.open)
            <= 300_000
        )
    assert list(server.host.sessions) == [bob.agent]


@pytest.mark.parametrize("packet", ["5", "40"])
async def test_the_librarys_own_answers_count_towards_the_backlog(
    socket_servers, line, packet, monkeypatch
):
    raw = await line("Ann", "polling")
    monkeypatch.setattr(client_socket, "BACKLOG_BYTES", 0)
    await stop_reading(raw, socket_servers[0])
    for _ in range(3):
        await raw.send(*[packet] * 600)
    await until(lambda: forgotten(socket_servers[0]))
    assert await raw.send(packet) == 400


@pytest.mark.parametrize("transport", TRANSPORTS)
async def test_a_flood_is_not_read_faster_than_it_is_answered(
    socket_servers, server, line, transport, monkeypatch
):
    monkeypatch.setattr(client_socket, "UNANSWERED", 50)
    flooder, bob = await line("Ann", transport), await line("Bob")
    step = server.world.step
    server.disk.hold()
    nods = [flooder.action("emote", emote="nod") for _ in range(1_000)]
    flood = asyncio.create_task(flooder.start(*nods))
    await until(lambda: server.world.step >= step + 50)
    dropped = await bob.start(bob.action("drop", gold=1))
    await until(lambda: server.world.agents[bob.agent].gold == 99)
    assert await health(server.url) == 200
    assert server.world.step == step + 51
    server.disk.release()
    assert await dropped == [{"ok": True}]
    assert await (await flood) == [{"ok": True}] * 1_000


@pytest.mark.parametrize("transport", TRANSPORTS)
async def test_others_get_their_turn_in_the_middle_of_a_flood(server, line, transport):
    flooder, bob = await line("Ann", transport), await line("Bob")
    nods = [flooder.action("remember", key="k", value="v") for _ in range(1_000)]
    flood, ann = asyncio.create_task(flooder.start(*nods)), server.world.agents[flooder.agent]
    await until(lambda: ann.acts)
    dropped = await bob.start(bob.action("drop", gold=1))
    await until(lambda: server.world.agents[bob.agent].gold == 99)
    assert ann.acts < 1_000
    await asyncio.gather(dropped, await flood)


async def test_a_big_batch_of_updates_is_split(server, line, monkeypatch):
    monkeypatch.setattr(framing, "UPDATE_BYTES", 20_000)
    ann = await line("Ann")
    server.disk.hold()
    replies = await ann.start(
        *(ann.action("remember", key="k", value="v" * 999) for _ in range(99))
    )
    await until(lambda: server.world.agents[ann.agent].acts == 99)
    server.disk.release()
    await replies
    assert [update["seq"] for update in ann.updates] == list(range(1, 100))
    assert 10_000 < ann.longest < 20_020


@pytest.mark.parametrize("transport", TRANSPORTS)
async def test_a_connection_that_never_joins_is_dropped(
    socket_servers, line, transport, monkeypatch
):
    ann = await line("Ann", transport)
    monkeypatch.setattr(socketio_server, "JOIN_SECONDS", 0.05)
    (eio_sid,) = socket_servers[0]._clients
    socket_servers[0]._clients[eio_sid].deadline.cancel()
    socket_servers[0]._drop_if_unused(eio_sid)
    idle = await line(transport=transport)
    await until(lambda: idle.closed.is_set() and list(socket_servers[0].eio.sockets) == [eio_sid])
    # Its time must not run out between the logout and the reply.
    socket_servers[0]._clients[eio_sid].deadline.cancel()
    assert (await ann.ask("logout", agent=ann.agent))["ok"]
    socket_servers[0]._drop_if_unused(eio_sid, first=True)
    await until(lambda: ann.closed.is_set() and forgotten(socket_servers[0]))


async def test_a_connection_that_never_says_anything_is_dropped(tmp_path, monkeypatch):
    monkeypatch.setattr(listener, "IDLE_SECONDS", 0.05)
    async with serving(tmp_path) as server:
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        assert await asyncio.wait_for(reader.read(), 60) == b""
        writer.close()


async def test_a_missed_heartbeat_frees_the_seat_and_the_connection(socket_servers, server, line):
    server_end = await stop_reading(await line("Ann"), socket_servers[0])
    server_end.socket.last_ping = 1
    await server_end.socket.check_ping_timeout()
    await until(lambda: server_end.upgrade.transport is None)
    assert not server.host.sessions


async def test_a_page_from_elsewhere_is_refused_and_the_log_names_the_setting(tmp_path, caplog):
    listed = ["https://Study.example/town/", "lab.example:443"]
    async with serving(tmp_path, origins=listed) as server:
        for transport in TRANSPORTS:
            for origin in (server.url, "https://study.example", "https://lab.example"):
                async with dial(server.url, transport, headers={"Origin": origin}) as raw:
                    await raw.join("Ann")
            with pytest.raises(aiohttp.ClientResponseError, match="400"):
                async with dial(server.url, transport, headers={"Origin": "https://else.example"}):
                    pass
    assert caplog.text.count("--origin https://else.example") == 1


async def test_a_listed_origin_can_read_the_answers_to_its_polls(tmp_path):
    origin = "https://study.example"
    async with (
        serving(tmp_path, origins=[origin]) as server,
        dial(server.url, "polling") as raw,
        aiohttp.request("POST", raw.address, data="3", headers={"Origin": origin}) as answer,
    ):
        assert answer.headers["Access-Control-Allow-Origin"] == origin


async def test_stopping_closes_every_connection_in_a_way_that_invites_it_back(
    socket_servers, tmp_path
):
    running = serving(tmp_path)
    server = await running.__aenter__()
    async with dial(server.url) as a, dial(server.url, "polling") as b, connect(server.url) as c:
        await asyncio.gather(a.join("Ann"), b.join("Bob"), c.join("Cy", PASSWORD))
        await running.__aexit__(None, None, None)
        await until(lambda: a.closed.is_set() and b.closed.is_set() and not c.connected)
        assert forgotten(socket_servers[0])
