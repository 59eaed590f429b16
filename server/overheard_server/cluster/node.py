"""A server as a node of the cluster: the worlds that it takes, founds and gives up.

A node ends for good when its lease is lost or a commit fails. Its server then joins as a new one.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from sqlalchemy import Connection

from overheard_client.protocol.refusals import Refused
from overheard_scenarios.model import Scenario
from overheard_server.cluster.lease import LEASE_SECONDS, Lease
from overheard_server.errors import SetupError
from overheard_server.gateway import startup
from overheard_server.gateway.gateway import Gateway, between_owners
from overheard_server.gateway.logins import token_hash
from overheard_server.gateway.served_world import ServedWorld
from overheard_server.logs import log
from overheard_server.runtime.outbox import Outbox
from overheard_server.runtime.services import Executor, Services, threads
from overheard_server.store.batch import Batch, Superseded
from overheard_server.store.cluster_tables import leases
from overheard_server.store.postgres import Database, Unreachable, cause_of
from overheard_server.store.shared import ClusterState, Server, SharedStore, world_lease
from overheard_server.world.founding import world_id

T = TypeVar("T")

POLL_SECONDS = 0.5
# How long a free world is left to the server whose share it is.
GRACE_SECONDS = 2.0
# How long a world that would not open here is left to the others.
REOPEN_SECONDS = 60.0
LEAVING_SECONDS = 3.0


def shares(state: ClusterState) -> dict[str, str]:
    """Each free world's server, the same whoever asks: the one with the fewest gets the next."""
    load = Counter({server.id: server.worlds for server in state.servers})
    shared = {}
    for world in state.free if load else ():
        shared[world] = min(load, key=load.__getitem__)
        load[shared[world]] += 1
    return shared


class ClusterNode:
    """It takes no world before `start`, so set the `on_` callbacks first."""

    def __init__(self, store: SharedStore, services: Services, known_urls: set[str]) -> None:
        self.store, self.id, self.url = store, store.id, store.url
        self.gateway = Gateway(
            Outbox(self._commit, store.read, services.disk), store.operator_key, services
        )
        self.gateway.peers = self
        self.servers = [Server(self.id, self.url)]
        self.known_urls = known_urls
        self.on_gaining: Callable[[str], Awaitable[None]] = lambda world: asyncio.sleep(0)
        self.on_gained: Callable[[ServedWorld], None] = lambda running: None
        self.on_giving_up: Callable[[ServedWorld], None] = lambda running: None
        self.lost = asyncio.Event()
        self._loop = asyncio.get_running_loop()
        self._querying, self._loading, self._polling = threads(3), threads(2), threads(1)
        self._tasks: set[asyncio.Task[None]] = set()
        # Worlds that are not to be taken: they are on their way in or out, or were released.
        self._not_to_take: set[str] = set()
        # When each free world may be taken, though it is another's share.
        self._takeable_at: dict[str, float] = {}
        self._lease = Lease(store, self._lose_from_thread)
        self.spawn(self._watch())

    @property
    def urls(self) -> list[str]:
        return list(dict.fromkeys(server.url for server in self.servers))

    def holds(self) -> bool:
        if failure := self.gateway.outbox.failure:
            self._lose(failure)
        elif not self._lease.good:
            self._lose("its lease ran out")
        return not self.lost.is_set()

    async def start(self) -> None:
        """From now on it takes over worlds. It returns with its first share of them open."""
        opening = await self._poll()
        self.spawn(self._keep_polling())
        if opening:
            await asyncio.wait(opening)

    async def found(self, scenario: Scenario, world: str = "") -> bool:
        """Begin the scenario's world here, unless the database has it. True if it was begun."""
        world = world or world_id(scenario)
        if row := await self._query(self.store.world_row, world):
            startup.warn_if_changed(Scenario.model_validate_json(row.scenario), scenario)
            return False
        await self.acquire(f"founding:{world}")
        if new := await self._query(self.store.world_row, world) is None:
            self.gateway.outbox.common_batch().keep_art(scenario)
            startup.found_world(self.gateway, scenario, id=world)
        await self.give_up(f"founding:{world}")
        return new

    async def stored_scenario(self, world: str) -> Scenario | None:
        row = await self._query(self.store.world_row, world)
        return Scenario.model_validate_json(row.scenario) if row else None

    async def oldest(self) -> Any:
        """The `world` and `scenario` of the database's first world, if it has one."""
        return await self._query(self.store.world_row)

    async def hand_over(self, world: str, successor: str | None = None) -> None:
        """Stop running a world, for the server of that id to open, or else for any."""
        self._not_to_take.add(world)
        self.on_giving_up(self.gateway.running_world(world))
        self.gateway.let_go(world)
        await asyncio.shield(self.spawn(self._release_lease(world, successor)))

    async def acquire(self, name: str) -> None:
        """Wait for a lease that is no world's. It is held until `give_up` or the node's end."""
        while not await self._query(self.store.acquire, name):
            await asyncio.sleep(POLL_SECONDS)

    async def give_up(self, name: str, successor: str | None = None) -> None:
        """What was written under the lease is stored first."""
        await self.gateway.outbox.settle()
        if not self.holds():
            raise Unreachable(f"Cannot use {self.store.database} ({self.gateway.outbox.failure}).")
        await self._query(self.store.give_up, name, successor)

    async def holder(self, name: str) -> Server | None:
        return await self._query(self.store.holder, name)

    async def read(self, reader: Callable[[Connection], T]) -> T:
        """Run `reader` in a thread, on one snapshot of the database."""
        return await self._query(self.store.read, reader)

    def founded(self, world: str) -> None:
        self.gateway.outbox.common_batch().put(leases, name=world_lease(world), server=self.id)

    def released(self, world: str) -> None:
        self._not_to_take.add(world)

    async def refer(self, world: str | None, token: str | None = None) -> None:
        try:
            found = await self._query(self.store.locate, world, token and token_hash(token))
        except Unreachable:
            raise between_owners(world or None) from None
        if found is None or found.world in self.gateway.running_worlds:
            return
        # At this address, the owner is this server or the one that it was started in place of.
        if found.owner is None or found.owner.url == self.url:
            raise between_owners(found.world)
        url = found.owner.url
        raise Refused("moved", f"That town is served at {url}", url=url, world=found.world)

    async def leave(self) -> None:
        """Store what was accepted, and free all that this server holds."""
        for task in self._tasks:
            task.cancel()
        try:
            await self.gateway.close()
        finally:
            self._lease.end()
            with suppress(Unreachable, TimeoutError):
                async with asyncio.timeout(LEAVING_SECONDS):
                    await self._query(self.store.remove_server, self.id, on=threads(1))
            self.store.close()

    async def _query(self, work: Callable[..., T], *given: Any, on: Executor | None = None) -> T:
        with self.store.database.plain_errors():
            return await (on or self._querying)(work, *given)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run `work` in the background. If it fails, the node is lost."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        """After a failure, nobody knows what this node holds. A new one begins with nothing."""
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            if not isinstance(error, Unreachable | Superseded):
                log.error("The cluster's upkeep crashed.", exc_info=error)
            self._lose(cause_of(error))

    def _commit(self, batch: Batch) -> None:
        try:
            self.store.commit(batch)
        except Exception as error:
            # It may have been stored even so. Clients get no refusal, and so ask the next owner.
            self._lose_from_thread(cause_of(error))
            raise

    def _lose_from_thread(self, cause: str) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._lose, cause)

    def _lose(self, cause: str) -> None:
        if not self.lost.is_set():
            self.lost.set()
            self._lease.end()
            self.gateway.abandon(cause)
            log.warning("This server has given up its worlds: %s.", cause.rstrip("."))

    async def _watch(self) -> None:
        while self.holds():
            worlds = self.gateway.running_worlds.values()
            self._lease.report_alive(sum(len(running.sessions) for running in worlds))
            await asyncio.sleep(min(POLL_SECONDS, self.store.lease_seconds / 4))

    async def _keep_polling(self) -> None:
        while not self.gateway.closed:
            await asyncio.sleep(POLL_SECONDS)
            # The lease decides whether the database is gone.
            with suppress(Unreachable):
                await self._poll()

    async def _poll(self) -> list[asyncio.Task[None]]:
        state = await self._query(self.store.poll, on=self._polling)
        self.servers = state.servers
        self.known_urls.update(self.urls)
        now, shared = self._loop.time(), shares(state)
        self._takeable_at = {w: self._takeable_at.get(w, now + GRACE_SECONDS) for w in state.free}
        due = [w for w in state.free if shared.get(w) == self.id or self._takeable_at[w] <= now]
        taken = self._not_to_take | self.gateway.running_worlds.keys()
        wanted = [w for w in state.ours + due if w not in taken and not self.gateway.closed]
        self._not_to_take.update(wanted)
        return [self.spawn(self._take(world)) for world in wanted]

    async def _take(self, world: str) -> None:
        try:
            if stored := await self._query(self.store.take, world, on=self._loading):
                running = startup.reopen(self.gateway, stored, self.store.database)
                await self._query(self.store.save_catalogue, stored, startup.catalogue(running))
                await self.on_gaining(world)
                if self.gateway.serving:
                    self.gateway.running_worlds[world] = running
                    self.on_gained(running)
                    running.start_after_loading()
        except Unreachable as error:
            # Such as a wait for a lock. The next poll tries again.
            log.warning("The world %s is not open yet. %s", world, error)
        except SetupError as error:
            log.error("This server cannot run the world %s. %s", world, error)
            await self._query(self.store.give_up, world_lease(world))
            self._loop.call_later(REOPEN_SECONDS, self._not_to_take.discard, world)
            return
        self._not_to_take.discard(world)

    async def _release_lease(self, world: str, successor: str | None) -> None:
        await self.give_up(world_lease(world), successor)
        self._not_to_take.discard(world)


@asynccontextmanager
async def join_cluster(
    database: Database,
    url: str,
    services: Services | None = None,
    *,
    lease_seconds: float = LEASE_SECONDS,
    after: ClusterNode | None = None,
) -> AsyncIterator[ClusterNode]:
    """A node that clients reach at `url`, perhaps `after` one that was lost."""
    store = await asyncio.to_thread(SharedStore, database, url, lease_seconds)
    node = ClusterNode(store, services or Services(), after.known_urls if after else {url})
    try:
        if after:
            with database.plain_errors():
                await asyncio.to_thread(store.remove_server, after.id)
        yield node
    finally:
        await node.leave()
