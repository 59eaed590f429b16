"""The town at one moment, from above or through an agent's eyes."""

from bisect import bisect_left, bisect_right
from operator import attrgetter

from overheard_lab.observatory.query import Answer, Asked, unknown
from overheard_server.world.records import Agent
from overheard_server.world.state import World
from overheard_server.world.views import about as public
from overheard_server.world.views import parts, viewer

PEOPLE_LISTED = 200


def _stranger(room: str) -> Agent:
    """Somebody of no faction, to whom the private rooms show as locked."""
    return Agent("", room)


def about(asked: Asked) -> Answer:
    world = asked.history.world
    return {
        **public.about(world, asked.history.actions),
        "places": [parts.place(world, _stranger(id), id) for id in world.town.rooms],
    }


def _person(world: World, agent: Agent) -> Answer:
    return {
        "id": agent.id,
        "name": world.name(agent.id),
        "faction": agent.faction,
        "leader": agent.leader,
        "cast": agent.cast is not None,
        "room": agent.room,
        "present": agent.present,
        "rank": agent.rank,
        "gold": agent.gold,
    }


def _neighbours(asked: Asked) -> tuple[int, int]:
    """The nearest steps on either side at which there was news, for `agent` if one is given."""
    history, step, agent = asked.history, asked.step, asked.query.agent
    if agent:
        entered = history.entered.get(agent, ())
        before, after = bisect_left(entered, step), bisect_right(entered, step)
        return (
            entered[before - 1] if before else 1,
            entered[after] if after < len(entered) else history.world.step,
        )
    facts, made = history.world.knowledge.facts, attrgetter("step")
    before, after = bisect_left(facts, step, key=made), bisect_right(facts, step, key=made)
    return (
        facts[before - 1].step if before else 1,
        facts[after].step if after < len(facts) else history.world.step,
    )


def town(asked: Asked) -> Answer:
    """People whose names hold `text`, players and the present first, and the inside of `room`."""
    world, query = asked.world, asked.query
    wanted = query.text.casefold()
    people = [agent for id, agent in world.agents.items() if wanted in world.name(id).casefold()]
    people.sort(key=lambda a: (not a.present, a.cast is not None, world.name(a.id).casefold()))
    crowds = {id: len(here) for id, here in world.occupants.items() if here}
    if query.room is not None and query.room not in world.town.rooms:
        raise unknown("room")
    shown = query.room or max(world.town.rooms, key=lambda id: crowds.get(id, 0))
    room = parts.room(world, _stranger(shown))
    del room["people"][PEOPLE_LISTED:]
    earlier, later = _neighbours(asked)
    return {
        "step": world.step,
        "time": world.time,
        "last_step": asked.history.world.step,
        "last_time": asked.history.world.time,
        "earlier": earlier,
        "later": later,
        "crowds": crowds,
        "people": [_person(world, agent) for agent in people[:PEOPLE_LISTED]],
        "unlisted": max(0, len(people) - PEOPLE_LISTED),
        "room": room,
        "names": parts.names(world, parts.room_ids(room)),
    }


def eyes(asked: Asked) -> Answer:
    """The view that the agent would have been sent, or null before it first came to town."""
    world, id = asked.world, asked.query.agent
    if id not in asked.history.world.agents:
        raise unknown("character")
    if id not in world.agents or not world.agents[id].explored:
        return {"view": None, "present": False}
    view = viewer.look(world, viewer.Viewer(id), world.time)
    # Only the latest notes are stored, and they would be out of their time.
    view["notes"] = {}
    return {"view": view, "present": world.agents[id].present}
