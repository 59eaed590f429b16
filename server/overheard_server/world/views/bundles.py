"""On a busy server, what a bystander sees of several steps in one commit goes in one update.

A step then costs the same however many stand by: it joins its room's feed, and each reader is
sent the feed from where they left off, before any update of their own and at the commit.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from orjson import Fragment, dumps

from overheard_client.protocol.messages import ItemView, PersonView
from overheard_server.world.apply import StepEffects
from overheard_server.world.state import World
from overheard_server.world.views import parts
from overheard_server.world.views.drafts import Draft, Drafts
from overheard_server.world.views.updates import finish
from overheard_server.world.views.viewer import Viewer

# How long each of a feed's lists was.
Mark = tuple[int, int, int, int, int, int]
_START: Mark = (0, 0, 0, 0, 0, 0)


class _Feed:
    """All that a room's bystanders have seen, and the mark up to which each has been sent it."""

    def __init__(self, readers: dict[str, Mark]) -> None:
        self.ids: list[str] = []
        self.facts: list[Fragment] = []
        self.left: list[str] = []
        self.arrived: list[PersonView] = []
        self.taken: list[str] = []
        self.landed: list[ItemView] = []
        self.mark, self.now = _START, 0.0
        self.readers = readers
        # Who and what came or went. An update cannot say in which order one of them did both.
        self.subjects: set[str] = set()

    def add(self, draft: Draft, subjects: list[str], now: float) -> None:
        for name, entries in draft.fields.items():
            getattr(self, name).extend(entries)
        for copy in draft.facts.values():
            self.facts.append(Fragment(dumps(copy)))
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


class Bundler:
    """Finished updates gather in `ready`, in order, for the caller to take."""

    def __init__(self, world: World, viewers: Mapping[str, Viewer]) -> None:
        self._world, self._viewers = world, viewers
        self.ready: list[Any] = []
        self._feeds: dict[str, _Feed] = {}

    def tell(self, drafts: Drafts, effects: StepEffects, now: float) -> None:
        world, viewers, feeds = self._world, self._viewers, self._feeds
        for room, delta in effects.rooms.items():
            for agent in delta.left if room in feeds else ():
                self._excuse(feeds[room], agent)
        # An empty draft must not end a bundle, or that would betray a step which showed nothing.
        told = []
        for agent, draft in drafts.own.items():
            if (draft.fields or draft.facts) and agent in viewers:
                told.append(agent)
                if feed := feeds.get(world.agents[agent].room):
                    self._excuse(feed, agent)
                self.ready.append(finish(world, viewers[agent], draft, now))
        for room, delta in effects.rooms.items():
            subjects = [*delta.left, *delta.arrived, *delta.taken, *delta.landed]
            draft, feed = drafts.rooms[room], feeds.get(room)
            if draft.embeds or delta.regrouped:
                self._tell_each(room, told, draft, now)
            elif draft.fields or draft.facts:
                if not (feed and feed.subjects.isdisjoint(subjects)):
                    self._close(room)
                    feed = feeds[room] = _Feed(self._bystanders(room, told))
                feed.add(draft, subjects, now)
        for agent in told:
            person = world.agents[agent]
            if person.present and (feed := feeds.get(person.room)):
                feed.readers[agent] = feed.mark

    def flush(self) -> None:
        for room in list(self._feeds):
            self._close(room)

    def _bystanders(self, room: str, told: list[str]) -> dict[str, Mark]:
        bystanders = dict.fromkeys(self._world.occupants[room], _START)
        for agent in told:
            bystanders.pop(agent, None)
        return bystanders

    def _tell_each(self, room: str, told: list[str], draft: Draft, now: float) -> None:
        self._close(room)
        for agent in self._bystanders(room, told):
            if viewer := self._viewers.get(agent):
                self.ready.append(finish(self._world, viewer, draft, now))

    def _close(self, room: str) -> None:
        if feed := self._feeds.pop(room, None):
            self._catch_up(feed, feed.readers.items())

    def _excuse(self, feed: _Feed, agent: str) -> None:
        if mark := feed.readers.pop(agent, None):
            self._catch_up(feed, [(agent, mark)])

    def _catch_up(self, feed: _Feed, readers: Iterable[tuple[str, Mark]]) -> None:
        """Send each the feed from their mark on."""
        latest, read, ready, viewers = feed.mark, None, self.ready, self._viewers
        for agent, mark in readers:
            if mark is latest or agent not in viewers:
                continue
            if mark is not read:
                read, (news, ids, facts) = mark, feed.since(mark)
                names: dict[frozenset[str], Fragment] = {}
            viewer, update = viewers[agent], news.copy()
            update["agent"] = agent
            update["seq"] = viewer.seq = viewer.seq + 1
            # By now the journal may hold a later step's facts too.
            update["cursor"] = viewer.cursor = viewer.cursor + facts
            if not ids <= viewer.introduced:
                strangers = ids - viewer.introduced
                viewer.introduce(strangers)
                if strangers not in names:
                    names[strangers] = Fragment(dumps(parts.names(self._world, strangers)))
                update["names"] = names[strangers]
            ready.append(update)
