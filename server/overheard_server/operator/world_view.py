"""A world at one moment: the whole of it, or as one agent saw it."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any

from sqlalchemy import select

from overheard_server.operator import speech_reports
from overheard_server.operator.facts import kind_name
from overheard_server.operator.query import Answer, QueryContext, by_id
from overheard_server.store import tables
from overheard_server.world.records import Agent
from overheard_server.world.state import World
from overheard_server.world.views import about as public
from overheard_server.world.views import parts, viewer

PEOPLE_LISTED = 200


def _stranger(room: str) -> Agent:
    """Somebody of no faction, to whom the private rooms show as locked."""
    return Agent("", room)


def about(context: QueryContext) -> Answer:
    world = context.history.world
    return {
        **public.about(world, context.history.actions),
        "places": [parts.place(world, _stranger(id), id) for id in world.index.rooms],
        "kinds": {name: kind_name(name) for name in world.predicates},
    }


def _description(world: World, agent: Agent) -> str:
    said = ["bot" if agent.cast is not None else "player"]
    if agent.faction:
        said.append(world.scenario.factions[agent.faction].name)
        said.append("leader" if agent.leader else f"rank {agent.rank}")
    said.append(f"{agent.gold} gold")
    said.append(world.name(agent.room) if agent.present else "away")
    return " · ".join(said)


def _banned(context: QueryContext) -> list[str]:
    """As things stand now, since a ban is not in the log."""
    people = tables.people.c
    banned = select(people.agent).where(people.world == context.history.world.id, people.banned)
    return list(context.connection.scalars(banned))


def _person(world: World, agent: Agent) -> Answer:
    return {
        "id": agent.id,
        "name": world.name(agent.id),
        "faction": agent.faction,
        "leader": agent.leader,
        "description": _description(world, agent),
    }


def _neighbours(context: QueryContext) -> tuple[int, int]:
    """The nearest steps on either side at which there was news, for `agent` if one is given."""
    history, step, agent = context.history, context.step, context.query.agent
    if agent:
        news: Sequence[Any] = history.entered.get(agent, ())
        step_of: Callable[[Any], int] = int
    else:
        news, step_of = history.world.knowledge.facts, attrgetter("step")
    before, after = bisect_left(news, step, key=step_of), bisect_right(news, step, key=step_of)
    earlier = step_of(news[before - 1]) if before else 1
    return earlier, step_of(news[after]) if after < len(news) else history.world.step


def overview(context: QueryContext) -> Answer:
    """People whose rows hold `text`, players and the present first, and the inside of `room`."""
    world, query, banned = context.world, context.query, _banned(context)
    people = [
        agent
        for id, agent in world.agents.items()
        if not context.search.words
        or context.search.finds(
            world.name(id), _description(world, agent), "banned" if id in banned else None
        )
    ]
    people.sort(key=lambda a: (not a.present, a.cast is not None, world.name(a.id).casefold()))
    crowds = {id: len(here) for id, here in world.occupants.items() if here}
    if query.room is not None:
        by_id(world.index.rooms, query.room, "room")
    shown = query.room or max(world.index.rooms, key=lambda id: crowds.get(id, 0))
    room = parts.room(world, _stranger(shown))
    del room["people"][PEOPLE_LISTED:]
    asked_about = [id for id in (query.agent, query.person) if id in context.history.world.agents]
    earlier, later = _neighbours(context)
    return {
        "step": world.step,
        "time": world.time,
        "last_step": context.history.world.step,
        "last_time": context.history.world.time,
        "earlier": earlier,
        "later": later,
        "crowds": crowds,
        "people": [_person(world, agent) for agent in people[:PEOPLE_LISTED]],
        "unlisted": max(0, len(people) - PEOPLE_LISTED),
        "banned": banned,
        "open_reports": speech_reports.count_open(context),
        "room": room,
        "names": parts.names(context.history.world, [*parts.room_ids(room), *asked_about]),
    }


def agent_view(context: QueryContext) -> Answer:
    """The view that the agent would have been sent, or null before it first joined."""
    world = context.world
    id = by_id(context.history.world.agents, context.query.agent, "character").id
    if id not in world.agents or not world.agents[id].explored:
        return {"view": None, "present": False}
    view = viewer.look(world, viewer.Viewer(id), world.time)
    # Only the latest notes are stored, and they may be from after this moment.
    view["notes"] = {}
    return {"view": view, "present": world.agents[id].present}
