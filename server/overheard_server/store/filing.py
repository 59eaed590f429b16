"""Putting a world's snapshots, and its log packed into pages, in the next commit."""

from functools import partial
from typing import Any

import orjson

from overheard_server.store import pages
from overheard_server.store.batch import Batch
from overheard_server.world import snapshot
from overheard_server.world.state import World

# A snapshot's cost grows with the number of agents, so a bigger world takes them less often.
SNAPSHOT_STEPS = 3_000
SNAPSHOT_STEPS_PER_AGENT = 30
STEPS_A_PAGE = 1_000
# Pages that stay in memory though nothing needs them. One of facts takes about 25 kB.
CACHED_PAGES = 1_000
CACHED_PAGES_PER_AGENT = 4

# A row of the log, from its step to its changes.
LogRow = tuple[int, int, float, float, str | None, str, Any]


class Filer:
    """`step` is that of the last snapshot, and `unpacked` the rows that no page has yet."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.step, self._facts = world.step, len(world.knowledge.facts)
        self.unpacked: list[LogRow] = []
        self._pages_left = 0

    def add(self, batch: Batch, row: LogRow) -> None:
        """For each step of the log, once the world has taken it."""
        world, step = self._world, row[0]
        self.unpacked.append(row)
        if len(self.unpacked) >= STEPS_A_PAGE:
            rows = [(*it[:-1], orjson.Fragment(it[-1])) for it in self.unpacked]
            self._put(batch, {pages.log_page(step): orjson.dumps(rows)})
            batch.packed_steps[world.id], self.unpacked = step, []

    @property
    def is_snapshot_due(self) -> bool:
        since, agents = self._world.step - self.step, len(self._world.agents)
        return since >= SNAPSHOT_STEPS and since >= SNAPSHOT_STEPS_PER_AGENT * agents

    def snapshot(self, batch: Batch) -> None:
        world, archive = self._world, self._world.archive
        if world.step == self.step:
            return
        state = orjson.dumps(snapshot.take(world))
        changed = archive.take_changes()
        archive.pin(names := list(changed))
        batch.on_stored.append(partial(self.release, names))
        entries: dict[str, object] = {**world.knowledge.facts.ids_from(self._facts)}
        for name in (it for it in names if it.startswith("id:")):
            entries[name.removeprefix("id:")] = orjson.Fragment(changed.pop(name))
        self._put(batch, changed | pages.directory_pages(world.step, entries))
        self._put(batch, {pages.STATE: state})
        self.step, self._facts = world.step, len(world.knowledge.facts)

    def release(self, names: list[str]) -> None:
        """Unpin these pages, and drop the least recently used if the cache is full."""
        world, archive = self._world, self._world.archive
        archive.unpin(names)
        most = CACHED_PAGES + CACHED_PAGES_PER_AGENT * len(world.agents)
        # With some slack, since finding what is in use takes a look at every item and quest.
        if len(archive.pages) > self._pages_left + most // 10:
            archive.trim(most, snapshot.pages_in_use(world))
            self._pages_left = len(archive.pages)

    def _put(self, batch: Batch, some: dict[str, bytes]) -> None:
        """Packed here: the disk's thread would wait its turn for the interpreter after each."""
        for name, data in some.items():
            batch.pages[self._world.id, name] = pages.packed(name, data)
