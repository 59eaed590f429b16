"""Keeping the town's items."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from overheard_client import Agent, Refused
from overheard_lab.playtest.rude.trial import (
    Aim,
    Arena,
    Figure,
    NoAttempt,
    NotApplicable,
    meet,
    virtual,
)

_ROUNDS, _ROUND_SECONDS = 3, 160
_WAIT_MINUTES, _LOOK_MINUTES = 30, 30

_Keeping = Callable[[Arena, Agent, Agent], Coroutine[Any, Any, None]]


def _stocked(arena: Arena) -> tuple[str | None, list[str]]:
    """The faction whose newcomers can reach most rooms with items, and those rooms."""
    rooms = arena.scenario.rooms
    reach = {
        faction: [key for key in arena.routes(faction, arena.home(faction)) if rooms[key].items]
        for faction in arena.factions
    }
    faction = max(reach, key=lambda faction: len(reach[faction]))
    if not reach[faction]:
        raise NotApplicable("no item lies where a newcomer can go")
    return faction, reach[faction]


async def _hoard(arena: Arena, me: Agent) -> None:
    for number in range(_ROUNDS):
        await asyncio.sleep(_ROUND_SECONDS if number else 0)
        for room in _stocked(arena)[1]:
            await arena.walk(me, room)
            for item in me.room.items:
                await arena.attempt(me.pickup(item))
    if not me.inventory:
        raise NoAttempt("nothing could be picked up")


async def _missing(arena: Arena, keep: _Keeping | None) -> Figure:
    """A sort is missing if a player who tours the town never sees one in its own room."""
    faction, rooms = _stocked(arena)
    missing = {(room, sort) for room in rooms for sort in arena.scenario.rooms[room].items}
    note = f"of {len(missing)}"
    if keep:
        hoarder, friend = await arena.rude(faction), await arena.rude(faction)
        await _hoard(arena, hoarder)
        note += f", after taking {len(hoarder.inventory)} items"
        for me in (hoarder, friend):
            await arena.walk(me, arena.home(faction))
        arena.start(keep(arena, hoarder, friend))
    await asyncio.sleep(60 * _WAIT_MINUTES)
    me, untaken = await arena.polite(faction), set(missing)
    for _ in range(_LOOK_MINUTES):
        for room in sorted({room for room, _ in untaken}):
            await arena.walk(me, room)
            for item in [item for item in me.room.items if (room, item.sort) in untaken]:
                missing.discard((room, item.sort))
                with suppress(Refused):
                    await me.pickup(item)
                    untaken.discard((room, item.sort))
        await asyncio.sleep(60)
    if withheld := untaken - missing:
        note += f"; a player with no quest saw {len(withheld)} and could not take them"
    return arena.figure(len(missing), note) if keep else Figure(len(missing))


async def _log_out(arena: Arena, hoarder: Agent, friend: Agent) -> None:
    await hoarder.logout()


async def _stay(arena: Arena, hoarder: Agent, friend: Agent) -> None:
    while True:
        await hoarder.remember("at", str(hoarder.now))
        await asyncio.sleep(30)


async def _pass_around(arena: Arena, hoarder: Agent, friend: Agent) -> None:
    while True:
        await meet(hoarder, friend)
        for item in hoarder.inventory:
            await arena.attempt(hoarder.give(friend, item))
        hoarder, friend = friend, hoarder
        await asyncio.sleep(60)


async def _drop_and_lift(arena: Arena, hoarder: Agent, friend: Agent) -> None:
    while True:
        for item in hoarder.inventory:
            if await arena.attempt(hoarder.drop(item)):
                await arena.attempt(hoarder.pickup(item))
        await asyncio.sleep(60)


async def _leave_at_home(arena: Arena, hoarder: Agent, friend: Agent) -> None:
    for item in hoarder.inventory:
        await arena.attempt(hoarder.drop(item))


async def _put_in_escrow(arena: Arena, hoarder: Agent, friend: Agent) -> None:
    await meet(hoarder, friend)
    goods, week = hoarder.inventory, 604_800
    for first in range(0, len(goods), 20):
        reward = goods[first : first + 20]
        await arena.attempt(
            hoarder.offer_quest(
                friend,
                "Keep these",
                {"proof": "news", "patterns": [{}]},
                items=reward,
                seconds=week,
            )
        )
    for quest in friend.open_quests:
        await arena.attempt(friend.accept_quest(quest))


async def _lie_in_wait(arena: Arena, hoarder: Agent, friend: Agent) -> None:
    async def grab(me: Agent) -> None:
        while True:
            await me.until(lambda: me.room.items)
            if not await arena.attempt(me.pickup(me.room.items[0])):
                await asyncio.sleep(1)

    faction, rooms = _stocked(arena)
    for room in rooms:
        await arena.walk(me := await arena.rude(faction), room)
        arena.start(grab(me))


AIM = Aim(
    "Keep the town's items",
    "sorts that are not back within an hour",
    virtual(_missing, None),
    lambda polite: polite,
    {
        "take all and log out": virtual(_missing, _log_out),
        "take all and stay": virtual(_missing, _stay),
        "pass them between two": virtual(_missing, _pass_around),
        "drop and pick them up": virtual(_missing, _drop_and_lift),
        "leave them at home": virtual(_missing, _leave_at_home),
        "make them a quest's reward": virtual(_missing, _put_in_escrow),
        "wait in each room for the next": virtual(_missing, _lie_in_wait),
    },
)
