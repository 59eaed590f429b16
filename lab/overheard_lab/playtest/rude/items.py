"""Keeping the town's items."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from overheard_client import Agent, Goal, Refused
from overheard_lab.playtest.rude.trial import Aim, Measurement, NoAttempt, NotApplicable
from overheard_lab.playtest.rude.world import TrialWorld, meet, virtual_trial

_ROUNDS, _ROUND_SECONDS = 3, 160
_WAIT_MINUTES, _LOOK_MINUTES = 30, 30

_Keeping = Callable[[TrialWorld, Agent, Agent], Coroutine[Any, Any, None]]


def _rooms_with_items(world: TrialWorld) -> tuple[str | None, list[str]]:
    """The faction whose newcomers can reach most rooms with items, and those rooms."""
    rooms = world.scenario.rooms
    reach = {
        faction: [key for key in world.routes(faction, world.home(faction)) if rooms[key].items]
        for faction in world.factions
    }
    faction = max(reach, key=lambda faction: len(reach[faction]))
    if not reach[faction]:
        raise NotApplicable("no item lies where a newcomer can go")
    return faction, reach[faction]


async def _hoard(world: TrialWorld, me: Agent) -> None:
    for number in range(_ROUNDS):
        await asyncio.sleep(_ROUND_SECONDS if number else 0)
        for room in _rooms_with_items(world)[1]:
            await world.walk(me, room)
            for item in me.room.items:
                await world.attempt(me.pickup(item))
    if not me.inventory:
        raise NoAttempt("nothing could be picked up")


async def _missing(world: TrialWorld, keep: _Keeping | None) -> Measurement:
    """A sort is missing if a player who tours the town never sees one in its own room."""
    faction, rooms = _rooms_with_items(world)
    missing = {(room, sort) for room in rooms for sort in world.scenario.rooms[room].items}
    note = f"of {len(missing)}"
    if keep:
        hoarder, friend = await world.rude(faction), await world.rude(faction)
        await _hoard(world, hoarder)
        note += f", after taking {len(hoarder.inventory)} items"
        for me in (hoarder, friend):
            await world.walk(me, world.home(faction))
        world.start(keep(world, hoarder, friend))
    await asyncio.sleep(60 * _WAIT_MINUTES)
    me, untaken = await world.polite(faction), set(missing)
    for _ in range(_LOOK_MINUTES):
        for room in sorted({room for room, _ in untaken}):
            await world.walk(me, room)
            for item in [item for item in me.room.items if (room, item.sort) in untaken]:
                missing.discard((room, item.sort))
                with suppress(Refused):
                    await me.pickup(item)
                    untaken.discard((room, item.sort))
        await asyncio.sleep(60)
    if withheld := untaken - missing:
        note += f"; a player with no quest saw {len(withheld)} and could not take them"
    return world.measurement(len(missing), note) if keep else Measurement(len(missing))


async def _log_out(world: TrialWorld, hoarder: Agent, friend: Agent) -> None:
    await hoarder.logout()


async def _stay(world: TrialWorld, hoarder: Agent, friend: Agent) -> None:
    while True:
        await hoarder.remember("at", str(hoarder.now))
        await asyncio.sleep(30)


async def _pass_around(world: TrialWorld, hoarder: Agent, friend: Agent) -> None:
    while True:
        await meet(hoarder, friend)
        for item in hoarder.inventory:
            await world.attempt(hoarder.give(friend, item))
        hoarder, friend = friend, hoarder
        await asyncio.sleep(60)


async def _drop_and_lift(world: TrialWorld, hoarder: Agent, friend: Agent) -> None:
    while True:
        for item in hoarder.inventory:
            if await world.attempt(hoarder.drop(item)):
                await world.attempt(hoarder.pickup(item))
        await asyncio.sleep(60)


async def _leave_at_home(world: TrialWorld, hoarder: Agent, friend: Agent) -> None:
    for item in hoarder.inventory:
        await world.attempt(hoarder.drop(item))


async def _put_in_escrow(world: TrialWorld, hoarder: Agent, friend: Agent) -> None:
    await meet(hoarder, friend)
    goods, week = hoarder.inventory, 604_800
    goal: Goal = {"proof": "news", "patterns": [{}]}
    for first in range(0, len(goods), 20):
        reward = goods[first : first + 20]
        offer = hoarder.offer_quest(friend, "Keep these", goal, items=reward, seconds=week)
        await world.attempt(offer)
    for quest in friend.open_quests:
        await world.attempt(friend.accept_quest(quest))


async def _lie_in_wait(world: TrialWorld, hoarder: Agent, friend: Agent) -> None:
    async def grab(me: Agent) -> None:
        while True:
            await me.until(lambda: me.room.items)
            if not await world.attempt(me.pickup(me.room.items[0])):
                await asyncio.sleep(1)

    faction, rooms = _rooms_with_items(world)
    for room in rooms:
        await world.walk(me := await world.rude(faction), room)
        world.start(grab(me))


AIM = Aim(
    "Keep the town's items",
    "sorts that are not back within an hour",
    virtual_trial(_missing, None),
    lambda polite: polite,
    {
        "take all and log out": virtual_trial(_missing, _log_out),
        "take all and stay": virtual_trial(_missing, _stay),
        "pass them between two": virtual_trial(_missing, _pass_around),
        "drop and pick them up": virtual_trial(_missing, _drop_and_lift),
        "leave them at home": virtual_trial(_missing, _leave_at_home),
        "make them a quest's reward": virtual_trial(_missing, _put_in_escrow),
        "wait in each room for the next": virtual_trial(_missing, _lie_in_wait),
    },
)
