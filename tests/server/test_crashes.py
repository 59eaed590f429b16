"""kill -9 under load. OVERHEARD_KILLS sets how many, and OVERHEARD_KILL_SEED which."""

import asyncio
import os
import resource
import signal
import sys
from random import Random

import pytest

from overheard_server.store.postgres import Database
from tests.server.doomed_server import MISSED
from tests.server.harness import TOWN, health, on_both, serving, spare_port, sql, until
from tests.server.market import market
from tests.support.processes import Running, serve

KILLS = int(os.environ.get("OVERHEARD_KILLS", 3))
SEED = int(os.environ.get("OVERHEARD_KILL_SEED", 1))
DOOMED = (sys.executable, "-m", "tests.server.doomed_server")
# As PostgreSQL answers when its disk is full. A commit's steps are written before its pages.
FULL_DISK = """
CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS
    $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$;
CREATE TRIGGER no_room BEFORE INSERT ON pages EXECUTE FUNCTION no_room()
"""

pytestmark = pytest.mark.usefixtures("tiny_cache")


def doomed(store, fate, port=0):
    if not isinstance(store, Database):
        return serve(store, TOWN, port=port, command=DOOMED, env={"FATE": fate})
    env = {"FATE": fate, "OVERHEARD_DATABASE": store.url}
    return Running("serve", TOWN, "--host", "127.0.0.1", "--port", port, command=DOOMED, env=env)


def end_leases(store):
    """It spares waiting for a dead server's to run out."""
    if isinstance(store, Database):
        sql(store, "DELETE FROM servers")


async def start(store, port, fate):
    process = doomed(store, fate, port)
    try:
        await asyncio.to_thread(lambda: process.url)
    except BaseException:
        process.stop(signal.SIGKILL)
        raise
    return process


async def crash(store, fates, rng):
    """Start and kill a server for each fate, under the same clients, and audit it each time."""
    port, unanswered, misses = spare_port(), 0, 0
    process = await start(store, port, fates[0])
    try:
        async with market(process.url) as load:
            for number, fate in enumerate(fates):
                if number:
                    process = await start(store, port, fate)
                if "snapshot" in fate:
                    await load.run_until(lambda p=process: p.process.poll() is not None)
                else:
                    await load.run_for(rng.randint(20, 300))
                assert process.stop(signal.SIGKILL) == -signal.SIGKILL, process.output
                misses += process.output.count(MISSED)
                end_leases(store)
                await until(lambda: not load.client.connected)
                unanswered += len(load.audit(store).keys() - load.witness.acknowledged)
            async with serving(store, port=port):
                await load.run_for(50)
            await until(lambda: not load.client.connected)
            load.audit(store)
            return load, unanswered, misses
    finally:
        process.stop(signal.SIGKILL)


@on_both
@pytest.mark.timeout(240 + 30 * KILLS)
async def test_kills_lose_no_acknowledged_action_and_leave_no_half_trade(store):
    rng = Random(SEED)
    kinds = ["any time", "in snapshot {}", "after snapshot {}", "any time", "any time"]
    fates = [kinds[n % len(kinds)].format(rng.randint(1, 3)) for n in range(KILLS)]
    load, unanswered, misses = await crash(store, fates, rng)
    resent = sum(times > 1 for times in load.witness.sent.values())
    print(
        f"\n{KILLS} kills, {sum('snapshot' in fate for fate in fates)} of them at a snapshot: "
        f"{len(load.witness.acknowledged)} actions acknowledged, {load.trades} trades, "
        f"{resent} actions resent, {unanswered} stored but not acknowledged at a kill, "
        f"{load.reread} facts read again, {misses} waits for old history"
    )
    assert load.trades and resent and load.reread and misses > 3 * KILLS
    assert unanswered or KILLS < 3


async def test_the_audit_catches_a_server_that_acknowledges_before_it_commits(tmp_path):
    with pytest.raises(AssertionError, match="acknowledged actions are lost"):
        await crash(tmp_path, ["hasty"], Random(SEED))


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
async def test_a_full_disk_acknowledges_nothing_more_and_ends_the_command(tmp_path):
    with doomed(tmp_path, "any time") as process:
        async with market(process.url) as load:
            await load.run_until(lambda: MISSED in process.output)
            assert await health(process.url) == 200
            room = (tmp_path / "overheard.db-wal").stat().st_size + 50_000
            resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE, (room, room))
            assert await asyncio.to_thread(process.process.wait, 60) == 1
    assert "Stopped serving" in process.output and "Traceback" not in process.output
    assert load.audit(tmp_path).keys() == load.witness.acknowledged
    async with serving(tmp_path) as server:
        assert await health(server.url) == 200


@pytest.mark.parametrize("store", ["postgresql"], indirect=True)
async def test_a_full_database_acknowledges_nothing_more_until_it_has_room(store):
    with doomed(store, "any time") as process:
        async with market(process.url) as load:
            await load.run_until(lambda: MISSED in process.output)
            sql(store, FULL_DISK)
            try:
                await load.run_until(lambda: "No space left" in process.output)
                load.audit(store)
            finally:
                sql(store, "DROP FUNCTION no_room CASCADE")
            await load.run_until(lambda: "joined the cluster again" in process.output)
            await load.run_for(50)
    assert process.process.returncode == 0 and "Traceback" not in process.output
    load.audit(store)
