"""A shared study, for a command that is no server."""

from dataclasses import dataclass

from sqlalchemy import select

from overheard_server.cluster.node import join_cluster
from overheard_server.errors import SetupError
from overheard_server.store import cluster_tables
from overheard_server.store.loading import holds_study
from overheard_server.store.postgres import Database
from overheard_server.store.shared import ALIVE
from overheard_server.store.source import read_transaction
from overheard_server.studies.groups import Casts
from overheard_server.studies.record_store import Records, read_records
from overheard_server.studies.shard import open_shard

# Nothing answers on this port.
_NOWHERE = "http://127.0.0.1:0/"


@dataclass(frozen=True)
class StudyReader:
    """`urls` are of the servers whose leases still run."""

    database: Database
    operator_key: str
    urls: list[str]
    records: Records


def read_shared_study(database_url: str) -> StudyReader:
    database, servers = Database(database_url), cluster_tables.servers
    with read_transaction(database) as connection:
        if not holds_study(connection):
            raise SetupError(f"There is no study in {database}.")
        return StudyReader(
            database,
            connection.execute(select(cluster_tables.operator_key.c.key)).scalar_one(),
            list(connection.scalars(select(servers.c.url).where(ALIVE).order_by("url"))),
            read_records(connection, answers=False),
        )


async def withdraw_alone(database: Database, id: str, casts: Casts) -> None:
    """Join the cluster, wait for the participant's records to fall to this server, and leave."""
    async with (
        join_cluster(database, _NOWHERE) as node,
        open_shard(node, None, casts, timed=False) as shard,
    ):
        await shard.start()
        shard.runner.withdraw(await shard.wait_to_hold(id))
        await node.gateway.outbox.settle()
        if failure := node.gateway.outbox.failure:
            raise SetupError(f"They may not have been erased ({failure}). Try again.")
