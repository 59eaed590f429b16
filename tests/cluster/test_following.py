"""The Python client goes wherever its worlds do."""

import asyncio
import socket
from contextlib import AsyncExitStack

import aiohttp
import pytest

from overheard_client import Refused, connect, connection, servers
from overheard_client.servers import Servers
from overheard_client.transports import SocketTransport
from overheard_server.cluster.node import join_cluster
from overheard_server.gateway import http
from overheard_server.store.postgres import Database
from overheard_server.web_server import listen
from tests.cluster.servers import member_of
from tests.server.harness import PASSWORD, town, until
from tests.server.test_presence import Relay
from tests.support.postgres import sql


def drops(database_url):
    return sql(database_url, "SELECT count(*) FROM log WHERE cause = 'drop'")[0][0]


async def test_one_clients_worlds_live_apart_meet_and_part_again(start, database_url, quiet):
    one, two = await start(), await start(town("Aston"))
    refer = one.refer

    async def slowly(*what):
        """So that the way to Aston is told on the connection that Bob is playing on."""
        await until(lambda: one.gateway.running_world().sessions)
        one.refer = refer
        await refer(*what)

    one.refer = slowly
    async with connect(one.url) as client:
        ann, bob = await asyncio.gather(
            client.join("Ann", PASSWORD, world="aston"), client.join("Bob", PASSWORD)
        )
        for giver, world, heir in ((two, "aston", one), (one, "millbrook", two)):
            await giver.hand_over(world, heir.id)
            await asyncio.gather(ann.drop(gold=1), bob.drop(gold=2))
            assert heir.gateway.running_worlds[world].sessions
        assert (ann.gold, bob.gold, drops(database_url)) == (98, 96, 4) and client.connected


async def test_the_default_world_is_that_of_the_address_given_wherever_it_runs(start):
    one, two = await start(), await start(town("Aston"))
    await until(lambda: len(one.servers) == 2)

    async def default_at(server, after=None):
        async with connect(server.url) as client:
            if after:
                await client.join("Ann", PASSWORD, world=after)
            return (await client.about())["world"]

    assert await default_at(one, after="aston") == "millbrook"
    assert await default_at(two, after="millbrook") == "aston"
    await one.hand_over("millbrook", two.id)
    assert await default_at(one) == await default_at(one, after="aston") == "millbrook"


async def test_the_default_world_outlasts_the_server_whose_address_was_given(start, database_url):
    two = await start(town("Aston"))
    async with AsyncExitStack() as stay:
        one = await stay.enter_async_context(member_of(database_url))
        async with connect(one.url) as client:
            await client.join("Ann", PASSWORD, world="aston")
            await stay.aclose()
            bob = await client.join("Bob", PASSWORD)
            assert bob.id in two.gateway.running_world("millbrook").sessions


async def test_a_silent_owner_is_left_for_a_server_that_joined_later(
    start, stack, database_url, monkeypatch
):
    monkeypatch.setattr(http, "CLUSTER_HEARTBEAT", (0.5, 2))
    monkeypatch.setattr(connection, "LIST_SERVERS_SECONDS", 0.1)
    monkeypatch.setattr(servers, "CONNECT_SECONDS", 1)
    port = stack.enter_context(http.bind("127.0.0.1", 0))
    relay = await stack.enter_async_context(Relay(port.getsockname()[1]))
    async with AsyncExitStack() as stay:
        owner = await stay.enter_async_context(
            join_cluster(Database(database_url), f"{relay.url}/", lease_seconds=600)
        )
        owner.gateway.default = "millbrook"
        await owner.found(town())
        await stay.enter_async_context(listen(owner.gateway, port))
        await owner.start()
        client = await stack.enter_async_context(connect(relay.url))
        ann = await client.join("Ann", PASSWORD)
        heir = await start()
        await until(lambda: heir.url.rstrip("/") in client._servers.urls)

        # The action is stored, and from then on nothing is heard: not even a closing socket.
        relay.deaf = True
        dropping = asyncio.create_task(ann.drop(gold=9))
        await until(lambda: drops(database_url) == 1)
        await until(lambda: not client.connected)
        await asyncio.to_thread(owner.store.remove_server, owner.id)
        await asyncio.wait_for(dropping, 30)
    assert (ann.gold, drops(database_url)) == (
        91,
        1,
    ) and ann.id in heir.gateway.running_world().sessions


async def test_a_world_that_gets_no_owner_uses_up_the_clients_patience(start, database_url):
    server = await start()
    async with member_of(database_url, town("Aston")) as keeper:
        keeper.gateway.release("aston", {"code": "logged_out", "message": "Closed."})
        async with connect(server.url, patience=0.3) as client:
            with pytest.raises(Refused) as refusal:
                await client.join("Ann", PASSWORD, world="aston")
            assert refusal.value.code == "disconnected"
            assert (await client.join("Bob", PASSWORD)).gold == 100


async def test_a_client_that_is_not_to_follow_is_told_the_way(start):
    owner, other = await start(), await start()
    async with connect(other.url, follow=False) as client:
        with pytest.raises(Refused) as refusal:
            await client.join("Ann", PASSWORD)
    assert (refusal.value.code, refusal.value.url) == ("moved", owner.url)


def test_passwords_follow_only_to_web_addresses_and_never_down_from_https():
    listed = ["https://b.example/x/", "http://c.example", "file:///x", "https://[", 7, "https:"]
    known = Servers(SocketTransport("https://a.example"))
    known.learn({"ok": True, "servers": listed})
    assert known.urls == ["https://b.example/x", "https://a.example"]


async def test_a_client_cancelled_as_it_opens_or_closes_leaves_no_session(start, monkeypatch):
    server, sessions, make = await start(), [], aiohttp.ClientSession
    monkeypatch.setattr(
        aiohttp, "ClientSession", lambda **how: sessions.append(make(**how)) or sessions[-1]
    )

    async def visit(url, inside):
        async with connect(url):
            inside.set()

    with socket.create_server(("127.0.0.1", 0)) as mute:
        urls = server.url, f"http://127.0.0.1:{mute.getsockname()[1]}"
        for turns in range(8):
            inside = asyncio.Event()
            tasks = [asyncio.create_task(visit(url, inside)) for url in urls]
            await inside.wait()
            for _ in range(turns):
                await asyncio.sleep(0)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
    await until(lambda: all(session.closed for session in sessions), 10)
    assert len(sessions) == 16
