"""`overheard load`, against a real server."""

import asyncio
import json
from collections import Counter

import pytest
from typer.testing import CliRunner

from overheard_cli.main import app
from overheard_lab.load import driving
from overheard_lab.load.crowd import agents_per_socket, crowd
from overheard_lab.load.driving import Tally, drive
from overheard_scenarios import parse_scenario, ring
from tests.server.harness import serving, spare_port, sql, until


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path, parse_scenario(ring(3), "ring")) as server:
        yield server


async def load(url, *arguments):
    command = ["load", "--url", url, *map(str, arguments)]
    return await asyncio.to_thread(CliRunner().invoke, app, command)


def logged(folder):
    return Counter(cause for (cause,) in sql(folder, "SELECT cause FROM log WHERE agent != ''"))


async def test_it_counts_what_the_store_holds_and_what_the_server_refused(server, tmp_path):
    refusals = Counter()
    server.host.on_refusal = lambda agent, code: refusals.update([code])
    async with crowd(server.url, agents_per_socket(30, 10, own_sockets=4)) as walkers:
        tally = await drive(walkers, 60, actions=600)
        assert len({seat.connection for seat in server.host.sessions.values()}) == 7
    assert tally.accepted == logged(tmp_path) and set(tally.accepted) == {"move", "pickup", "drop"}
    # Only a race for the same item can make a legal choice fail.
    assert tally.refused == refusals and set(refusals) <= {"not_here"}
    assert 600 <= tally.accepted.total() < 630
    assert len(tally.waits) == tally.accepted.total() + refusals.total()


async def test_the_command_reports_and_leaves_the_items_where_others_can_find_them(server):
    result = await load(server.url, "--agents", 6, "--per-socket", 4, "--actions", 100, "--json")
    report = json.loads(result.stdout)
    assert (report["sockets"], report["unanswered"], report["failure"]) == (2, 0, None)
    assert report["actions"] >= 100 and report["bytes_per_action"] > 200
    assert list(report["latency_ms"].values()) == sorted(report["latency_ms"].values())
    assert all(item.place in server.world.index.rooms for item in server.world.items.values())
    words = (await load(server.url, "--agents", 2, "--rate", 50, "--actions", 4)).stdout
    assert "each at 50 a second" in words and "from when due" in words


async def test_a_stall_is_charged_to_every_action_that_fell_due_in_it(server, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(driving, "monotonic", lambda: clock[0])
    async with crowd(server.url, [1]) as walkers:
        server.disk.hold()
        run = asyncio.create_task(drive(walkers, 10, rate=1, seed=31))
        await until(lambda: server.disk.holding)
        clock[0] = 10.0
        server.disk.release()
        tally = await run
    # Timed from sending, nine of the ten would have taken no time at all.
    assert [round(wait) for wait in tally.waits] == list(range(10, 0, -1))


async def test_a_server_that_stops_answering_ends_the_run(server, monkeypatch):
    monkeypatch.setattr(driving, "GRACE_SECONDS", 0)
    async with crowd(server.url, [2]) as walkers:
        server.disk.hold()
        report = (await drive(walkers, 0.05)).summary()
    assert (report["actions"], report["unanswered"], report["bytes_per_action"]) == (0, 2, None)


async def test_a_lost_connection_is_reported(server):
    async with crowd(server.url, [1]) as walkers:
        run = asyncio.create_task(drive(walkers, 60))
        await until(lambda: server.world.agents[walkers[0].id].acts)
        server.host.sessions[walkers[0].id].connection.drop()
        assert "dropped a connection" in (await run).failure


def test_a_percentile_is_a_wait_that_happened():
    tally = Tally(1.0, waits=[n / 1000 for n in range(1, 201)])
    expected = {"p50": 100, "p90": 180, "p99": 198, "p99.9": 200, "max": 200}
    assert tally.summary()["latency_ms"] == expected


async def test_mistakes_are_named(server):
    for url in (f"127.0.0.1:{spare_port()}", "http://[", "ftp://127.0.0.1"):
        assert "No Overheard server answers" in str((await load(url)).exception)
    assert "no such world" in str((await load(server.url, "--world", "nowhere")).exception)
    assert "--rate" in (await load(server.url, "--rate", "nan")).stderr
