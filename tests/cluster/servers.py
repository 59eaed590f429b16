"""Servers that share a database, in the test's process or in their own."""

from contextlib import asynccontextmanager

from overheard_server.cluster.node import join_cluster
from overheard_server.gateway.http import bind
from overheard_server.store import tables
from overheard_server.store.postgres import Database
from overheard_server.web_server import listen
from overheard_server.world.founding import world_id
from tests.server.harness import TOWN, town
from tests.support.postgres import sql
from tests.support.processes import Running


@asynccontextmanager
async def member_of(database_url, scenario=None, *, lease_seconds=600):
    """With so long a lease, it learns of nothing by renewing it."""
    scenario = scenario or town()
    with bind("127.0.0.1", 0) as port:
        url = f"http://127.0.0.1:{port.getsockname()[1]}/"
        async with join_cluster(Database(database_url), url, lease_seconds=lease_seconds) as member:
            member.gateway.default = world_id(scenario)
            await member.found(scenario)
            async with listen(member.gateway, port):
                await member.start()
                yield member


def serve_shared(database_url, *more, scenario=TOWN):
    where = ["--host", "127.0.0.1", "--port", 0]
    return Running("serve", scenario, *where, *more, env={"OVERHEARD_DATABASE": database_url})


def worlds_rows(database_url):
    """All that worlds have stored, but for their own records."""
    names = [name for name, table in tables.metadata.tables.items() if "world" in table.c]
    return {n: sorted(sql(database_url, f"SELECT * FROM {n}")) for n in names if n != "worlds"}
