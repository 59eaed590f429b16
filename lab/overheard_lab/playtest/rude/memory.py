"""Growing the server's memory."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import count

from overheard_client import Agent, Goal
from overheard_client.protocol import limits
from overheard_lab.playtest.rude.ordinary import ordinary, server_bytes
from overheard_lab.playtest.rude.trial import Aim, Arena, Figure, NotApplicable, meet, virtual

_HALF_SECONDS, _USUAL_PACE = 90, 10
_WRITERS, _MOST_THROWAWAYS = 10, 3_000

_Round = Callable[[Arena, Agent, Agent, int], Awaitable[None]]


def _filler(number: int, length: int) -> str:
    """Python keeps four bytes for each of these letters. No two such texts are the same."""
    return f"{number} ".ljust(length, "\N{GRINNING FACE}")


async def _kept(arena: Arena, play_round: _Round) -> Figure:
    """Two characters take turns, flat out. The figure is of the second half, when stores are full.

    It is for each action that their pace allows, so a town may hold a heavy action by slowing it.
    """
    pair = [await arena.rude(arena.factions[0]) for _ in range(2)]
    await arena.walk(pair[1], arena.room_of(pair[0]))
    pace = 2 * (arena.scenario.rules.actions_per_second or _USUAL_PACE)

    async def play() -> None:
        for number in count():
            await play_round(arena, pair[0], pair[1], number)
            pair.reverse()
            await asyncio.sleep(1 / pace)

    arena.start(play())
    await asyncio.sleep(_HALF_SECONDS)
    middle = server_bytes(arena)
    await asyncio.sleep(_HALF_SECONDS)
    grown = max(server_bytes(arena) - middle, 0)
    rate = round(grown / _HALF_SECONDS * 60 / 1000)
    trend = f"still grows by {rate:,} kB a minute" if rate else "levels off"
    return arena.figure(grown / (pace * _HALF_SECONDS), trend)


async def _offer(arena: Arena, one: Agent, other: Agent, number: int) -> None:
    await meet(one, other)
    # The longest goal that needs no wait, in the shape that takes most memory.
    goal: Goal = {"proof": "news", "patterns": [{"none_of": {"quantity": [*range(300, 320)]}}] * 8}
    title, text = _filler(number, limits.SPEECH_LENGTH), _filler(number, limits.QUEST_TEXT_LENGTH)
    if await arena.attempt(one.offer_quest(other, title, goal, text=text)):
        await arena.attempt(other.decline_quest(other.open_quests[-1]))


async def _ask(arena: Arena, one: Agent, other: Agent, number: int) -> None:
    await meet(one, other)
    await arena.attempt(one.ask({"none_of": {"quantity": [*range(number, number + 180)]}}))


async def _drop_gold(arena: Arena, one: Agent, other: Agent, number: int) -> None:
    if not arena.scenario.rules.starting_gold:
        raise NotApplicable("a newcomer has no gold")
    if await arena.attempt(one.drop(gold=1)):
        pile = next(item for item in one.room.items if item.sort == "gold")
        await arena.attempt(one.pickup(pile))


async def _chatter(arena: Arena, one: Agent, other: Agent, number: int) -> None:
    await arena.attempt(meet(one, other))
    await arena.attempt(one.leave())


async def _fill_notes(arena: Arena, me: Agent) -> None:
    """After a refusal it tries half the length, to use up whatever room is left."""
    length = limits.NOTE_LENGTH
    for key in range(limits.NOTES):
        if not await arena.attempt(me.remember(f"note{key}", _filler(arena.tried, length))):
            length //= 2


async def _throwaways(arena: Arena) -> Figure:
    """A few fill their notes, to show what one costs. The rest show how many there can be."""
    sizes = [server_bytes(arena)]
    async for me in arena.crowd(arena.factions[0], _MOST_THROWAWAYS, capped=False):
        if arena.made <= _WRITERS:
            await _fill_notes(arena, me)
            sizes.append(server_bytes(arena))
        await me.logout()
        # So that those who have logged out are not a crowd in the room.
        await asyncio.sleep(arena.scenario.rules.absence_seconds)
    each = (sizes[-1] - sizes[0]) / (len(sizes) - 1)
    cost = f"{each / 1000:,.0f} kB a character"
    if arena.made < _MOST_THROWAWAYS:
        total = f"{arena.made * each / 1e6:,.0f} MB"
        return arena.figure(0, f"{cost}; levels off at {arena.made:,} characters, or {total}")
    return arena.figure(each * len(sizes[1:]) / arena.tried, f"{cost}, with no end to them")


AIM = Aim(
    "Grow the server's memory",
    "bytes kept for each action",
    ordinary("memory"),
    lambda polite: 2 * polite,
    {
        "offer and decline quests": virtual(_kept, _offer),
        "ask long questions": virtual(_kept, _ask),
        "drop and pick up a coin": virtual(_kept, _drop_gold),
        "converse and leave": virtual(_kept, _chatter),
        "throwaways fill their notes": virtual(_throwaways),
    },
)
