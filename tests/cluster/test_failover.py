"""Real servers are killed and frozen, and their database restarted, under a client that plays."""

import asyncio
import signal
from contextlib import ExitStack

import psutil
import psycopg

from overheard_client import connect
from tests.cluster.servers import serve_shared
from tests.server.harness import PASSWORD, health, until
from tests.support.postgres import PASSWORD as DATABASE_PASSWORD
from tests.support.postgres import sql

LEASE = ("--lease-seconds", 4)
WAITING = "SELECT 1 FROM pg_locks WHERE NOT granted"


async def eventually(condition):
    async with asyncio.timeout(60):
        while not await condition():
            await asyncio.sleep(0.1)


async def test_nothing_acknowledged_is_lost_to_a_freeze_a_restart_or_a_kill(postgres, database_url):
    async def says(server, words):
        await asyncio.to_thread(server.wait_for, words)

    async def found(query):
        return sql(database_url, query)

    async def answers(server, status):
        try:
            return await health(server.url) == status
        except Exception:
            return False

    with ExitStack() as running:
        servers = [running.enter_context(serve_shared(database_url, *LEASE)) for _ in range(2)]
        for server in servers:
            await says(server, "operator's page")
        first, second = sorted(servers, key=lambda server: "stands by" in server.output)
        assert "is open" in first.output and "stands by" in second.output
        running.callback(first.process.send_signal, signal.SIGCONT)

        async with connect(second.url) as client:
            ann = await client.join("Ann", PASSWORD)
            await ann.drop(gold=1)

            # Frozen amid a commit, with the world's row locked.
            with psycopg.connect(database_url) as blocker:
                blocker.execute("LOCK TABLE log")
                dropping = asyncio.create_task(ann.drop(gold=2))
                await eventually(lambda: found(WAITING))
                first.process.send_signal(signal.SIGSTOP)
                # Its other threads run on until one has been scheduled to take the signal.
                await until(lambda: psutil.Process(first.process.pid).status() == "stopped")
            await says(second, "now runs millbrook")
            first.process.send_signal(signal.SIGCONT)
            await dropping
            await says(first, "joined the cluster again")

            postgres.stop()
            try:
                dropping = asyncio.create_task(ann.drop(gold=4))
                await says(second, "keeps trying")
                assert await answers(second, 503)
            finally:
                postgres.start()
            await dropping
            for server in servers:
                await eventually(lambda server=server: answers(server, 200))

            await eventually(lambda: knows_both(client))
            ((url,),) = sql(database_url, "SELECT url FROM servers JOIN leases ON server = id")
            doomed, last = sorted(servers, key=lambda server: server.url != url)
            await ann.drop(gold=8)
            doomed.stop(signal.SIGKILL)
            await ann.drop(gold=16)
            assert ann.gold == 69
        assert last.stop() == 0

    epochs = [
        e for (e,) in sql(database_url, "SELECT epoch FROM log WHERE cause = 'drop' ORDER BY step")
    ]
    assert len(epochs) == 5 and epochs[0] == 1 < epochs[1] < epochs[2] <= epochs[3] < epochs[4]
    assert sql(database_url, "SELECT * FROM servers") == []
    for server in servers:
        assert "Traceback" not in server.output and DATABASE_PASSWORD not in server.output


async def knows_both(client):
    return len((await client.request("about", {}))["servers"]) == 2
