"""Growing the server's memory."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import count

from overheard_client import Agent, Goal, plans
from overheard_client.protocol import limits
from overheard_lab.playtest.rude.baseline import baseline, server_bytes
from overheard_lab.playtest.rude.trial import Aim, Measurement, NotApplicable
from overheard_lab.playtest.rude.world import TrialWorld, meet, virtual_trial

_HALF_SECONDS, _USUAL_PACE = 90, 10
_WRITERS, _MOST_THROWAWAYS = 10, 3_000

_Round = Callable[[TrialWorld, Agent, Agent, int], Awaitable[None]]


def _filler(number: int, length: int) -> str:
    """Python keeps four bytes for each of these letters. No two such texts are the same."""
    return f"{number} ".ljust(length, "\N{GRINNING FACE}")


async def _bytes_kept(world: TrialWorld, play_round: _Round) -> Measurement:
    """Two characters take turns, flat out. The figure is of the second half, when stores are full.

    It is for each action that their pace allows, so a town may hold a heavy action by slowing it.
    """
    pair = [await world.rude(world.factions[0]) for _ in range(2)]
    await world.walk(pair[1], world.room_of(pair[0]))
    pace = 2 * (world.scenario.rules.actions_per_second or _USUAL_PACE)

    async def play() -> None:
        for number in count():
            await play_round(world, pair[0], pair[1], number)
            pair.reverse()
            await asyncio.sleep(1 / pace)

    world.start(play())
    await asyncio.sleep(_HALF_SECONDS)
    middle = server_bytes(world)
    await asyncio.sleep(_HALF_SECONDS)
    grown = max(server_bytes(world) - middle, 0)
    rate = round(grown / _HALF_SECONDS * 60 / 1000)
    trend = f"still grows by {rate:,} kB a minute" if rate else "levels off"
    return world.measurement(grown / (pace * _HALF_SECONDS), trend)


async def _offer(world: TrialWorld, one: Agent, other: Agent, number: int) -> None:
    await meet(one, other)
    # The longest goal that needs no wait, in the shape that takes most memory.
    goal: Goal = {"proof": "news", "patterns": [{"none_of": {"quantity": [*range(300, 320)]}}] * 8}
    title, text = _filler(number, limits.SPEECH_LENGTH), _filler(number, limits.QUEST_TEXT_LENGTH)
    if await world.attempt(one.offer_quest(other, title, goal, text=text)):
        await world.attempt(other.decline_quest(other.open_quests[-1]))


async def _tell_stories(world: TrialWorld, one: Agent, other: Agent, number: int) -> None:
    """As many stages as there can be, each of which is met as soon as it opens."""
    await meet(one, other)
    met = plans.stage(_filler(number, 50), plans.branch("", plans.learn("Converse")))
    if await world.attempt(one.offer_quest(other, "Go", stages=[met] * limits.STAGES)):
        await world.attempt(other.accept_quest(quest := other.open_quests[-1]))
        await world.attempt(other.abandon_quest(quest))


async def _ask(world: TrialWorld, one: Agent, other: Agent, number: int) -> None:
    await meet(one, other)
    await world.attempt(one.ask({"none_of": {"quantity": [*range(number, number + 180)]}}))


async def _lie(world: TrialWorld, one: Agent, other: Agent, number: int) -> None:
    """Each telling is of the one before, with a term changed, so that its accounts are all new."""
    if not world.scenario.rules.lies:
        raise NotApplicable("nobody can lie")
    await meet(one, other)
    if number % 4 == 0:
        await _ask(world, one, other, number)
    if fact := one.facts.of("Ask", "Tell").newest():
        await world.attempt(one.tell(fact, alter={"time": number / 1000}))


async def _drop_gold(world: TrialWorld, one: Agent, other: Agent, number: int) -> None:
    if not world.scenario.rules.starting_gold:
        raise NotApplicable("a newcomer has no gold")
    if await world.attempt(one.drop(gold=1)):
        pile = next(item for item in one.room.items if item.sort == "gold")
        await world.attempt(one.pickup(pile))


async def _chatter(world: TrialWorld, one: Agent, other: Agent, number: int) -> None:
    await world.attempt(meet(one, other))
    await world.attempt(one.leave())


async def _fill_notes(world: TrialWorld, me: Agent) -> None:
    """After a refusal it tries half the length, to use up whatever room is left."""
    length = limits.NOTE_LENGTH
    for key in range(limits.NOTES):
        if not await world.attempt(me.remember(f"note{key}", _filler(world.attempts, length))):
            length //= 2


async def _throwaways(world: TrialWorld) -> Measurement:
    """A few fill their notes, to show what one costs. The rest show how many there can be."""
    sizes = [server_bytes(world)]
    async for me in world.crowd(world.factions[0], _MOST_THROWAWAYS, capped=False):
        if world.rude_count <= _WRITERS:
            await _fill_notes(world, me)
            sizes.append(server_bytes(world))
        await me.logout()
        # So that those who have logged out are not a crowd in the room.
        await asyncio.sleep(world.scenario.rules.absence_seconds)
    each = (sizes[-1] - sizes[0]) / (len(sizes) - 1)
    cost = f"{each / 1000:,.0f} kB a character"
    if world.rude_count < _MOST_THROWAWAYS:
        total = f"{world.rude_count * each / 1e6:,.0f} MB"
        return world.measurement(
            0, f"{cost}; levels off at {world.rude_count:,} characters, or {total}"
        )
    return world.measurement(each * len(sizes[1:]) / world.attempts, f"{cost}, with no end to them")


AIM = Aim(
    "Grow the server's memory",
    "bytes kept for each action",
    baseline("memory"),
    lambda polite: 2 * polite,
    {
        "offer and decline quests": virtual_trial(_bytes_kept, _offer),
        "accept and abandon stories": virtual_trial(_bytes_kept, _tell_stories),
        "ask long questions": virtual_trial(_bytes_kept, _ask),
        "retell altered stories": virtual_trial(_bytes_kept, _lie),
        "drop and pick up a coin": virtual_trial(_bytes_kept, _drop_gold),
        "converse and leave": virtual_trial(_bytes_kept, _chatter),
        "throwaways fill their notes": virtual_trial(_throwaways),
    },
)
