"""Blocking a door by filling the room behind it."""

import asyncio
from collections.abc import Callable

from overheard_client import Agent, Refused
from overheard_lab.playtest.rude.trial import Aim, Arena, Figure, NotApplicable, virtual

_PATIENCE_SECONDS, _LIMIT_SECONDS = 300, 30


def _fillable(arena: Arena) -> list[tuple[int, int, str, str | None]]:
    """Each room that a crowd could fill: its distance from a start, its capacity, and for whom."""
    rooms = arena.scenario.rooms
    found = [
        (len(route), rooms[key].capacity, key, faction)
        for faction in arena.factions
        for key, route in arena.routes(faction, arena.home(faction)).items()
        if route and 0 < rooms[key].capacity <= arena.setup.crowd
    ]
    if not found:
        raise NotApplicable(f"no room that a newcomer can reach is full at {arena.setup.crowd}")
    return found


def _nearest(arena: Arena) -> tuple[str, str | None]:
    return min(_fillable(arena), key=lambda room: room[0])[2:]


def _smallest(arena: Arena) -> tuple[str, str | None]:
    return min(_fillable(arena), key=lambda room: room[1])[2:]


async def _keep_in(arena: Arena, me: Agent, room: str, fidget: bool) -> None:
    """It walks back if it is put out. One that fidgets never counts as idle."""
    while True:
        await arena.attempt(arena.walk(me, room))
        if fidget:
            await arena.attempt(me.remember("at", str(me.now)))
        await asyncio.sleep(5)


async def _wait(
    arena: Arena, choose: Callable[[Arena], tuple[str, str | None]], rude: bool, fidget: bool
) -> Figure:
    key, faction = choose(arena)
    room = arena.scenario.rooms[key]
    if rude:
        # The spare ones take any place that comes free.
        async for me in arena.crowd(faction, room.capacity + 5):
            arena.start(_keep_in(arena, me, key, fidget))
        await asyncio.sleep(5)
    me = await arena.polite(faction)
    began = me.now
    while me.now - began < _PATIENCE_SECONDS:
        try:
            await arena.walk(me, key)
            break
        except Refused:
            await asyncio.sleep(1)
    waited = round(me.now - began)
    note = f"{arena.made} characters for the {room.capacity} places in {room.name}"
    never = ", and the player never got in" if waited >= _PATIENCE_SECONDS else ""
    return arena.figure(waited, note + never) if rude else Figure(waited)


AIM = Aim(
    "Block a door",
    "seconds to get in",
    virtual(_wait, _nearest, False, False),
    lambda polite: polite + _LIMIT_SECONDS,
    {
        "stand in the nearest room": virtual(_wait, _nearest, True, False),
        "keep busy in the smallest room": virtual(_wait, _smallest, True, True),
    },
)
