"""One stay of a server in the cluster: the worlds that it takes, founds and gives up.

A stay ends for good when its lease is lost or a commit fails.
"""

import asyncio
import logging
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
from overheard_server.runtime.outbox import Outbox
from overheard_server.runtime.running_world import RunningWorld
from overheard_server.runtime.services import Executor, Services, threads
from overheard_server.store.batch import Batch, Superseded
from overheard_server.store.cluster_tables import leases
from overheard_server.store.postgres import Database, Unreachable, cause_of
from overheard_server.store.shared import Place, Server, SharedStore, Survey, world_lease

log = logging.getLogger("overheard.server")

T = TypeVar("T")

SURVEY_SECONDS = 0.5
# How long a free world is left to the server whose share it is.
COURTESY_SECONDS = 2.0
# How long a world that would not open here is left to the others.
SHUN_SECONDS = 60.0
LEAVING_SECONDS = 3.0


def shares(survey: Survey) -> dict[str, str]:
    """Each free world's server. All reckon alike: the one with the fewest gets the next."""
    load = Counter({server.id: server.worlds for server in survey.servers})
    shared = {}
    for world in survey.free if load else ():
        shared[world] = min(load, key=load.__getitem__)
        load[shared[world]] += 1
    return shared


class ClusterNode:
    """It takes no world before `start`, so set the `on_` callbacks first."""

    def __init__(self, store: SharedStore, services: Services, known_urls: set[str]) -> None:
        self.store, self.id, self.url = store, store.id, store.url
        self.gateway = Gateway(Outbox(self._commit, services.disk), store.operator_key, services)
        self.gateway.peers = self
        self.servers = [Server(self.id, self.url)]
        self.known_urls = known_urls
        self.on_gaining: Callable[[str], Awaitable[None]] = lambda world: asyncio.sleep(0)
        self.on_gained: Callable[[RunningWorld], None] = lambda running: None
        self.on_giving_up: Callable[[RunningWorld], None] = lambda running: None
        self.lost = asyncio.Event()
        self._loop = asyncio.get_running_loop()
        self._asking, self._loading, self._surveying = threads(3), threads(2), threads(1)
        self._tasks: set[asyncio.Task[None]] = set()
        # Worlds that are not to be taken: they are on their way in or out, or were released.
        self._untouchable: set[str] = set()
        # When each free world may be taken, though it is another's share.
        self._fair_game: dict[str, float] = {}
        self._lease = Lease(store, self._lose_from_thread)
        self._spawn(self._watch())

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
        takings = await self._survey()
        self._spawn(self._keep_surveying())
        if takings:
            await asyncio.wait(takings)

    async def found(self, scenario: Scenario) -> bool:
        """Begin the scenario's world here, unless the database has it. True if it was begun."""
        world = startup.world_id(scenario)
        if record := await self._ask(self.store.record, world):
            startup.warn_if_changed(Scenario.model_validate_json(record.scenario), scenario)
            return False
        await self.acquire(f"founding:{world}")
        if new := await self._ask(self.store.record, world) is None:
            startup.found_world(self.gateway, scenario)
        await self.give_up(f"founding:{world}")
        return new

    async def oldest(self) -> Any:
        """The `world` and `scenario` of the database's first world, if it has one."""
        return await self._ask(self.store.record)

    async def hand_over(self, world: str, heir: str | None = None) -> None:
        """Stop running a world, for the server of that id to open, or else for any."""
        self._untouchable.add(world)
        self.on_giving_up(self.gateway.running_world(world))
        self.gateway.let_go(world)
        await asyncio.shield(self._spawn(self._pass_on(world, heir)))

    async def acquire(self, name: str) -> None:
        """Wait for a lease that is no world's. It is held until `give_up` or the stay's end."""
        while not await self._ask(self.store.acquire, name):
            await asyncio.sleep(SURVEY_SECONDS)

    async def give_up(self, name: str, heir: str | None = None) -> None:
        """What was written under the lease is stored first."""
        await self.gateway.outbox.settle()
        if not self.holds():
            raise Unreachable(f"Cannot use {self.store.database} ({self.gateway.outbox.failure}).")
        await self._ask(self.store.give_up, name, heir)

    async def holder(self, name: str) -> Server | None:
        return await self._ask(self.store.holder, name)

    async def place(self, world: str) -> Place | None:
        return await self._ask(self.store.place, world)

    async def read(self, reader: Callable[[Connection], T]) -> T:
        """Run `reader` in a thread, on one snapshot of the database."""
        return await self._ask(self.store.read, reader)

    def founded(self, world: str) -> None:
        self.gateway.outbox.common_batch().put(leases, name=world_lease(world), server=self.id)

    def released(self, world: str) -> None:
        self._untouchable.add(world)

    async def refer(self, world: str | None, token: str | None = None) -> None:
        try:
            place = await self._ask(self.store.place, world, token and token_hash(token))
        except Unreachable:
            raise between_owners(world or None) from None
        if place is None or place.world in self.gateway.running_worlds:
            return
        # At this address, the owner is this server or the one that it was started in place of.
        if place.owner is None or place.owner.url == self.url:
            raise between_owners(place.world)
        url = place.owner.url
        raise Refused("moved", f"That town is served at {url}", url=url, world=place.world)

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
                    await self._ask(self.store.strike_off, self.id, on=threads(1))
            self.store.close()

    async def _ask(self, work: Callable[..., T], *given: Any, on: Executor | None = None) -> T:
        with self.store.database.plainly():
            return await (on or self._asking)(work, *given)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        """After a failure, nobody knows what this server holds. A new stay begins with nothing."""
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
            self._lease.pulse(
                sum(len(running.sessions) for running in self.gateway.running_worlds.values())
            )
            await asyncio.sleep(min(SURVEY_SECONDS, self.store.lease_seconds / 4))

    async def _keep_surveying(self) -> None:
        while not self.gateway.closed:
            await asyncio.sleep(SURVEY_SECONDS)
            # The lease decides whether the database is gone.
            with suppress(Unreachable):
                await self._survey()

    async def _survey(self) -> list[asyncio.Task[None]]:
        survey = await self._ask(self.store.survey, on=self._surveying)
        self.servers = survey.servers
        self.known_urls.update(self.urls)
        now, shared = self._loop.time(), shares(survey)
        self._fair_game = {w: self._fair_game.get(w, now + COURTESY_SECONDS) for w in survey.free}
        due = [w for w in survey.free if shared.get(w) == self.id or self._fair_game[w] <= now]
        taken = self._untouchable | self.gateway.running_worlds.keys()
        wanted = [w for w in survey.ours + due if w not in taken and not self.gateway.closed]
        self._untouchable.update(wanted)
        return [self._spawn(self._take(world)) for world in wanted]

    async def _take(self, world: str) -> None:
        try:
            if stored := await self._ask(self.store.take, world, on=self._loading):
                running = startup.reopen(self.gateway, stored, self.store.database)
                await self._ask(self.store.describe, stored, startup.catalogue(running))
                await self.on_gaining(world)
                if self.gateway.serving:
                    self.gateway.running_worlds[world] = running
                    self.on_gained(running)
                    running.carry_on()
        except Unreachable as error:
            # Such as a wait for a lock. The next survey tries again.
            log.warning("The world %s is not open yet. %s", world, error)
        except SetupError as error:
            log.error("This server cannot run the world %s. %s", world, error)
            await self._ask(self.store.give_up, world_lease(world))
            self._loop.call_later(SHUN_SECONDS, self._untouchable.discard, world)
            return
        self._untouchable.discard(world)

    async def _pass_on(self, world: str, heir: str | None) -> None:
        await self.give_up(world_lease(world), heir)
        self._untouchable.discard(world)


@asynccontextmanager
async def join_cluster(
    database: Database,
    url: str,
    services: Services | None = None,
    *,
    lease_seconds: float = LEASE_SECONDS,
    after: ClusterNode | None = None,
) -> AsyncIterator[ClusterNode]:
    """One stay, as the server that clients reach at `url`, perhaps `after` one that was lost."""
    store = await asyncio.to_thread(SharedStore, database, url, lease_seconds)
    member = ClusterNode(store, services or Services(), after.known_urls if after else {url})
    try:
        if after:
            with database.plainly():
                await asyncio.to_thread(store.strike_off, after.id)
        yield member
    finally:
        await member.leave()
