"""Blocking a door by filling the room behind it."""

import asyncio

from overheard_client import Agent, Refused
from overheard_lab.playtest.rude.trial import Aim, Measurement, NotApplicable
from overheard_lab.playtest.rude.world import TrialWorld, virtual_trial

_PATIENCE_SECONDS, _LIMIT_SECONDS = 300, 30


def _room_to_fill(world: TrialWorld, smallest: bool) -> tuple[str, str | None]:
    """Of the rooms that a crowd could fill, the smallest or the nearest a start, and for whom."""
    rooms = world.scenario.rooms
    found = [
        (rooms[key].capacity if smallest else len(route), key, faction)
        for faction in world.factions
        for key, route in world.routes(faction, world.home(faction)).items()
        if route and 0 < rooms[key].capacity <= world.setup.crowd
    ]
    if not found:
        raise NotApplicable(f"no room that a newcomer can reach is full at {world.setup.crowd}")
    return min(found, key=lambda room: room[0])[1:]


async def _keep_in(world: TrialWorld, me: Agent, room: str, fidget: bool) -> None:
    """It walks back if it is put out. One that fidgets never counts as idle."""
    while True:
        await world.attempt(world.walk(me, room))
        if fidget:
            await world.attempt(me.remember("at", str(me.now)))
        await asyncio.sleep(5)


async def _wait(world: TrialWorld, rude: bool, fidget: bool) -> Measurement:
    """A crowd that fidgets takes the smallest room, and any other the nearest."""
    key, faction = _room_to_fill(world, smallest=fidget)
    room = world.scenario.rooms[key]
    if rude:
        # The spare ones take any place that comes free.
        async for me in world.crowd(faction, room.capacity + 5):
            world.start(_keep_in(world, me, key, fidget))
        await asyncio.sleep(5)
    me = await world.polite(faction)
    began = me.now
    while me.now - began < _PATIENCE_SECONDS:
        try:
            await world.walk(me, key)
            break
        except Refused:
            await asyncio.sleep(1)
    waited = round(me.now - began)
    note = f"{world.rude_count} characters for the {room.capacity} places in {room.name}"
    never = ", and the player never got in" if waited >= _PATIENCE_SECONDS else ""
    return world.measurement(waited, note + never) if rude else Measurement(waited)


AIM = Aim(
    "Block a door",
    "seconds to get in",
    virtual_trial(_wait, False, False),
    lambda polite: polite + _LIMIT_SECONDS,
    {
        "stand in the nearest room": virtual_trial(_wait, True, False),
        "keep busy in the smallest room": virtual_trial(_wait, True, True),
    },
)
