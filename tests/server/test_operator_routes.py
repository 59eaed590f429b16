"""The operator's routes: their guard, and the process that answers them."""

import asyncio
from contextlib import asynccontextmanager

import aiohttp
import pytest

from overheard_server.operator.orders import ORDERS
from overheard_server.operator.query_routes import query_handlers
from overheard_server.operator.reader_process import QUERIES
from tests.server.harness import serving, sql
from tests.server.raw import dial
from tests.support.processes import overheard

pytestmark = pytest.mark.usefixtures("quiet")


@pytest.fixture
def readers(monkeypatch):
    """Each process that the server starts."""
    started, start = [], asyncio.create_subprocess_exec

    async def noting(*arguments, **options):
        started.append(await start(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(asyncio, "create_subprocess_exec", noting)
    return started


@asynccontextmanager
async def watched(folder):
    async with (
        query_handlers(folder, "millbrook", live=True) as queries,
        serving(folder, queries=queries) as server,
    ):
        yield server


async def get(server, route):
    headers = {"Authorization": f"Bearer {server.gateway.operator_key}"}
    async with aiohttp.request("GET", f"{server.url}/api/operator/{route}", headers=headers) as got:
        return await got.json()


async def test_every_route_refuses_a_wrong_or_missing_key(tmp_path, readers):
    routes = [("GET", name) for name in ("status", "playing", "servers", *QUERIES)] + [
        ("POST", name) for name in ORDERS
    ]
    async with watched(tmp_path) as server, aiohttp.ClientSession() as http:
        key = server.gateway.operator_key
        for method, name in routes:
            for given in (None, "Bearer ", f"Bearer {key[:-1]}", key):
                headers = {"Authorization": given} if given else {}
                address = f"{server.url}/api/operator/{name}"
                async with http.request(method, address, headers=headers, json={}) as got:
                    assert (got.status, (await got.json())["code"]) == (401, "not_allowed"), name
        assert not server.host.paused and not readers


async def test_a_report_stands_beside_what_was_really_said(tmp_path, readers):
    async with watched(tmp_path) as server, dial(server.url) as ann, dial(server.url) as bob:
        await ann.join("Ann")
        await bob.join("Bob")
        assert (await get(server, "status"))["online"] == [ann.agent, bob.agent]
        assert not readers
        for number in range(12):
            await bob.act("say", text=f"Line {number}")
        await ann.act("say", text="Not Bob's")
        await ann.ask("report", agent=ann.agent, target=bob.agent, quote="Invented")
        await bob.act("say", text="Afterwards")
        (report,) = (await get(server, "reports"))["rows"]
        assert (report["reporter"], report["target"], report["quote"]) == ("Ann", "Bob", "Invented")
        assert [line["text"] for line in report["speech"]] == [f"Line {n}" for n in range(2, 12)]
        await ann.ask("report", agent=ann.agent, target=bob.agent, quote=" line\n0")
        early, _ = (await get(server, "reports"))["rows"]
        assert [line["text"] for line in early["speech"] if line["quoted"]] == ["Line 0"]
        assert (await get(server, "town?step=soon"))["code"] == "bad_request"

        readers[0].kill()
        await readers[0].wait()
        assert (await get(server, "town"))["code"] == "unavailable"
        assert (await bob.act("drop", gold=1))["ok"]
        sql(tmp_path, "DELETE FROM texts")
        report, _ = (await get(server, "reports"))["rows"]
        assert {line["text"] for line in report["speech"]} == {"[erased]"}
    assert len(readers) == 2 and readers[1].returncode is not None


def test_replaying_a_folder_with_no_world_is_one_line(tmp_path):
    done = overheard("replay", tmp_path, "--port", 0, "--no-browser")
    assert done.returncode and done.stderr == f"There is no stored world in {tmp_path}.\n"
    assert not list(tmp_path.iterdir())
