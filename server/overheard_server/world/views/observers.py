"""The agents whose views are being kept current, and the updates that wait for them."""

from collections.abc import Sequence
from typing import Any

import orjson

from overheard_client.protocol.messages import MatchView, View
from overheard_server.world.apply import StepEffects
from overheard_server.world.personal import Note, Text
from overheard_server.world.state import World
from overheard_server.world.views import games
from overheard_server.world.views.drafts import Drafts, draft
from overheard_server.world.views.update_queue import UpdateQueue
from overheard_server.world.views.viewer import Viewer, look


class Observers:
    """The queue's feeds are closed before anything changes a viewer, since they count from it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._viewers: dict[str, Viewer] = {}
        self.queue = UpdateQueue(world, self._viewers)
        self._last_seq: dict[str, int] = {}
        # For a player who was not connected when their game ended.
        self._last_matches: dict[str, MatchView] = {}

    def add(self, agent: str, is_compact: bool = False) -> None:
        if agent not in self._viewers:
            self.queue.close_feeds()
            self._viewers[agent] = Viewer(agent, self._last_seq.get(agent, 0), is_compact)
            self.queue.forms[is_compact] += 1

    def remove(self, agent: str) -> None:
        self.queue.close_feeds()
        viewer = self._viewers.pop(agent)
        self._last_seq[agent] = viewer.seq
        self.queue.forms[viewer.is_compact] -= 1

    def look(self, agent: str, now: float) -> View:
        self.queue.close_feeds()
        viewer = self._viewers.get(agent) or Viewer(agent)
        return look(self._world, viewer, now, self._last_matches.get(agent))

    def draft(self, effects: StepEffects, writings: Sequence[Text | Note] = ()) -> Drafts:
        """What there is to tell. It changes no viewer, so its step can still be undone."""
        drafts = draft(self._world, self._viewers, effects, writings)
        if effects.matches:
            # A game's state is its author's, and may be no JSON.
            shown: dict[str, Any] = {}
            for own in drafts.own.values():
                shown |= {view["id"]: view for view in own.fields.get("matches", ())}
            orjson.dumps(shown)
        return drafts

    def accept(self, drafts: Drafts, effects: StepEffects, now: float) -> None:
        """The step stands, so its drafts become updates."""
        for agent, affairs in drafts.affairs.items():
            self._viewers[agent].affairs = affairs
        for finish in filter(None, effects.matches.values()):
            ended = games.finished(self._world, finish)
            self._last_matches |= dict.fromkeys(finish.match.players, ended)
        self.queue.add_step(drafts, effects, now)
