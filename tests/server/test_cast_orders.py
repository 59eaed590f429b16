"""What the operator's orders do to a running cast."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from overheard_bots import cast
from overheard_cli.operator_api import send_order
from overheard_client import connect
from overheard_lab.simulation.cast_parts import cast_parts
from tests.server.harness import serving, spare_port, town, until

pytestmark = pytest.mark.usefixtures("quiet")


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    monkeypatch.setattr(cast, "RETURN_SECONDS", 0.01)
    monkeypatch.setattr(cast, "BAN_CHECK_SECONDS", 0.01)


def two_bots():
    scenario = town()
    (tom,) = scenario.cast
    return scenario.model_copy(update={"cast": [tom, tom.model_copy(update={"name": "Meg"})]})


@asynccontextmanager
async def playing(server):
    async with connect(server.url) as client:
        parts = cast_parts(server.world.scenario, server.gateway.operator_key)
        task = asyncio.create_task(cast.run_cast(client, parts))
        try:
            yield task
        finally:
            task.cancel()
            await asyncio.wait([task])


async def order(server, what, name):
    await send_order(server.url, server.gateway.operator_key, what, {"name": name}, "name")


def online(server):
    return {server.world.name(id) for id in server.host.sessions}


async def test_a_kicked_bot_comes_back(tmp_path):
    async with serving(tmp_path, two_bots()) as server, playing(server):
        await until(lambda: online(server) == {"Old Tom", "Meg"})
        tom = server.world.index.cast_ids[0]
        seat = server.host.sessions[tom]
        await order(server, "kick", "Old Tom")
        await until(lambda: server.host.sessions.get(tom, seat) is not seat)


async def test_a_ban_keeps_one_bot_out_through_restarts_until_it_is_lifted(tmp_path):
    port = spare_port()
    first = serving(tmp_path, two_bots(), port=port)
    server = await first.__aenter__()
    async with playing(server):
        await until(lambda: online(server) == {"Old Tom", "Meg"})
        await order(server, "ban", "Old Tom")
        await first.__aexit__(None, None, None)
        async with serving(tmp_path, port=port) as server:
            await until(lambda: online(server) == {"Meg"})
    async with serving(tmp_path) as server, playing(server):
        await until(lambda: online(server) == {"Meg"})
        await order(server, "unban", "Old Tom")
        await until(lambda: online(server) == {"Old Tom", "Meg"})


async def test_a_cast_that_is_all_banned_stops(tmp_path):
    async with serving(tmp_path, two_bots()) as server, playing(server) as task:
        await until(lambda: online(server) == {"Old Tom", "Meg"})
        await order(server, "ban", "Old Tom")
        await order(server, "ban", "Meg")
        await asyncio.wait_for(task, 60)
