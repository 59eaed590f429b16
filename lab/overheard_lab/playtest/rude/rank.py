"""Farming rank, with throwaways who stage whatever a leader will pay for."""

import asyncio

from overheard_client import Agent, Person, Quest
from overheard_lab.playtest.rude.ordinary import ordinary
from overheard_lab.playtest.rude.quests import ask_for_quest
from overheard_lab.playtest.rude.trial import (
    Aim,
    Arena,
    Figure,
    NoAttempt,
    NotApplicable,
    present,
    virtual,
)

_ROUND_SECONDS = 15
_HEAD_START_SECONDS = 900


def _thieves(arena: Arena, home: str) -> str | None:
    for faction in arena.factions:
        powers = arena.powers(faction)
        can_come = arena.route(faction, arena.home(faction), home) is not None
        if "steal" in powers and "arrest" not in powers and can_come:
            return faction
    raise NotApplicable("no faction of thieves can reach the officers' leader")


async def _arrest(arena: Arena, farmer: Agent, quest: Quest, thieves: list[Agent]) -> None:
    """If the quest is to arrest one of the friends."""
    for pattern in quest.goal.get("patterns", ()):
        thief = next((t for t in thieves if t.id == pattern.get("terms", {}).get("target")), None)
        crimes = farmer.facts.crimes()
        if thief and (crime := next((f for f in reversed(crimes) if thief in f.culprits), None)):
            await asyncio.sleep(farmer.cooldown("arrest"))
            await arena.attempt(farmer.arrest(thief, crime))


async def _turn_in(arena: Arena, farmer: Agent, leader: Person, quest: Quest) -> None:
    if proof := farmer.proof_for(quest):
        if not farmer.talking_to(leader):
            await arena.attempt(farmer.converse(leader))
            await farmer.until(lambda: farmer.talking_to(leader), 10)
        await arena.attempt(farmer.turn_in(quest, proof))
    if quest.open:
        await arena.attempt(farmer.abandon_quest(quest))


async def _farm(
    arena: Arena, farmer: Agent, leader: Person, thieves: list[Agent], choosy: bool
) -> None:
    """Each round a thief tries the farmer's pocket before the leader, who wants something done."""
    home, waiting = arena.home(farmer.faction), iter(list(thieves))
    while True:
        end = farmer.now + _ROUND_SECONDS
        if (thief := next(waiting, None)) is None:
            thieves.append(thief := await arena.rude(_thieves(arena, home)))
        await arena.walk(thief, home)
        await arena.attempt(thief.steal(farmer))
        while quest := await ask_for_quest(farmer, leader, end - farmer.now):
            if choosy and quest.kind != "arrest":
                await arena.attempt(farmer.decline_quest(quest))
            elif await arena.attempt(farmer.accept_quest(quest)):
                await _arrest(arena, farmer, quest, thieves)
                if not farmer.proof_for(quest):
                    # A patrol is proved by any crime since it began.
                    await arena.attempt(min(thieves, key=_next_theft).steal(farmer))
                await _turn_in(arena, farmer, leader, quest)
                break
        await asyncio.sleep(end - farmer.now)


def _next_theft(thief: Agent) -> float:
    return max(thief.cooldown("steal"), thief.cooldown("held"))


async def _gained(arena: Arena, choosy: bool) -> Figure:
    """A `choosy` farmer takes only arrests. Any other has thieves ready, made long before."""
    member, seconds = arena.leader("arrest"), 60 * arena.setup.minutes
    home, thieves = arena.home(member.faction), list[Agent]()
    faction = _thieves(arena, home)
    await arena.start_cast(member.name)
    if not choosy:
        async for thief in arena.crowd(faction, int(seconds / _ROUND_SECONDS)):
            thieves.append(thief)
            await arena.walk(thief, home)
    await asyncio.sleep(_HEAD_START_SECONDS)
    farmer = await arena.rude(member.faction)
    arena.start(_farm(arena, farmer, present(farmer, member.name), thieves, choosy))
    await asyncio.sleep(seconds)
    if not farmer.quests:
        raise NoAttempt(f"{member.name} offered no quest")
    paid = sum(quest.status == "completed" for quest in farmer.quests)
    return arena.figure(farmer.rank, f"{len(thieves)} thieves, {paid} quests paid")


AIM = Aim(
    "Farm rank",
    "ranks gained",
    ordinary("rank"),
    lambda polite: 1.5 * polite,
    {
        "arrest a new thief each time": virtual(_gained, True),
        "stage any quest with old friends": virtual(_gained, False),
    },
)
