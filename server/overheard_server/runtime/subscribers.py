"""Who is playing in one world, and getting each what it is to be sent."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import orjson

from overheard_client.protocol.limits import SPEECH_LENGTH
from overheard_client.protocol.messages import Ended, MatchView, Update, View
from overheard_server.runtime.faults import FaultLog
from overheard_server.runtime.outbox import Connection, Outbox
from overheard_server.structured_log import log_event
from overheard_server.world.apply import StepEffects
from overheard_server.world.personal import Note, Text
from overheard_server.world.state import World
from overheard_server.world.views import games
from overheard_server.world.views import viewer as views
from overheard_server.world.views.bundles import Bundler
from overheard_server.world.views.drafts import Drafts, draft
from overheard_server.world.views.updates import numbered, updates

_FEW_GROUPS = 8
_LONGEST_SPEECH_BYTES = 4 * SPEECH_LENGTH


@dataclass(slots=True)
class Session:
    connection: Connection
    token_hash: str


class Subscribers:
    """Bundles are flushed before anything else that numbers an update or changes a viewer."""

    def __init__(self, world: World, outbox: Outbox, faults: FaultLog) -> None:
        self._world, self._outbox, self._faults = world, outbox, faults
        self.sessions: dict[str, Session] = {}
        self._viewers: dict[str, views.Viewer] = {}
        self._last_seq: dict[str, int] = {}
        self._bundler = Bundler(world, self._viewers)
        # For a player who was not connected when their game ended.
        self._last_matches: dict[str, MatchView] = {}

    def seat(self, agent: str, seat: Session) -> None:
        self._flush()
        self.sessions[agent] = seat
        seat.connection.agents[agent] = self._world.id
        self._viewers[agent] = views.Viewer(agent, self._last_seq.get(agent, 0))
        log_event("agent_joined", world=self._world.id, agent=agent)

    def unseat(self, agent: str, now: float, why: Ended | None) -> None:
        self._flush()
        viewer = self._viewers.pop(agent)
        if why:
            self._send([numbered(self._world, viewer, now, {"ended": why})])
        del self.sessions.pop(agent).connection.agents[agent]
        self._last_seq[agent] = viewer.seq
        log_event(
            "agent_left", world=self._world.id, agent=agent, why=why["code"] if why else "lost"
        )

    def look(self, agent: str, now: float) -> View:
        self._flush()
        return views.look(self._world, self._viewers[agent], now, self._last_matches.get(agent))

    def draft(
        self,
        effects: StepEffects,
        writings: Sequence[Text | Note] = (),
        check: Callable[[Drafts], None] | None = None,
    ) -> Drafts:
        """What there is to tell. If this or `check` raises, every viewer is left as it was."""
        viewers = self._viewers
        before = [(viewers[id], viewers[id].affairs) for id in effects.agents if id in viewers]
        try:
            drafts = draft(self._world, viewers, effects, writings)
            if effects.matches:
                # A game's state is its author's, and may be no JSON.
                shown = (it for own in drafts.own.values() for it in own.fields.get("matches", ()))
                orjson.dumps(list({view["id"]: view for view in shown}.values()))
            if check:
                check(drafts)
        except BaseException:
            for viewer, affairs in before:
                viewer.affairs = affairs
            raise
        return drafts

    def publish(self, drafts: Drafts, effects: StepEffects, now: float) -> None:
        try:
            for finish in filter(None, effects.matches.values()):
                ended = games.finished(self._world, finish)
                self._last_matches |= dict.fromkeys(finish.match.players, ended)
            for room, shared in drafts.rooms.items():
                if len(groups := shared.fields.get("groups", ())) > _FEW_GROUPS:
                    # Everybody in the room is sent them all, so they are encoded once.
                    shared.fields["groups"] = orjson.Fragment(encoded := orjson.dumps(groups))
                    self._outbox.bulk += len(encoded) * len(self._world.occupants[room])
            for spoke in effects.speech:
                self._outbox.bulk += len(spoke.listeners) * _LONGEST_SPEECH_BYTES
            if self._outbox.busy:
                self._outbox.hold_back(self._flush)
                self._bundler.tell(drafts, effects, now)
            else:
                self._send(updates(self._world, self._viewers, drafts, now))
        except Exception as error:
            self._start_afresh(error)

    def publish_to_all(self, now: float, **news: bool | str) -> None:
        self._flush()
        self._send(numbered(self._world, v, now, dict(news)) for v in self._viewers.values())

    def _flush(self) -> None:
        try:
            self._bundler.flush()
        except Exception as error:
            self._start_afresh(error)
        self._send(self._bundler.ready)
        self._bundler.ready.clear()

    def _start_afresh(self, error: Exception) -> None:
        """The step stands, and some have missed it. They all rejoin, and so get a whole view."""
        self._faults.note("Numbering an update", error)
        self._bundler = Bundler(self._world, self._viewers)
        for connection in {seat.connection for seat in self.sessions.values()}:
            asyncio.get_running_loop().call_soon(connection.drop)

    def _send(self, updates: Iterable[Update]) -> None:
        mail: defaultdict[Connection, list[Update]] = defaultdict(list)
        seats = self.sessions
        for update in updates:
            mail[seats[update["agent"]].connection].append(update)
        if mail:
            self._outbox.update(mail)
