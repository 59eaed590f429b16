"""Walking, being sent somewhere, and what there is to see on arrival."""

from math import ceil

from overheard_client.protocol.actions import Move
from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message
from overheard_server.world import changes as c
from overheard_server.world.facts import TIME_BIT
from overheard_server.world.records import Agent
from overheard_server.world.rulebook import rule
from overheard_server.world.rules.leaving import leave_company, leave_conversation
from overheard_server.world.rules.match_results import leave_match
from overheard_server.world.turn import Step, Turn


@rule(Move)
def move(turn: Turn, action: Move) -> None:
    world, me, to = turn.world, turn.me, action.to
    if to not in world.index.exits[me.room]:
        raise Refused("no_exit", Message("refusal-no-exit"))
    turn.need_liberty()
    if not world.may_pass(me, me.room, to):
        raise Refused("private_room", Message("refusal-private-room", room=world.phrase(to)))
    _need_space(turn, to)
    leave_company(turn, me)
    witnesses = [*world.occupants[me.room], *world.occupants[to]]
    turn.record("Move", witnesses, agent=me.id, origin=me.room, room=to)
    arrive(turn, me.id, to)


def _need_space(turn: Turn, to: str) -> None:
    """A full room only slows people down, or a crowd could shut any door."""
    world, me = turn.world, turn.me
    capacity, home = world.index.rooms[to].capacity, world.index.headquarters.get(me.faction or "")
    if not capacity or len(world.occupants[to]) < capacity or home in (me.room, to):
        return
    wait = round(world.unstored.arrivals.get(me.id, 0) + turn.rules.door_seconds - turn.now, 3)
    if wait > 0:
        crowded = Message("refusal-room-full", room=world.phrase(to), seconds=ceil(wait))
        raise Refused("room_full", crowded, wait)


def force_move(step: Step, agent: Agent, room: str) -> None:
    """Put an agent in a room, whatever its capacity. It is not a Move.

    A racer stays and races on, or a friend with a cudgel could save a stake or decide a race.
    """
    match = step.world.matches.get(agent.match or "")
    if match and len(match.players) == 2:
        leave_conversation(step, agent.id)
        return
    leave_match(step, agent, "interrupted")
    leave_company(step, agent)
    if room != agent.room:
        arrive(step, agent.id, room)


def arrive(step: Step, agent: str, room: str) -> None:
    """A newcomer sees what lies here and who is talking, but not since when."""
    world = step.world
    step.add(c.Placed(agent, room))
    for item in world.items_in(room):
        step.add(c.Learned(agent, str(item.sighting), TIME_BIT, None, step.now))
    if talks := world.conversations_in(room):
        meetings = [world.knowledge.by_id[id] for talk in talks for id in talk.facts]
        for fact in sorted(meetings, key=lambda fact: str(tuple(fact.values[1:]))):
            step.add(c.Learned(agent, fact.id, TIME_BIT, None, None))
