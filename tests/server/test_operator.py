"""`overheard admin`, against a live server."""

import asyncio

import aiohttp
import pytest

from overheard_cli.commands.admin import Order, admin
from overheard_cli.errors import Mistake
from tests.server.harness import PASSWORD, serving, spare_port
from tests.server.raw import dial
from tests.support.processes import overheard

pytestmark = pytest.mark.usefixtures("quiet")


async def order(server, what, name, **more):
    given = {"url": server.url, "key": server.gateway.operator_key, **more}
    await asyncio.to_thread(admin, Order(what), name, **given)


async def refusal(raw, **request):
    return (await raw.ask("join", **request)).get("code")


async def test_the_command_kicks_with_the_key_in_the_data_folder(server, line, tmp_path):
    bob, ann = await line("Bob"), await line("Zoë O'Hara")
    command = "admin", "kick", "ZOË O'HARA", "--url", server.url, "--data", tmp_path
    done = await asyncio.to_thread(overheard, *command)
    assert done.returncode == 0 and done.stdout.startswith("Zoë O'Hara has been sent out")
    assert (await ann.act("drop", gold=1))["code"] == "not_joined"
    assert ann.told("ended")[0]["code"] == "kicked"
    assert len((await bob.look())["room"]["people"]) == 1
    assert await refusal(ann, token=ann.token) == "bad_token"
    assert await refusal(ann, name="Zoë O'Hara", password=PASSWORD) is None


async def test_a_ban_lasts_through_a_restart_until_it_is_lifted(tmp_path):
    async with serving(tmp_path) as server, dial(server.url) as ann:
        await ann.join("Ann")
        await order(server, "ban", "Ann")
        assert await refusal(ann, token=ann.token) == "bad_token"
        assert ann.told("ended")[0]["code"] == "banned"
        assert not server.world.agents[ann.agent].present
    async with serving(tmp_path) as server, dial(server.url) as raw:
        assert await refusal(raw, name="Ann", password=PASSWORD) == "banned"
        await order(server, "unban", "Ann", url=f"127.0.0.1:{server.port}")
        assert (await raw.join("Ann")).agent == ann.agent


async def test_a_new_password_ends_the_old_one_and_its_tokens(tmp_path):
    async with serving(tmp_path) as server, dial(server.url) as ann:
        await ann.join("Ann")
        await order(server, "password", "Ann", password="a new one")
        assert await refusal(ann, token=ann.token) == "bad_token"
        assert ann.told("ended")[0]["code"] == "password_reset"
    async with serving(tmp_path) as server, dial(server.url) as raw:
        assert await refusal(raw, name="Ann", password=PASSWORD) == "wrong_password"
        assert (await raw.join("Ann", password="a new one")).agent == ann.agent


async def test_where_no_world_is_the_default_an_order_asks_for_one(server):
    world, server.gateway.default = server.gateway.default, ""
    with pytest.raises(Mistake, match="Name a running one with --world"):
        await order(server, "pause", None)
    await order(server, "pause", None, world=world)


async def test_mistaken_orders_are_explained_and_change_nothing(server, line):
    ann = await line("Ann")
    for what, name, more, complaint in [
        ("ban", "Ann", {"key": "a guess"}, "not this server's operator key"),
        ("ban", "Ann", {"key": ann.token}, "not this server's operator key"),
        ("ban", "Ann", {"world": "nowhere"}, "no such world"),
        ("ban", "Ann", {"url": f"{server.url}/elsewhere"}, "No Overheard server"),
        ("ban", "Ann", {"url": f"http://127.0.0.1:{spare_port()}"}, "No Overheard server"),
        ("kick", "Nobody", {}, "Nobody here is called"),
        ("password", "Old Tom", {"password": "mine now"}, "not the cast"),
        ("password", "Ann", {"password": ""}, "password is wrong"),
    ]:
        with pytest.raises(Mistake, match=complaint):
            await order(server, what, name, **more)
    assert (await ann.act("drop", gold=1))["ok"]


async def test_malformed_orders_are_refused(server):
    address = f"{server.url}/api/operator/ban"
    key = {"Authorization": f"Bearer {server.gateway.operator_key}"}
    cases = [(b'{"name":"Old Tom"}', {}, 401), (b" " * 100_000, key, 413)]
    cases += [(body, key, 400) for body in (b"", b"null", b"\xff", b'{"name":3}', b"[" * 9_999)]
    for body, headers, status in cases:
        async with aiohttp.request("POST", address, data=body, headers=headers) as response:
            assert response.status == status
