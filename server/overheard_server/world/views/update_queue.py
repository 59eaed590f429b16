"""Updates that wait to be taken. What a bystander sees of several steps goes in one update.

A step joins its room's feed, which is made once for all who stand by. Each of them has an empty
update in the queue, which is filled from the feed before they are sent anything else, or when
the updates are taken.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from overheard_client.protocol.messages import ItemView, PersonView, Update
from overheard_server.world.apply import StepEffects
from overheard_server.world.state import World
from overheard_server.world.views import parts, updates
from overheard_server.world.views.drafts import Draft, Drafts
from overheard_server.world.views.viewer import Viewer

# How long each of a feed's lists was.
Mark = tuple[int, int, int, int, int, int]
# Where a reader began, and its update, which is yet to be filled.
Reading = tuple[Mark, dict[str, Any]]


class _Feed:
    """All that a room's bystanders have seen since it was opened."""

    def __init__(self) -> None:
        self.ids: list[str] = []
        self.facts: list[Any] = []
        self.left: list[str] = []
        self.arrived: list[PersonView] = []
        self.taken: list[str] = []
        self.landed: list[ItemView] = []
        self.mark: Mark = (0, 0, 0, 0, 0, 0)
        self.now = 0.0
        self.readers: dict[str, Reading] = {}
        # Who and what came or went. An update cannot say in which order one of them did both.
        self.subjects: set[str] = set()

    def add(self, draft: Draft, facts: Iterable[Any], subjects: list[str], now: float) -> None:
        for name, entries in draft.fields.items():
            getattr(self, name).extend(entries)
        self.facts += facts
        self.ids += draft.ids
        self.subjects.update(subjects)
        self.now = now
        self.mark = (
            len(self.ids),
            len(self.facts),
            len(self.left),
            len(self.arrived),
            len(self.taken),
            len(self.landed),
        )

    def since(self, mark: Mark) -> tuple[dict[str, Any], frozenset[str], int]:
        """The fields of an update, the ids that they show, and the number of facts."""
        ids, facts, left, arrived, taken, landed = mark
        news: dict[str, Any] = {"now": self.now}
        if len(self.facts) > facts:
            news["facts"] = self.facts[facts:]
        if len(self.left) > left:
            news["left"] = self.left[left:]
        if len(self.arrived) > arrived:
            news["arrived"] = self.arrived[arrived:]
        if len(self.taken) > taken:
            news["taken"] = self.taken[taken:]
        if len(self.landed) > landed:
            news["landed"] = self.landed[landed:]
        return news, frozenset(self.ids[ids:]), len(self.facts) - facts


class UpdateQueue:
    def __init__(self, world: World, viewers: Mapping[str, Viewer]) -> None:
        self._world, self._viewers = world, viewers
        # Is applied to each part that goes into many updates.
        self.share: Callable[[Any], Any] = lambda part: part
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
        """If it raises, updates were lost, and every viewer needs a whole view."""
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
            for agent in self._world.occupants[room]:
                if agent in own:
                    if agent not in told_last:
                        self._tell(agent, own.pop(agent), now)
                elif feed is None:
                    self._tell(agent, draft, now)
                elif agent not in feed.readers and agent in self._viewers:
                    update: dict[str, Any] = {}
                    feed.readers[agent] = feed.mark, update
                    self._ready.append(update)
            if feed:
                for agent in told_last:
                    self._end_reading(room, agent)
                feed.add(draft, map(self.share, draft.facts.values()), subjects, now)
        for agent, draft in own.items():
            self._tell(agent, draft, now)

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
        last_mark, viewers = None, self._viewers
        for agent, (mark, update) in readers.items():
            if mark is not last_mark:
                last_mark, (news, ids, facts) = mark, feed.since(mark)
                names: dict[frozenset[str], Any] = {}
            viewer = viewers[agent]
            update.update(news)
            update["agent"] = agent
            update["seq"] = viewer.seq = viewer.seq + 1
            if facts:
                # By now the journal may hold a later step's facts too.
                update["cursor"] = viewer.cursor = viewer.cursor + facts
            if not ids <= viewer.introduced:
                strangers = ids - viewer.introduced
                viewer.introduce(strangers)
                if strangers not in names:
                    names[strangers] = self.share(parts.names(self._world, sorted(strangers)))
                update["names"] = names[strangers]
