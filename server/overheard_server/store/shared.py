"""One server's use of a shared database: its lease, what that lets it hold, and its commits.

Two fences keep a stale server out. Each commit locks its server's row, and nothing that a server
holds is free until that row is gone. And taking a world raises its epoch, which commits check.
Everything here blocks.
"""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Connection, Double, Select, cast, exists, extract, func, select, text
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.exc import IntegrityError, OperationalError

from overheard_server.store import (
    database,
    encryption,
    key_erasure,
    study_tables,
    tables,
    upgrading,
)
from overheard_server.store.batch import Batch, Superseded
from overheard_server.store.cluster_tables import backups, leases, servers
from overheard_server.store.loading import StoredWorld, holds_study, load_world, page_reader
from overheard_server.store.postgres import Database, shared_key
from overheard_server.store.tables import worlds

T = TypeVar("T")

_WORLD = "world:"
_NOW = cast(extract("epoch", func.clock_timestamp()), Double)
ALIVE = servers.c.expires > _NOW
_NOT_ENDED = ~exists().where(
    study_tables.groups.c.world == worlds.c.world, study_tables.groups.c.ended.is_not(None)
)
_WITH_LEASE = worlds.outerjoin(leases, leases.c.name == _WORLD + worlds.c.world)
_END_SESSIONS = text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = :name "
    "AND usename = session_user AND pid <> pg_backend_pid()"
)


@dataclass(frozen=True, slots=True)
class Server:
    """A live one. `worlds` and `agents` are its load."""

    id: str
    url: str
    worlds: int = 0
    agents: int = 0


@dataclass(frozen=True, slots=True)
class WorldLocation:
    """Where a world runs. It has no `owner` while it is between two."""

    world: str
    owner: Server | None


@dataclass(frozen=True, slots=True)
class ClusterState:
    servers: list[Server]
    # Worlds that nobody holds, oldest first, and those that this server does.
    free: list[str]
    ours: list[str]


def world_lease(world: str) -> str:
    return _WORLD + world


class SharedStore:
    """Opening it joins the cluster, under an id that is never used again."""

    def __init__(self, where: Database, url: str, lease_seconds: float) -> None:
        self.database, self.url, self.lease_seconds = where, url, lease_seconds
        self.id = secrets.token_hex(8)
        self._erased: set[str] = set()
        with where.setting_up() as connection:
            self.operator_key = shared_key(connection)
            self.has_study = holds_study(connection)
            self.joined = time.monotonic()
            row = {"id": self.id, "url": url, "expires": _NOW + lease_seconds, "agents": 0}
            connection.execute(servers.insert().values(row))
        name, idle_seconds = f"overheard {self.id}", max(lease_seconds, 10)
        self._engine = where.engine(name, idle_seconds=idle_seconds, pool_size=6, max_overflow=-1)
        # These hold no lock between statements, wherever their server freezes.
        autocommit = partial(where.engine, name, idle_seconds=1, isolation_level="AUTOCOMMIT")
        self._autocommit = autocommit(pool_size=4, max_overflow=-1)
        self._renewals = autocommit(pool_size=1)

    def renew(self, agents: int) -> bool:
        """False once the lease has run out: it is never revived."""
        ours = servers.update().where(servers.c.id == self.id, ALIVE)
        with self._renewals.connect() as connection:
            renewal = ours.values(expires=_NOW + self.lease_seconds, agents=agents)
            return connection.execute(renewal).rowcount == 1

    def commit(self, batch: Batch) -> None:
        with self._engine.begin() as connection:
            self._fence(connection)
            encryption.seal_batch(connection, batch).write(connection)

    def _fence(self, connection: Connection) -> None:
        """This lock holds up the row's deletion, and not its renewal."""
        ours = select(servers.c.id).where(servers.c.id == self.id)
        if connection.scalar(ours.with_for_update(read=True, key_share=True)) is None:
            raise Superseded("its lease ran out")

    def read(self, reader: Callable[[Connection], T]) -> T:
        with self.database.reading(self._engine) as connection:
            return reader(connection)

    def poll(self) -> ClusterState:
        """Remove the servers whose leases have run out, and see what is left."""
        with self._autocommit.connect() as connection:
            for expired in connection.scalars(select(servers.c.id).where(~ALIVE)).all():
                self.remove_server(expired)
            count = select(func.count()).select_from(_WITH_LEASE)
            load = count.where(leases.c.server == servers.c.id, _NOT_ENDED).scalar_subquery()
            live = select(servers.c.id, servers.c.url, load, servers.c.agents).where(ALIVE)
            found = connection.execute(
                select(worlds.c.world, leases.c.server)
                .select_from(_WITH_LEASE)
                .where(_NOT_ENDED, func.coalesce(leases.c.server, self.id) == self.id)
                .order_by(worlds.c.created, worlds.c.world)
            ).all()
            return ClusterState(
                [Server(*row) for row in connection.execute(live.order_by("url", "id"))],
                [world for world, holder in found if holder is None],
                [world for world, holder in found if holder],
            )

    def remove_server(self, server: str) -> None:
        with self._autocommit.connect() as connection:
            # One that froze amid a commit holds locks, and amid a pipeline no timeout would end it.
            connection.execute(_END_SESSIONS, {"name": f"overheard {server}"})
            connection.execute(servers.delete().where(servers.c.id == server))

    def acquire(self, name: str) -> bool:
        """Whether this server now holds the lease."""
        with self._autocommit.connect() as connection:
            connection.execute(
                insert(leases).values(name=name, server=self.id).on_conflict_do_nothing()
            )
            holder = connection.scalar(select(leases.c.server).where(leases.c.name == name))
        return bool(holder == self.id)

    def give_up(self, name: str, successor: str | None = None) -> None:
        """To the successor if that server is still there, and else to whoever takes it."""
        ours = leases.c.name == name, leases.c.server == self.id
        with self._autocommit.connect() as connection:
            if successor:
                with suppress(IntegrityError):
                    connection.execute(leases.update().where(*ours).values(server=successor))
                    return
            connection.execute(leases.delete().where(*ours))

    def take(self, world: str) -> StoredWorld | None:
        """Become a world's owner, and then load it. None if another was quicker, or it is over."""
        if not self.acquire(world_lease(world)):
            return None
        this = worlds.c.world == world
        with self._engine.begin() as connection:
            self._fence(connection)
            raising = worlds.update().where(this, _NOT_ENDED).values(epoch=worlds.c.epoch + 1)
            epoch = connection.scalar(raising.returning(worlds.c.epoch))
        if epoch is None:
            return None
        with database.decoding(self.database):
            row = self.read(lambda connection: connection.execute(select(worlds).where(this)).one())
            # Or this server, frozen meanwhile, would write under its successor's epoch.
            if row.epoch != epoch:
                return None
            if self.read(partial(upgrading.is_behind, row=row)):
                with self.database.plain_errors():
                    upgrading.catch_up(self, row)
            stored = self.read(partial(load_world, row=row))
        stored.world.archive.read = page_reader(self.read, world)
        return stored

    def save_catalogue(self, stored: StoredWorld, catalogue: str) -> None:
        ours = worlds.c.world == stored.world.id, worlds.c.epoch == stored.epoch
        with self._autocommit.connect() as connection:
            connection.execute(worlds.update().where(*ours).values(catalogue=catalogue))

    def holder(self, name: str) -> Server | None:
        found = select(servers.c.id, servers.c.url).join_from(leases, servers)
        row = self._first(found.where(leases.c.name == name, ALIVE))
        return Server(*row) if row else None

    def locate(self, world: str | None, token_hash: str | None = None) -> WorldLocation | None:
        """Of the world with this name or else this token, unless there is none or it is over."""
        issuer = select(tables.tokens.c.world).where(tables.tokens.c.hash == token_hash)
        wanted = worlds.c.world.in_(issuer) if world is None else worlds.c.world == world
        row = self._first(
            select(worlds.c.world, servers.c.id, servers.c.url)
            .select_from(_WITH_LEASE.outerjoin(servers, (servers.c.id == leases.c.server) & ALIVE))
            .where(_NOT_ENDED, wanted)
        )
        return (
            WorldLocation(row.world, Server(row.id, row.url) if row.id else None) if row else None
        )

    def world_row(self, world: str | None = None) -> Any:
        """A world's id and scenario, by default the oldest's. None if there is no such world."""
        found = select(worlds.c.world, worlds.c.scenario).order_by("created", "world")
        return self._first(found if world is None else found.where(worlds.c.world == world))

    def _first(self, query: Select[Any]) -> Any:
        with self._autocommit.connect() as connection:
            return connection.execute(query.limit(1)).first()

    def scrub(self) -> bool:
        """Clear destroyed keys from their table's files and the backups. False if it is in use."""
        with self._engine.begin() as connection:
            withdrawn = key_erasure.withdrawals(connection)
            folders = connection.scalars(select(backups.c.folder)).all()
        if not withdrawn.ids <= self._erased and key_erasure.erase_from_backups(folders, withdrawn):
            self._erased = withdrawn.ids
        try:
            with self._engine.begin() as connection:
                key_erasure.rewrite_keys(connection)
        except OperationalError:
            return False
        return withdrawn.ids <= self._erased

    def close(self) -> None:
        for engine in (self._engine, self._autocommit, self._renewals):
            engine.dispose()
