"""Which connection plays each agent of one world, and passing their updates on to the outbox."""

from dataclasses import dataclass

import orjson

from overheard_client.protocol.limits import SPEECH_LENGTH
from overheard_client.protocol.messages import Ended
from overheard_server.logs import log_event
from overheard_server.runtime.outbox import Connection, Outbox
from overheard_server.world.apply import StepEffects
from overheard_server.world.engine import Engine

# As JSON: a conversation of two, and the longest speech.
_GROUP_BYTES, _SPEECH_BYTES = 45, 4 * SPEECH_LENGTH


@dataclass(slots=True)
class Session:
    connection: Connection
    token_hash: str


class Subscribers:
    def __init__(self, engine: Engine, outbox: Outbox) -> None:
        self._engine, self._world, self._outbox = engine, engine.world, outbox
        self._queue = engine.observers.queue
        # What many are sent is encoded once.
        self._queue.share = lambda part: orjson.Fragment(orjson.dumps(part))
        self.sessions: dict[str, Session] = {}
        self._connections: dict[str, Connection] = {}

    def add(self, agent: str, session: Session) -> None:
        self.sessions[agent], self._connections[agent] = session, session.connection
        session.connection.agents[agent] = self._world.id
        self._engine.observers.add(agent, session.connection.is_compact)
        log_event("agent_joined", world=self._world.id, agent=agent)

    def remove(self, agent: str, why: Ended | None) -> None:
        if why:
            self._queue.add_news([agent], self._engine.now(), {"ended": why})
        # Its last updates go to the connection that it is leaving.
        self._outbox.address_now(self._queue, self._connections)
        self._engine.observers.remove(agent)
        del self._connections[agent]
        del self.sessions.pop(agent).connection.agents[agent]
        reason = why["code"] if why else "lost"
        log_event("agent_left", world=self._world.id, agent=agent, why=reason)

    def publish(self) -> None:
        """Have the updates that are queued go out with the next commit."""
        self._outbox.post(self._queue, self._connections)

    def publish_step(self, effects: StepEffects) -> None:
        for room, delta in effects.rooms.items():
            if delta.regrouped:
                size = len(self._world.conversations_in(room)) * _GROUP_BYTES
                self._outbox.bulk += size * len(self._world.occupants[room])
        for spoke in effects.speech:
            self._outbox.bulk += len(spoke.listeners) * _SPEECH_BYTES
        self.publish()

    def publish_to_all(self, **news: bool | str) -> None:
        self._queue.add_news(self.sessions, self._engine.now(), news)
        self.publish()
