"""Who is playing in one world, and getting each what it is to be sent."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from overheard_client.protocol.messages import Ended, Update, View
from overheard_server.events import note
from overheard_server.gateway.outbox import Connection, Outbox
from overheard_server.world.apply import Touched
from overheard_server.world.personal import Note, Text
from overheard_server.world.state import World
from overheard_server.world.views import viewer as views
from overheard_server.world.views.bundles import Bundler
from overheard_server.world.views.drafts import draft
from overheard_server.world.views.updates import numbered, updates


@dataclass(slots=True)
class Seat:
    connection: Connection
    token_hash: str


class Audience:
    """Bundles are flushed before anything else that numbers an update or changes a viewer."""

    def __init__(self, world: World, outbox: Outbox) -> None:
        self._world, self._outbox = world, outbox
        self.seats: dict[str, Seat] = {}
        self._viewers: dict[str, views.Viewer] = {}
        self._last_seq: dict[str, int] = {}
        self._bundler = Bundler(world, self._viewers)

    def seat(self, agent: str, seat: Seat) -> None:
        self._flush()
        self.seats[agent] = seat
        seat.connection.agents[agent] = self._world.id
        self._viewers[agent] = views.Viewer(agent, self._last_seq.get(agent, 0))
        note("agent_joined", world=self._world.id, agent=agent)

    def unseat(self, agent: str, now: float, why: Ended | None) -> None:
        self._flush()
        viewer = self._viewers.pop(agent)
        if why:
            self._send([numbered(self._world, viewer, now, {"ended": why})])
        del self.seats.pop(agent).connection.agents[agent]
        self._last_seq[agent] = viewer.seq
        note("agent_left", world=self._world.id, agent=agent, why=why["code"] if why else "lost")

    def look(self, agent: str, now: float) -> View:
        self._flush()
        return views.look(self._world, self._viewers[agent], now)

    def tell(self, touched: Touched, now: float, writings: Sequence[Text | Note] = ()) -> None:
        drafts = draft(self._world, self._viewers, touched, writings)
        if self._outbox.busy:
            self._outbox.hold_back(self._flush)
            self._bundler.tell(drafts, touched, now)
        else:
            self._send(updates(self._world, self._viewers, drafts, now))

    def tell_all(self, now: float, **news: bool | str) -> None:
        self._flush()
        self._send(numbered(self._world, v, now, dict(news)) for v in self._viewers.values())

    def _flush(self) -> None:
        self._bundler.flush()
        self._send(self._bundler.ready)
        self._bundler.ready.clear()

    def _send(self, updates: Iterable[Update]) -> None:
        mail: defaultdict[Connection, list[Update]] = defaultdict(list)
        seats = self.seats
        for update in updates:
            mail[seats[update["agent"]].connection].append(update)
        if mail:
            self._outbox.update(mail)
