"""Cuts, restarts, refreshes, second logins and absence."""

import asyncio
import socket

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from overheard_client import Refused, connect, transports
from overheard_server.world.views.viewer import FACTS_IN_VIEW
from tests.server.harness import PASSWORD, serving, spare_port, town, until
from tests.server.market import market
from tests.server.raw import TRANSPORTS, dial

pytestmark = pytest.mark.usefixtures("quiet")


class Relay:
    """A stretch of network, which can be cut or lose the server's half."""

    def __init__(self, port):
        self._port, self._ends = port, []
        self.down = self.deaf = False

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._join, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        self.cut()

    async def _join(self, reader, writer):
        if self.down:
            return writer.transport.abort()
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        self._ends += [writer, far_writer]
        both = self._carry(reader, far_writer, False), self._carry(far_reader, writer, True)
        return await asyncio.gather(*both, return_exceptions=True)

    async def _carry(self, reader, writer, from_server):
        while data := await reader.read(65_536):
            if not (from_server and self.deaf):
                writer.write(data)
        writer.close()

    def cut(self):
        self.down, self.deaf = True, False
        for end in self._ends:
            end.transport.abort()


async def test_after_a_cut_the_client_misses_no_fact_and_doubles_no_action(server, line):
    bob = await line("Bob")
    async with Relay(server.port) as relay, connect(relay.url) as client:
        ann, heard = await client.join("Ann", PASSWORD), []
        ann.on("fact", lambda fact: heard.append(fact.id))
        known = {fact.id for fact in ann.facts}
        relay.deaf = True
        dropping = asyncio.create_task(ann.drop(gold=9))
        await until(lambda: server.world.agents[ann.id].gold == 91)
        relay.cut()
        rooms = [bob.view["room"]["exits"][0]["id"], bob.view["room"]["id"]]
        await (await bob.start(*(bob.action("move", to=room) for room in rooms * 350)))
        relay.down = False
        await dropping
        knowledge = server.world.knowledge
        missed = {knowledge.facts[number].id for number in knowledge.journal(ann.id)} - known
        assert len(missed) > 6 * FACTS_IN_VIEW
        assert await ann.until(lambda: len(heard) >= len(missed), 60)
        assert sorted(heard) == sorted(missed)
        assert ann.gold == server.world.agents[ann.id].gold == 91
    assert not bob.told("left")


async def test_clients_carry_on_through_restarts_under_load(tmp_path):
    port = spare_port()
    first = serving(tmp_path, port=port)
    async with market((await first.__aenter__()).url) as load:
        await load.run_for(50)
        await first.__aexit__(None, None, None)
        for _ in range(2):
            async with serving(tmp_path, port=port):
                await load.run_for(50)
        await until(lambda: not load.client.connected)
        assert load.audit(tmp_path).keys() >= load.witness.acknowledged


async def test_a_request_fails_once_the_clients_patience_is_over(server):
    async with Relay(server.port) as relay, connect(relay.url, patience=0) as client:
        ann = await client.join("Ann", PASSWORD)
        relay.cut()
        with pytest.raises(Refused) as refusal:
            await ann.drop(gold=1)
        assert refusal.value.code == "disconnected"
        relay.down = False
        await until(lambda: client.connected)
        await ann.drop(gold=2)
        assert ann.gold == 98


async def test_an_agent_signed_out_during_a_cut_ends_and_the_others_go_on(server):
    async with Relay(server.port) as relay, connect(relay.url) as client:
        ann, bob = [await client.join(name, PASSWORD) for name in ("Ann", "Bob")]
        relay.cut()
        server.host.logins.revoke(server.host.logins.named("Ann").tokens)
        relay.down = False
        await bob.drop(gold=1)
        assert (ann.ended.code, bob.gold) == ("bad_token", 99)


async def test_connecting_to_a_port_that_never_answers_fails(monkeypatch):
    monkeypatch.setattr(transports, "CONNECT_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        url = f"http://127.0.0.1:{mute.getsockname()[1]}"
        with pytest.raises(ConnectionError, match="No Overheard server answers"):
            async with connect(url):
                pass


async def test_what_json_cannot_carry_is_refused_and_the_client_goes_on(server):
    async with connect(server.url) as client:
        ann = await client.join("Ann", PASSWORD)
        for text in ("\ud800", object(), float("nan")):
            with pytest.raises(Refused) as refusal:
                await ann.say(text)
            assert refusal.value.code == "bad_request"
        await ann.say("Still here.")


@pytest.mark.parametrize("transport", TRANSPORTS)
async def test_on_a_refresh_the_player_stays_in_and_nobody_sees_them_leave(tmp_path, transport):
    async with serving(tmp_path, town(absence_seconds=0)) as server, dial(server.url) as bob:
        await bob.join("Bob")
        async with dial(server.url, transport) as old, dial(server.url, transport) as new:
            await old.join("Ann")
            await bob.look()
            step, seen = server.world.step, len(bob.updates)
            first = server.host.sessions[old.agent].connection
            await new.join(token=old.token)
            await old.send("41")
            await until(lambda: not first.open)
            assert len((await bob.look())["room"]["people"]) == 2
            assert (server.world.step, len(bob.updates)) == (step, seen)
            assert (await new.act("drop", gold=1))["ok"]


async def test_a_second_login_takes_over_and_the_first_is_told_why(server, line):
    async with connect(server.url) as client:
        first = await client.join("Ann", PASSWORD)
        second = await line("ANN")
        with pytest.raises(Refused, match="opened somewhere else"):
            await first.until(lambda: False, 60)
        assert (second.agent, first.ended.code) == (first.id, "taken_over")
        with pytest.raises(Refused) as refusal:
            await client.request("look", {"agent": first.id})
        assert refusal.value.code == "not_joined"
        assert (await second.act("drop", gold=1))["ok"]


async def test_a_dropped_connection_is_not_a_departure(server, line):
    bob, ann = await line("Bob"), await line("Ann")
    await ann.websocket.close()
    await until(lambda: ann.agent not in server.host.sessions)
    assert len((await bob.look())["room"]["people"]) == 2
    await line(token=ann.token)
    await bob.look()
    assert (len(bob.told("arrived")), bob.told("left")) == (1, [])


async def test_after_the_grace_period_a_character_leaves_and_later_resumes(tmp_path):
    async with serving(tmp_path, town(absence_seconds=0.05)) as server, dial(server.url) as bob:
        await bob.join("Bob")
        async with dial(server.url) as ann:
            await (await ann.join("Ann")).act("drop", gold=4)
        await until(lambda: bob.told("left") == [[ann.agent]])
        async with dial(server.url) as back:
            view = (await back.join(token=ann.token)).view
            assert (view["gold"], view["room"]["id"]) == (96, ann.view["room"]["id"])
            assert len((await bob.look())["room"]["people"]) == 2


async def test_those_who_do_not_come_back_after_a_restart_leave(tmp_path):
    async with serving(tmp_path, town(absence_seconds=0.3)) as server, dial(server.url) as ann:
        await ann.join("Ann")
        await server.gateway.close()
    async with serving(tmp_path) as server:
        assert server.world.agents[ann.agent].present
        await until(lambda: not server.world.agents[ann.agent].present)


async def test_the_clock_stands_still_while_the_server_is_down(tmp_path, monkeypatch):
    loop, skipped = asyncio.get_running_loop(), 0
    monkeypatch.setattr(loop, "time", lambda real=loop.time: real() + skipped)
    async with serving(tmp_path) as server:
        skipped += 10_000
        stopped_at = server.host.now()
    skipped += 1_000_000
    async with serving(tmp_path) as server:
        assert 10_000 <= stopped_at <= server.host.now() < 20_000


async def test_a_handshake_that_is_cut_short_leaves_no_connection_open(quiet):
    async def hang_up(request):
        await (socket := web.WebSocketResponse()).prepare(request)
        reached.set()
        await socket.receive()
        return socket

    app, reached = web.Application(), asyncio.Event()
    app.router.add_get("/socket.io/", hang_up)
    async with TestServer(app, host="127.0.0.1") as server:
        transport = transports.SocketTransport(str(server.make_url("")))
        opening = asyncio.create_task(transport.open(print, print))
        await reached.wait()
        await until(lambda: transport._responses)
        opening.cancel()
        await asyncio.wait([opening])
        assert [response.connection for response in transport._responses] == [None]
