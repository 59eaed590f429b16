"""kill -9 under load. OVERHEARD_KILLS sets how many, and OVERHEARD_KILL_SEED which."""

import asyncio
import os
import resource
import signal
import sys
from random import Random

import pytest

from tests.server.harness import TOWN, health, serving, spare_port, until
from tests.server.market import market
from tests.support.processes import serve

KILLS = int(os.environ.get("OVERHEARD_KILLS", 3))
SEED = int(os.environ.get("OVERHEARD_KILL_SEED", 1))
DOOMED = (sys.executable, "-m", "tests.server.doomed_server")

pytestmark = pytest.mark.usefixtures("tiny_cache")


async def start(folder, port, fate):
    process = serve(folder, TOWN, port=port, command=DOOMED, env={"FATE": fate})
    try:
        await asyncio.to_thread(lambda: process.url)
    except BaseException:
        process.stop(signal.SIGKILL)
        raise
    return process


async def crash(folder, fates, rng):
    """Start and kill a server for each fate, under the same clients, and audit it each time."""
    port, unanswered = spare_port(), 0
    process = await start(folder, port, fates[0])
    try:
        async with market(process.url) as load:
            for number, fate in enumerate(fates):
                if number:
                    process = await start(folder, port, fate)
                if "snapshot" in fate:
                    await load.run_until(lambda p=process: p.process.poll() is not None)
                else:
                    await load.run_for(rng.randint(20, 300))
                assert process.stop(signal.SIGKILL) == -signal.SIGKILL, process.output
                await until(lambda: not load.client.connected)
                unanswered += len(load.audit(folder).keys() - load.witness.acknowledged)
            async with serving(folder, port=port):
                await load.run_for(50)
            await until(lambda: not load.client.connected)
            load.audit(folder)
            return load, unanswered
    finally:
        process.stop(signal.SIGKILL)


@pytest.mark.timeout(240 + 30 * KILLS)
async def test_kills_lose_no_acknowledged_action_and_leave_no_half_trade(tmp_path):
    rng = Random(SEED)
    kinds = ["any time", "in snapshot {}", "after snapshot {}", "any time", "any time"]
    fates = [kinds[n % len(kinds)].format(rng.randint(1, 3)) for n in range(KILLS)]
    load, unanswered = await crash(tmp_path, fates, rng)
    resent = sum(times > 1 for times in load.witness.sent.values())
    print(
        f"\n{KILLS} kills, {sum('snapshot' in fate for fate in fates)} of them at a snapshot: "
        f"{len(load.witness.acknowledged)} actions acknowledged, {load.trades} trades, "
        f"{resent} actions resent, {unanswered} stored but not acknowledged at a kill"
    )
    assert load.trades and resent
    assert unanswered or KILLS < 3


async def test_the_audit_catches_a_server_that_acknowledges_before_it_commits(tmp_path):
    with pytest.raises(AssertionError, match="acknowledged actions are lost"):
        await crash(tmp_path, ["hasty"], Random(SEED))


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
async def test_a_full_disk_acknowledges_nothing_more_and_ends_the_command(tmp_path):
    with serve(tmp_path, TOWN, command=DOOMED, env={"FATE": "any time"}) as process:
        async with market(process.url) as load:
            await load.run_for(20)
            assert await health(process.url) == 200
            room = (tmp_path / "overheard.db-wal").stat().st_size + 50_000
            resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE, (room, room))
            assert await asyncio.to_thread(process.process.wait, 60) == 1
    assert "Stopped serving" in process.output and "Traceback" not in process.output
    assert load.audit(tmp_path).keys() == load.witness.acknowledged
    async with serving(tmp_path) as server:
        assert await health(server.url) == 200
