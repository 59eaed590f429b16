"""`play`, `serve`, `bots` and `backup`, as processes."""

import asyncio
import signal
import socket

import pytest

from overheard_cli.serving import operator_line
from overheard_client import connect
from overheard_server.errors import SetupError
from overheard_server.store.folder import Store
from tests.server.harness import (
    PASSWORD,
    TOWN,
    health,
    serving,
    snapshot_step,
    spare_port,
    sql,
    until,
)
from tests.server.market import market, read_back
from tests.server.raw import dial
from tests.support.processes import Running, overheard, play, serve

FULL_DISK = "CREATE TRIGGER f BEFORE INSERT ON log BEGIN SELECT RAISE(FAIL, 'disk is full'); END"


async def started(process):
    return await asyncio.to_thread(lambda: process.url)


async def test_a_signal_stops_everything_and_the_next_start_continues(tmp_path):
    clocks = []
    for how, scenario in ((signal.SIGINT, TOWN), (signal.SIGTERM, None)):
        with play(tmp_path, scenario) as process:
            async with connect(await started(process)) as client:
                ann = await client.join("Ann", PASSWORD)
                clocks.append(ann.now)
                await ann.drop(gold=10)
                await until(lambda: sql(tmp_path, "SELECT 1 FROM log WHERE cause = 'return'"))
            # This also waits for the cast's process, which shares the output.
            assert await asyncio.to_thread(process.stop, how) == 0
        assert ("Millbrook continues" in process.output) == (scenario is None)
        assert process.lines[-1] == f"Stopped. The world is kept in {tmp_path}.\n"
        assert "Traceback" not in process.output
        assert (tmp_path / "operator.key").read_text().strip() not in process.output
        ((stopped_at, step),) = sql(tmp_path, "SELECT clock, step FROM worlds")
        clocks.append(stopped_at)
        assert snapshot_step(tmp_path) == step
    assert ann.gold == 80
    assert clocks == sorted(clocks)


async def test_the_cast_does_not_outlive_a_killed_server(tmp_path):
    with play(tmp_path, TOWN) as process:
        await started(process)
        await until(lambda: sql(tmp_path, "SELECT 1 FROM log WHERE cause = 'return'"))
        assert process.stop(signal.SIGKILL) == -signal.SIGKILL


def test_a_terminal_is_shown_the_operators_key(monkeypatch):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    assert operator_line("http://here/", "secret", None).endswith("http://here/operator#key=secret")


async def test_a_full_disk_ends_the_command_so_that_a_supervisor_can_restart_it(tmp_path):
    with serve(tmp_path, TOWN) as process:
        async with dial(await started(process)) as ann:
            await ann.join("Ann")
            sql(tmp_path, FULL_DISK)
            assert (await ann.act("drop", gold=1))["code"] == "unavailable"
            assert await asyncio.to_thread(process.process.wait, 60) == 1
    assert "Stopped after a failure (disk is full)" in process.output


def one_line(done):
    assert done.returncode == 1 and done.stdout == ""
    (line,) = done.stderr.splitlines()
    return line


def try_to_play(data, port):
    where = "--data", data, "--host", "127.0.0.1", "--port", port
    return one_line(overheard("play", TOWN, *where, "--no-browser"))


def test_a_busy_port_gets_one_line_and_no_folder(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert try_to_play(tmp_path / "data", port).startswith(f"Port {port} is busy")
    assert not (tmp_path / "data").exists()


def test_an_unwritable_folder_gets_one_line(tmp_path):
    # Permissions would not stop root, but a file in the way stops anybody.
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "data"
    assert try_to_play(folder, 0).startswith(f"Cannot write to the folder {folder}")
    with pytest.raises(SetupError, match="it is a file"):
        Store(tmp_path / "file")


def test_a_folder_that_another_process_serves_gets_one_line(server, tmp_path):
    assert try_to_play(tmp_path, 0) == f"Another Overheard server is using {tmp_path}."


async def test_bots_join_with_the_key_alone_and_come_back_after_a_restart(tmp_path):
    port = spare_port()
    first = serving(tmp_path / "data", port=port)
    server = await first.__aenter__()
    key = {"OVERHEARD_OPERATOR_KEY": server.gateway.operator_key}
    (tom,) = server.world.index.cast_ids
    with Running("bots", TOWN, "--url", server.url, env=key, cwd=tmp_path) as bots:
        try:
            await until(lambda: tom in server.host.sessions)
        finally:
            await first.__aexit__(None, None, None)
        async with serving(tmp_path / "data", port=port) as server:
            await until(lambda: tom in server.host.sessions)
            assert await asyncio.to_thread(bots.stop) == 0
    assert "Traceback" not in bots.output


async def test_a_backup_of_a_live_world_under_load_serves(tmp_path):
    live, copy = tmp_path / "live", tmp_path / "new" / "copy"
    async with serving(live) as server, market(server.url) as load:
        await load.run_for(50)
        before = set(load.witness.acknowledged), set(load.witness.facts)
        done = await asyncio.to_thread(overheard, "backup", live, "--out", copy)
        assert done.returncode == 0, done.stderr
        await load.run_for(50)
    assert len(read_back(live)[2]) > len(read_back(copy)[2])
    load.witness.acknowledged, load.witness.facts = before
    load.audit(copy)
    async with serving(copy) as restored, connect(restored.url) as client:
        assert await health(restored.url) == 200
        assert restored.gateway.operator_key == server.gateway.operator_key
        seller = await client.join(token=load.pairs[0][0].token)
        await seller.say("Back in business.")
