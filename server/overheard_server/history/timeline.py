"""A log, followed as it grows, and indexed so that any moment of it is quick to rebuild.

A checkpoint holds who and what is where, which is small. Knowledge is large and only grows, so
what was known at a past step is worked out from the step at which each copy arrived.
"""

import time
from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

import orjson
from sqlalchemy import Connection, Row, func, select

from overheard_server.history.hearsay import Hearsay
from overheard_server.history.lie_reasons import Reasons
from overheard_server.history.lies import LieTracker
from overheard_server.history.narration import Narrator
from overheard_server.history.provenance import Provenance
from overheard_server.history.stage_records import Courses
from overheard_server.history.story_links import StoryLinks
from overheard_server.store import codec, loading, log_rows, tables
from overheard_server.store.log_rows import LoggedStep
from overheard_server.world import changes as c
from overheard_server.world import snapshot
from overheard_server.world.apply import apply
from overheard_server.world.archive import Archive
from overheard_server.world.facts import Copy, Fact
from overheard_server.world.knowledge import Knowledge
from overheard_server.world.records import Match
from overheard_server.world.state import World

# A checkpoint's cost grows with the number of agents, so a bigger world takes them less often.
CHECKPOINT_STEPS = 200
CHECKPOINT_STEPS_PER_AGENT = 4
_WORDED = (c.QuestOffered, c.WithdrawalExplained)
_KNOWLEDGE = (c.FactMade, c.Learned, c.Claimed, c.Invented, c.Believed)


@dataclass(slots=True)
class LoggedMatch:
    """`opened_at` and `closed_at` are steps. The second means nothing until there is an `end`."""

    match: Match
    opened_at: int
    closed_at: int = 0
    end: c.MatchEnded | None = None


class History(Provenance):
    """`world` is as of the last step read. Unlike a `Provenance`, it can be read further."""

    def __init__(self, connection: Connection, row: Row[Any]) -> None:
        self.world = loading.blank_world(connection, row)
        self.arrivals = defaultdict(list)
        self.narrator = Narrator(self.world)
        self.lies = LieTracker(self.world)
        self.courses, self.links = Courses(self.world), StoryLinks(self.world)
        self.actions = orjson.loads(row.catalogue)["actions"]
        # The time of step N is at N - 1.
        self.times = array("d")
        # For each agent, the step of each entry in its journal.
        self.entered: defaultdict[str, array[int]] = defaultdict(lambda: array("I"))
        # For each agent, the step and the text's id of each thing that it said.
        self.said: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
        self.matches: dict[str, LoggedMatch] = {}
        # The folded words of each fact that a search has looked at, by the fact's id.
        self.searched: dict[str, str] = {}
        self._people = len(self.world.personal.names)
        # How many offers and withdrawals have come with words, which are stored apart from the log.
        self._quest_texts = 0
        self._order = 0
        self._hearsay = Hearsay(self.world)
        self._checkpoints: list[tuple[int, bytes]] = []
        self._rebuilt = self.world

    def catch_up(self, connection: Connection, row: Row[Any], seconds: float) -> None:
        """Read on, for about this long at most."""
        world, deadline = self.world, time.monotonic() + seconds
        before, lies = (len(world.agents), self._quest_texts), len(self.lies.lies)
        for logged in log_rows.logged_steps(connection, world.id, world.step):
            self._take(logged)
            if time.monotonic() > deadline:
                break
        else:
            log_rows.need_last_step(world.step, row.step)
        people = connection.scalar(select(func.count()).where(tables.people.c.world == world.id))
        if len(self.lies.lies) > lies or (self.lies.lies and people != self._people):
            self.lies.use_reasons(Reasons(loading.lie_notes(connection, world.id)))
        if (*before, self._people) != (len(world.agents), self._quest_texts, people):
            self._people = people or 0
            self._read_names(connection, row)

    def _read_names(self, connection: Connection, row: Row[Any]) -> None:
        """Somebody who has been erased must go from all that was worded with their name."""
        world, known = self.world, self.world.personal.names
        world.personal = self._rebuilt.personal = loading.blank_world(connection, row).personal
        if known.keys() - world.personal.names.keys():
            self.narrator = Narrator(world)
            self.searched.clear()

    def as_of(self, connection: Connection, step: int) -> World:
        """A world to build views from. Its agents' notes are the latest, as no others are kept."""
        if step == self.world.step:
            return self.world
        if step != self._rebuilt.step:
            self._rebuilt = self._rebuild(connection, step)
        return self._rebuilt

    def _take(self, logged: LoggedStep) -> None:
        world, step = self.world, logged.step
        if world.rules.lies:
            self.lies.before(logged)
            self.lies.claims.clear()
        self.courses.before(logged)
        effects = apply(world, logged.time, logged.changes)
        for follower in (self.lies, self.courses, self.links):
            follower.after(logged, effects)
        self.times.append(world.time)
        for learning in self._hearsay.follow(logged.changes, effects):
            agents = learning.gain.agents
            # Only witnesses gain a copy together, and theirs has no position.
            self._add(learning, len(self.entered[agents[0]]) if len(agents) == 1 else -1)
            for agent in agents:
                self.entered[agent].append(step)
        self._quest_texts += sum(isinstance(it, _WORDED) for it in logged.changes)
        for spoke in effects.speech:
            if spoke.text:
                self.said[spoke.agent].append((step, spoke.text))
        for id, finish in effects.matches.items():
            match = finish.match if finish else world.matches[id]
            kept = self.matches.setdefault(id, LoggedMatch(match, step))
            if finish:
                kept.closed_at, kept.end = step, finish.end
        interval = max(CHECKPOINT_STEPS, CHECKPOINT_STEPS_PER_AGENT * len(world.agents))
        if not self._checkpoints or step - self._checkpoints[-1][0] >= interval:
            state = snapshot.live_state(world)
            state.agents = [replace(agent, replies={}) for agent in state.agents]
            self._checkpoints.append((step, codec.pack(orjson.dumps(state))))

    def _rebuild(self, connection: Connection, step: int) -> World:
        last = self.world
        start, packed = self._checkpoints[
            bisect_right(self._checkpoints, step, key=lambda checkpoint: checkpoint[0]) - 1
        ]
        world = World(last.id, last.scenario, last.key, [p.spec for p in last.predicates.values()])
        world.personal = last.personal
        # What was gone or over by then has not changed since, and can be shared.
        world.items.update(last.items)
        world.serials = last.serials.copy()
        world.quests.update((id, it) for id, it in last.quests.items() if it.step <= start)
        snapshot.restore_state(world, codec.unpack(snapshot.LiveState, packed))
        for logged in islice(log_rows.logged_steps(connection, last.id, start), step - start):
            kept = (it for it in logged.changes if not isinstance(it, _KNOWLEDGE))
            apply(world, logged.time, kept)
        world.knowledge = _PastKnowledge(self, step)
        return world


class _PastKnowledge(Knowledge):
    """Who held what after one step. It is only for reading."""

    def __init__(self, history: History, step: int) -> None:
        super().__init__(history.world.predicates, Archive())
        self._history, self._step = history, step
        self._present = history.world.knowledge
        self.facts, self.by_id = self._present.facts, self._present.by_id
        self.agents, self.inventions = self._present.agents, self._present.inventions
        self._journals: dict[str, Sequence[int]] = {}

    def journal(self, agent: str) -> Sequence[int]:
        if agent not in self._journals:
            length = bisect_right(self._history.entered[agent], self._step)
            self._journals[agent] = self._present.journal(agent)[:length]
        return self._journals[agent]

    def held(self, agent: str, fact: Fact) -> Copy | None:
        arrivals = self._history.of(agent, fact.id, self._step)
        return arrivals[-1].copy if arrivals else None
