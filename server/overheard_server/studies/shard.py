"""One server's part in a study that several share.

Each record has one holder, who alone writes it. While a group plays, the owner of its world holds
the group and its participants, so that a prompt is still stored with its step. The server with the
waiting room holds all else, and forms the groups. Records change hands through the database alone:
in the commit that founds a group or ends it, and whoever gains them reads them afresh.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from sqlalchemy import Connection, func, select

from overheard_scenarios import Scenario
from overheard_scenarios.studies.model import Plan
from overheard_server.cluster.node import ClusterNode
from overheard_server.errors import SetupError
from overheard_server.gateway.served_world import ServedWorld
from overheard_server.logs import log
from overheard_server.store import study_tables as t
from overheard_server.store import tables
from overheard_server.store.cluster_tables import leases
from overheard_server.store.encryption import read_keyring
from overheard_server.store.postgres import Unreachable
from overheard_server.store.shared import Server, world_lease
from overheard_server.studies import startup
from overheard_server.studies.groups import Casts
from overheard_server.studies.record_store import Records, StoredStudy, read_head, read_records
from overheard_server.studies.records import Identity, Participant
from overheard_server.studies.runner import HeldElsewhere, StudyRunner

WAITING_ROOM_LEASE = "study:desk"
_PLAN_LEASE = "study:plan"
UPKEEP_SECONDS = 2.0


class StudyShard:
    def __init__(self, node: ClusterNode, stored: StoredStudy, casts: Casts) -> None:
        self.node, self._casts = node, casts
        self.runner = StudyRunner(node.gateway, stored, self, alone=False)
        self.runner.on_founded = lambda world: self._spawn(self._hand_over(world))
        node.on_gaining, node.on_gained = self._read_group, self._gain
        node.on_giving_up = lambda running: self.runner.groups.detach(running.world.id)
        self.tell: Callable[[str], None] = log.info
        self._arriving: dict[str, Records] = {}
        self._with_cast: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._plan_digest = ""

    async def start(self) -> None:
        """Once the server can be reached."""
        self._spawn(self._wait_for_waiting_room())
        self._spawn(self._upkeep())
        await self.node.start()

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def holder(self, wanted: HeldElsewhere) -> Server | None:
        """None while there is none. If it is this server, that is brought up to date."""
        world = await self.node.read(partial(_playing_in, wanted))
        server = await self.node.holder(world_lease(world) if world else WAITING_ROOM_LEASE)
        if server and server.id == self.node.id and wanted.world and not world:
            await self._catch_up(wanted.world)
        return server

    async def wait_to_hold(self, id: str) -> Participant:
        while self.node.gateway.serving:
            with suppress(HeldElsewhere):
                return self.runner.held(id)
            await asyncio.sleep(0.2)
        raise Unreachable(f"Cannot use {self.node.store.database}.")

    # As `Casts`. A world that is only being founded here needs none yet.

    def launch(self, world: str, scenario: Scenario) -> None:
        if world in self._with_cast:
            self._casts.launch(world, scenario)

    def dismiss(self, world: str) -> None:
        if world in self._with_cast:
            self._with_cast.remove(world)
            self._casts.dismiss(world)

    async def _hand_over(self, world: str) -> None:
        """The server with the fewest worlds takes it, which may be this one."""
        if world in self.node.gateway.running_worlds and self.node.gateway.serving:
            await self.node.hand_over(world)

    async def _read_group(self, world: str) -> None:
        self._arriving[world] = await self.node.read(partial(read_records, world=world))

    def _gain(self, running: ServedWorld) -> None:
        world, runner = running.world.id, self.runner
        members = runner.take_in(self._arriving.pop(world))
        self._with_cast.add(world)
        runner.groups.resume(runner.stored.groups[world], members)
        self.tell(f"This server now runs {world}.")

    async def _wait_for_waiting_room(self) -> None:
        runner = self.runner
        while not runner.has_waiting_room:
            try:
                await self.node.acquire(WAITING_ROOM_LEASE)
                whole = await self.node.read(read_records)
            except Unreachable:
                # The lease decides whether the database is gone.
                await asyncio.sleep(UPKEEP_SECONDS)
            else:
                runner.stored.take_in(whole, but_for=self.node.gateway.running_worlds)
                runner.take_waiting_room()
                self.tell("This server now has the waiting room.")

    async def _catch_up(self, world: str) -> None:
        """The waiting room's server reads a group that is away, and holds it once it has ended."""
        if self.runner.has_waiting_room and self.runner.is_away(world):
            read = await self.node.read(partial(read_records, world=world))
            # Or what this server has since gained, and changed, would be put back.
            if self.runner.is_away(world):
                self.runner.take_in(read)

    async def _upkeep(self) -> None:
        runner, stored = self.runner, self.runner.stored
        while True:
            await asyncio.sleep(UPKEEP_SECONDS)
            if not runner.has_waiting_room:
                over = stored.groups.keys() - self.node.gateway.running_worlds.keys()
                stored.forget({id for id, p in stored.participants.items() if p.world in over})
                stored.groups = {w: g for w, g in stored.groups.items() if w not in over}
            with suppress(Unreachable):
                away = list(filter(runner.is_away, stored.groups))
                for world in await self.node.read(partial(_ended, away)) if away else ():
                    await self._catch_up(world)
                if head := await self.node.read(self._read_if_amended):
                    stored.amend(head.plan)

    def _read_if_amended(self, connection: Connection) -> StoredStudy | None:
        """A server that is started with an amended file amends it for all."""
        digest = connection.scalar(select(func.md5(t.study.c.plan)))
        head = read_head(connection) if digest != self._plan_digest else None
        self._plan_digest = str(digest)
        return head

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = self.node.spawn(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _playing_in(wanted: HeldElsewhere, connection: Connection) -> str | None:
    playing = t.participants.join(t.groups, t.participants.c.world == t.groups.c.world)
    running, id = t.groups.c.ended.is_(None), wanted.id
    if not id:
        # Identities are sealed, so SQL cannot search them.
        players = select(t.participants.c.id).select_from(playing).where(running)
        theirs = select(t.identities).where(t.identities.c.participant.in_(players))
        rows = read_keyring(connection).unseal(t.identities, connection.execute(theirs).all())
        known = (Identity(**row) for row in rows)
        id = next((it.participant for it in known if it.key in wanted.keys), "")
    found = select(t.groups.c.world).select_from(playing).where(running, t.participants.c.id == id)
    world: str | None = connection.scalar(found)
    return world


def _ended(worlds: list[str], connection: Connection) -> list[str]:
    ended = select(t.groups.c.world).where(t.groups.c.ended.is_not(None))
    return list(connection.scalars(ended.where(t.groups.c.world.in_(worlds))))


def _choose_study(
    node: ClusterNode, plan: Plan | None, language: str | None, connection: Connection
) -> tuple[StoredStudy, bool]:
    def some(query: Any) -> bool:
        return connection.execute(query.limit(1)).first() is not None

    stored, home = read_head(connection), node.store.database
    redesigned = stored and plan and startup.design(plan) != startup.design(stored.plan)
    begun, used = some(select(t.participants.c.id)), some(select(tables.worlds.c.world))
    if redesigned and not begun and some(select(leases).where(leases.c.name == WAITING_ROOM_LEASE)):
        raise SetupError(
            f"Other servers run another version of this study in {home}. Stop them all first."
        )
    return startup.choose_study(stored, plan, home, begun=begun, used=used, language=language)


@asynccontextmanager
async def open_shard(
    node: ClusterNode,
    plan: Plan | None,
    casts: Casts,
    *,
    timed: bool = True,
    language: str | None = None,
) -> AsyncIterator[StudyShard]:
    """Begin the database's study or take part in it, while the node lasts. Then call `start`."""
    await node.acquire(_PLAN_LEASE)
    stored, new = await node.read(partial(_choose_study, node, plan, language))
    startup.load_extensions(stored.plan)
    if new:
        startup.store_plan(node.gateway, stored)
    await node.give_up(_PLAN_LEASE)
    shard = StudyShard(node, stored, casts)
    async with startup.running_study(shard.runner, node.store.scrub, timed=timed):
        try:
            yield shard
        finally:
            await shard.stop()
