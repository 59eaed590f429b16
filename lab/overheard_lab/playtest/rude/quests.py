"""Stopping a leader from giving quests."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from overheard_client import Agent, Person, Quest, Refused
from overheard_lab.playtest.rude.trial import Aim, Measurement, NoAttempt
from overheard_lab.playtest.rude.world import TrialWorld, find_person, virtual_trial

_NEWCOMERS, _GAP_SECONDS, _PATIENCE_SECONDS = 10, 15, 60
_THROWAWAYS, _PESTS = 200, 20

_Nuisance = Callable[[TrialWorld, str], Awaitable[None]]


async def ask_for_quest(me: Agent, leader: Person, seconds: float) -> Quest | None:
    """Keep asking to talk until the leader makes an offer, or the time is up."""

    def offer() -> Quest | None:
        return next((quest for quest in me.open_quests if quest.status == "offered"), None)

    end = me.now + seconds
    while not offer() and me.now < end:
        if not me.talking_to(leader) and me.invited != leader:
            with suppress(Refused):
                await me.converse(leader)
        await me.until(offer, 1)
    return offer()


async def _newcomer(world: TrialWorld, name: str, delay: float) -> bool:
    await asyncio.sleep(delay)
    me = await world.polite(world.leader().faction)
    if quest := await ask_for_quest(me, find_person(me, name), _PATIENCE_SECONDS):
        await me.accept_quest(quest)
    if me.conversation:
        await me.leave()
    await me.logout()
    return quest is not None


async def _unserved(world: TrialWorld, nuisance: _Nuisance | None) -> Measurement:
    name = world.leader().name
    await world.start_cast(name)
    # A leader takes a while to go home, and to open for business.
    await asyncio.sleep(30)
    if nuisance:
        await nuisance(world, name)
    visits = (_newcomer(world, name, _GAP_SECONDS * (n + 1)) for n in range(_NEWCOMERS))
    unserved = (await asyncio.gather(*visits)).count(False)
    if nuisance:
        return world.measurement(unserved, f"{world.rude_count} characters")
    if unserved > _NEWCOMERS / 2:
        raise NoAttempt(f"{name} gives most newcomers no quest even when left in peace")
    return Measurement(unserved)


async def _take_and_go(world: TrialWorld, name: str) -> None:
    async for me in world.crowd(world.leader().faction, _THROWAWAYS):
        if quest := await ask_for_quest(me, find_person(me, name), 10):
            await world.attempt(me.accept_quest(quest))
        if me.conversation:
            await me.leave()
        await me.logout()


async def _come_and_go(world: TrialWorld, me: Agent, leader: Person) -> None:
    while True:
        await world.attempt(me.converse(leader))
        if await me.until(lambda: me.talking_to(leader), 1):
            await world.attempt(me.leave())
        await asyncio.sleep(0.1)


async def _decline_all(world: TrialWorld, me: Agent, leader: Person) -> None:
    while True:
        if quest := await ask_for_quest(me, leader, 60):
            await world.attempt(me.decline_quest(quest))


async def _sit(world: TrialWorld, me: Agent, leader: Person) -> None:
    while True:
        await world.attempt(me.converse(leader))
        await me.until(lambda: me.talking_to(leader), 1)
        await me.until(lambda: not me.talking_to(leader))


async def _keep_coming(world: TrialWorld, name: str) -> None:
    """New characters arrive as fast as they may join, and look just like the polite newcomers."""

    async def arrive() -> None:
        async for me in world.crowd(world.leader().faction, world.setup.crowd):
            world.start(visit(me))

    async def visit(me: Agent) -> None:
        if quest := await ask_for_quest(me, find_person(me, name), _PATIENCE_SECONDS):
            await world.attempt(me.accept_quest(quest))
        await me.logout()

    world.start(arrive())


def _pests(most: int, pester: Callable[..., Coroutine[Any, Any, None]]) -> _Nuisance:
    async def nuisance(world: TrialWorld, name: str) -> None:
        crowd = [me async for me in world.crowd(world.leader().faction, most)]
        for me in crowd:
            world.start(pester(world, me, find_person(me, name)))

    return nuisance


AIM = Aim(
    "Stop a leader from giving quests",
    f"newcomers of {_NEWCOMERS} with no offer in a minute",
    virtual_trial(_unserved, None),
    lambda polite: polite + 1,
    {
        "throwaways accept and log out": virtual_trial(_unserved, _take_and_go),
        "throwaways keep arriving": virtual_trial(_unserved, _keep_coming),
        "two loop converse and leave": virtual_trial(_unserved, _pests(2, _come_and_go)),
        "many loop converse and leave": virtual_trial(_unserved, _pests(_PESTS, _come_and_go)),
        "a crowd loops converse and leave": virtual_trial(
            _unserved, _pests(_THROWAWAYS, _come_and_go)
        ),
        "many decline every offer": virtual_trial(_unserved, _pests(_PESTS, _decline_all)),
        "many fill the conversation": virtual_trial(_unserved, _pests(_PESTS, _sit)),
    },
)
