"""On a busy server, what a bystander sees of several steps in one commit goes in one update.

A step then costs the same however many stand by: it joins its room's feed, and each reader is
sent the feed from where they left off, before any update of their own and at the commit.
"""

from collections.abc import Callable, Mapping
from typing import Any

import orjson

from overheard_client.protocol.messages import Update
from overheard_server.world.apply import Touched
from overheard_server.world.state import World
from overheard_server.world.views.drafts import Draft, Drafts
from overheard_server.world.views.updates import finish, numbered
from overheard_server.world.views.viewer import Viewer

_EDITS = ("left", "arrived", "taken", "landed")
# How long each of a feed's lists was: the ids, the facts, and then the edits.
Mark = tuple[int, ...]


class _Feed:
    __slots__ = ("ids", "lists", "mark", "now", "readers", "subjects")

    def __init__(self) -> None:
        self.ids: list[str] = []
        self.lists: dict[str, list[Any]] = {name: [] for name in ("facts", *_EDITS)}
        self.mark: Mark = (0,) * (1 + len(self.lists))
        self.readers: dict[str, Mark] = {}
        # Who and what came or went. An update cannot say in which order one of them did both.
        self.subjects: set[str] = set()
        self.now = 0.0

    def add(self, draft: Draft, subjects: list[str], now: float) -> None:
        lists = self.lists
        for name, entries in draft.fields.items():
            lists[name] += entries
        lists["facts"] += map(orjson.Fragment, map(orjson.dumps, draft.facts.values()))
        self.ids += draft.ids
        self.subjects.update(subjects)
        self.mark, self.now = (len(self.ids), *map(len, lists.values())), now


class Bundler:
    def __init__(
        self, world: World, viewers: Mapping[str, Viewer], send: Callable[[Update], None]
    ) -> None:
        self._world, self._viewers, self._send = world, viewers, send
        self._feeds: dict[str, _Feed] = {}

    def tell(self, drafts: Drafts, touched: Touched, now: float) -> None:
        world, viewers, feeds = self._world, self._viewers, self._feeds
        for room, stir in touched.rooms.items():
            for agent in stir.left:
                self._catch_up(feeds.get(room), agent)
        # Or where one bundle ends would betray a step that changed nothing for its reader.
        drafts.own = {id: own for id, own in drafts.own.items() if own.fields or own.facts}
        for agent, draft in drafts.own.items():
            if agent in viewers:
                self._catch_up(feeds.get(world.agents[agent].room), agent)
                self._send(finish(world, viewers[agent], draft, now))
        for room, stir in touched.rooms.items():
            subjects = stir.left + stir.arrived + stir.taken + stir.landed
            self._tell_room(room, drafts, subjects, now)
        for agent in drafts.own:
            room = world.agents[agent].room
            if room in feeds and agent in world.occupants[room]:
                feeds[room].readers[agent] = feeds[room].mark

    def flush(self) -> None:
        for room in list(self._feeds):
            self._close(room)

    def _tell_room(self, room: str, drafts: Drafts, subjects: list[str], now: float) -> None:
        draft, feed = drafts.rooms[room], self._feeds.get(room)
        plain = not draft.embeds and "groups" not in draft.fields
        if feed and not (plain and feed.subjects.isdisjoint(subjects)):
            self._close(room)
            feed = None
        if feed:
            return feed.add(draft, subjects, now)
        here = self._world.occupants[room]
        bystanders = [agent for agent in here if agent in self._viewers and agent not in drafts.own]
        if plain:
            feed = self._feeds[room] = _Feed()
            feed.readers = dict.fromkeys(bystanders, feed.mark)
            feed.add(draft, subjects, now)
        else:
            for agent in bystanders:
                self._send(finish(self._world, self._viewers[agent], draft, now))
        return None

    def _close(self, room: str) -> None:
        feed = self._feeds.pop(room)
        for agent in list(feed.readers):
            self._catch_up(feed, agent)

    def _catch_up(self, feed: _Feed | None, agent: str) -> None:
        """Send the agent what it has not read of the feed, and take it off the readers."""
        if feed is None or (mark := feed.readers.pop(agent, feed.mark)) == feed.mark:
            return
        if viewer := self._viewers.get(agent):
            news: dict[str, Any] = {}
            for (name, entries), start in zip(feed.lists.items(), mark[1:], strict=False):
                if len(entries) > start:
                    news[name] = entries[start:]
            if "facts" in news:
                # By now the journal may hold a later step's facts too.
                news["cursor"] = viewer.cursor = viewer.cursor + len(news["facts"])
            self._send(numbered(self._world, viewer, feed.now, news, feed.ids[mark[0] :]))
