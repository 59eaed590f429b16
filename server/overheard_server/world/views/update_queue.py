"""Updates that wait to be taken. What a bystander sees of several steps goes in one update.

A step joins its room's feed, which is made once for all who stand by. Each of them has an empty
update in the queue, which is filled from the feed before they are sent anything else, or when
the updates are taken.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from overheard_client.protocol.messages import Update
from overheard_server.world.apply import StepEffects
from overheard_server.world.state import World
from overheard_server.world.views import compact, parts, updates
from overheard_server.world.views.drafts import Draft, Drafts
from overheard_server.world.views.viewer import Viewer

# Where a reader began, and its update, which is yet to be filled.
Reading = tuple[int, Any]


class _Feed:
    """All that a room's bystanders have seen since it was opened, a step at a time."""

    __slots__ = ("drafts", "fact_counts", "id_counts", "ids", "now", "parts", "readers", "subjects")

    def __init__(self) -> None:
        # For readers of whole updates, each with its facts. And for readers of compact ones.
        self.drafts: list[tuple[dict[str, Any], list[Any]]] = []
        self.parts: list[Any] = []
        self.ids: list[str] = []
        # How many there were before each step, and are now.
        self.id_counts, self.fact_counts = [0], [0]
        self.now = 0.0
        self.readers: dict[str, Reading] = {}
        # Who and what came or went. An update cannot say in which order one of them did both.
        self.subjects: set[str] = set()

    def add(self, draft: Draft, subjects: list[str], now: float) -> None:
        self.ids += draft.ids
        self.id_counts.append(len(self.ids))
        self.fact_counts.append(self.fact_counts[-1] + len(draft.facts))
        self.subjects.update(subjects)
        self.now = now

    def since(self, start: int) -> dict[str, Any]:
        """The fields of a whole update."""
        news: dict[str, Any] = {"now": self.now}
        for edits, facts in self.drafts[start:]:
            if facts:
                news.setdefault("facts", []).extend(facts)
            for name, entries in edits.items():
                news.setdefault(name, []).extend(entries)
        return news


class UpdateQueue:
    def __init__(self, world: World, viewers: Mapping[str, Viewer]) -> None:
        self._world, self._viewers = world, viewers
        # Is applied to each part that goes into many updates.
        self.share: Callable[[Any], Any] = lambda part: part
        # How many viewers take whole updates, and how many compact ones.
        self.forms = [0, 0]
        self._ready: list[Any] = []
        self._feeds: dict[str, _Feed] = {}
        # It is kept for `take`, since a step stands even if its updates cannot be made.
        self._fault: Exception | None = None

    def add_step(self, drafts: Drafts, effects: StepEffects, now: float) -> None:
        try:
            self._add_step(drafts, effects, now)
        except Exception as error:
            self._fault = error

    def add_news(self, agents: Iterable[str], now: float, news: Mapping[str, Any]) -> None:
        """For what is no step, such as a pause."""
        self.close_feeds()
        for agent in agents:
            self._ready.append(updates.numbered(self._world, self._viewers[agent], now, {**news}))

    def close_feeds(self) -> None:
        try:
            while self._feeds:
                self._close(next(iter(self._feeds)))
        except Exception as error:
            self._fault, self._feeds = error, {}

    def take(self) -> list[Update]:
        """If it raises, updates were lost, and every viewer needs a whole view.

        A viewer whose updates are compact has lists in place of them.
        """
        self.close_feeds()
        ready, fault = self._ready, self._fault
        self._ready, self._fault = [], None
        if fault:
            raise fault
        return ready

    def _add_step(self, drafts: Drafts, effects: StepEffects, now: float) -> None:
        """Updates keep a fixed order, since in a simulation it decides which bot acts first."""
        # An empty draft must not end a reading, or that would betray a step which showed nothing.
        own = {agent: it for agent, it in drafts.own.items() if it.fields or it.facts}
        told_last = effects.placed + effects.ranked
        for room, delta in effects.rooms.items():
            for agent in delta.left:
                self._end_reading(room, agent)
        for room, delta in effects.rooms.items():
            draft = drafts.rooms[room]
            subjects = [*delta.left, *delta.arrived, *delta.taken, *delta.landed]
            feed = self._feed_for(room, draft, subjects)
            readers, start = (feed.readers, len(feed.id_counts) - 1) if feed else ({}, 0)
            for agent in self._world.occupants[room]:
                if agent in own:
                    if agent not in told_last:
                        self._tell(agent, own.pop(agent), now)
                elif agent in readers:
                    continue
                elif feed is None:
                    self._tell(agent, draft, now)
                elif viewer := self._viewers.get(agent):
                    update: Any = [agent] if viewer.is_compact else {}
                    readers[agent] = start, update
                    self._ready.append(update)
            if feed:
                for agent in told_last:
                    self._end_reading(room, agent)
                self._feed(feed, room, draft, subjects, now)
        for agent, draft in own.items():
            self._tell(agent, draft, now)

    def _feed(self, feed: _Feed, room: str, draft: Draft, subjects: list[str], now: float) -> None:
        facts, (any_whole, any_compact) = list(draft.facts.values()), self.forms
        feed.add(draft, subjects, now)
        if any_whole:
            feed.drafts.append((draft.fields, list(map(self.share, facts))))
        if any_compact:
            feed.parts.append(self.share(compact.part(self._world, room, draft.fields, facts, now)))

    def _feed_for(self, room: str, draft: Draft, subjects: list[str]) -> _Feed | None:
        """None if the draft is empty, or is one that no feed can hold."""
        if not (draft.fields or draft.facts):
            return None
        if "groups" in draft.fields:
            draft.fields["groups"] = self.share(draft.fields["groups"])
        if "groups" in draft.fields or draft.embeds:
            self._close(room)
            return None
        if room not in self._feeds or not self._feeds[room].subjects.isdisjoint(subjects):
            self._close(room)
            self._feeds[room] = _Feed()
        return self._feeds[room]

    def _tell(self, agent: str, draft: Draft, now: float) -> None:
        if (draft.fields or draft.facts) and agent in self._viewers:
            self._end_reading(self._world.agents[agent].room, agent)
            self._ready.append(updates.finish(self._world, self._viewers[agent], draft, now))

    def _close(self, room: str) -> None:
        if feed := self._feeds.pop(room, None):
            self._fill(feed, feed.readers)

    def _end_reading(self, room: str, agent: str) -> None:
        if (feed := self._feeds.get(room)) and agent in feed.readers:
            self._fill(feed, {agent: feed.readers.pop(agent)})

    def _fill(self, feed: _Feed, readers: Mapping[str, Reading]) -> None:
        last_start, viewers = -1, self._viewers
        for agent, (start, update) in readers.items():
            if start != last_start:
                last_start, ids, news = start, feed.ids[feed.id_counts[start] :], None
                facts = feed.fact_counts[-1] - feed.fact_counts[start]
                shared: dict[frozenset[str], Any] = {}
            viewer, names = viewers[agent], None
            viewer.seq += 1
            # By now the journal may hold a later step's facts too.
            viewer.cursor += facts
            if not viewer.introduced.issuperset(ids):
                viewer.introduce(strangers := frozenset(ids) - viewer.introduced)
                if strangers not in shared:
                    shared[strangers] = self._names(strangers)
                names, names_part = shared[strangers]
            if viewer.is_compact:
                update += [names_part, *feed.parts[start:]] if names else feed.parts[start:]
                continue
            update.update(news := news or feed.since(start), agent=agent, seq=viewer.seq)
            if facts:
                update["cursor"] = viewer.cursor
            if names:
                update["names"] = names

    def _names(self, ids: Iterable[str]) -> tuple[Any, Any]:
        """For a whole update, and as a part of a compact one."""
        names = self.share(parts.names(self._world, sorted(ids)))
        return names, {"names": names}
