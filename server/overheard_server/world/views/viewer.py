"""An agent's whole view."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, cast

from overheard_client.protocol import messages as m
from overheard_server.world.state import World
from overheard_server.world.views import journal_pages, parts
from overheard_server.world.views.quests import quest_facts, quest_ids, quest_view

FACTS_IN_VIEW = 100
# Past this many names a viewer's are forgotten, and sent again as they come up.
INTRODUCED = 10_000


@dataclass(slots=True)
class Viewer:
    """What one agent has been sent.

    An update goes out only when it differs from that, so that neither an update nor its number
    betrays an event that left the agent's view as it was.
    """

    agent: str
    seq: int = 0
    is_compact: bool = False
    cursor: int = 0
    affairs: dict[str, Any] = field(default_factory=dict)
    introduced: set[str] = field(default_factory=set)
    # For compact updates: its room, and each place, as they were last sent.
    room: str = ""
    places: dict[str, m.PlaceView] = field(default_factory=dict)

    def introduce(self, ids: Iterable[str]) -> None:
        if len(self.introduced) > INTRODUCED:
            self.introduced.clear()
        self.introduced.update(ids)


def look(world: World, viewer: Viewer, now: float, last_match: m.MatchView | None = None) -> m.View:
    agent = world.agents[viewer.agent]
    affairs = parts.own_affairs(world, agent)
    room, places = parts.room(world, agent), parts.explored(world, agent)
    listed = agent.last_quests + agent.open_quests
    quests = [quest_view(world, world.quests[id], agent.id) for id in listed]
    newest = journal_pages.page(world, agent.id, {}, FACTS_IN_VIEW)
    cited = [fact for quest in quests for fact in quest_facts(quest)]
    older = journal_pages.referred_to(world, agent.id, newest["facts"], cited)
    ids = [
        *parts.room_ids(room),
        *parts.affairs_ids(affairs),
        *journal_pages.shown_ids(world, older),
    ]
    ids += [entry["id"] for place in places for entry in (place, *place["exits"])]
    ids += [id for quest in quests for id in quest_ids(quest)]
    ids += last_match["players"] if last_match else []
    names = {**newest["names"], **parts.names(world, ids)}
    viewer.affairs, viewer.introduced = affairs, set(names)
    viewer.room = agent.room
    viewer.places = {place["id"]: place for place in places if viewer.is_compact}
    viewer.cursor = len(world.knowledge.journal(agent.id))
    view = {
        "agent": agent.id,
        "world": world.id,
        "seq": viewer.seq,
        "now": now,
        "name": world.name(agent.id),
        "faction": agent.faction,
        "leader": agent.leader,
        "powers": list(agent.powers),
        **affairs,
        "room": room,
        "map": places,
        "quests": quests,
        "notes": dict(world.personal.notes.get(agent.id, {})),
        "facts": older + newest["facts"],
        "cursor": viewer.cursor,
        "earlier": newest["next"],
        "names": names,
    }
    if last_match:
        view["last_match"] = last_match
    return cast(m.View, view)
