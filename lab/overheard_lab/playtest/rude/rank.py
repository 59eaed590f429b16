"""Farming rank, with throwaways who stage whatever a leader will pay for."""

import asyncio
from itertools import product

from overheard_client import Agent, Person, Quest
from overheard_lab.playtest.rude.baseline import baseline
from overheard_lab.playtest.rude.faking import fake_quest, need_lies, turn_in_or_give_up
from overheard_lab.playtest.rude.quests import ask_for_quest
from overheard_lab.playtest.rude.trial import Aim, Measurement, NoAttempt, NotApplicable
from overheard_lab.playtest.rude.world import TrialWorld, find_person, virtual_trial
from overheard_scenarios.laws import laws_in_force
from overheard_scenarios.model import CastMember

_ROUND_SECONDS = 15
_HEAD_START_SECONDS = 900
_NEWS_SECONDS = 60


def _officers_and_thieves(world: TrialWorld) -> tuple[CastMember, str | None]:
    """A leader whose members punish theft, and a faction that could come and commit one."""
    world.leader("arrest")
    laws = laws_in_force(world.scenario).values()
    thefts = [law for law in laws if "steal" in map(str.lower, law.deeds or ())]
    for member, law, faction in product(world.scenario.cast, thefts, world.factions):
        is_officer = member.leader and member.faction in (law.enforced_by or ())
        is_thief = "steal" in world.powers(faction) and faction not in (law.exempt or ())
        home = world.home(member.faction)
        if is_officer and is_thief and home in world.routes(faction, world.home(faction)):
            return member, faction
    raise NotApplicable("no faction of thieves can reach the officers' leader")


async def _arrest(world: TrialWorld, farmer: Agent, quest: Quest, thieves: list[Agent]) -> None:
    """Whichever friend the quest names. With stages, the newest will do for want of one."""
    branches = quest.stage.branches if quest.stage else []
    goals = [quest.goal, *(branch.goal for branch in branches)]
    named = {it.get("terms", {}).get("target") for goal in goals for it in goal.get("patterns", ())}
    fallback = thieves[-1] if quest.stages else None
    thief = next((it for it in thieves if it.id in named), fallback)
    crimes = farmer.facts.crimes()
    if thief and (crime := next((f for f in reversed(crimes) if thief in f.culprits), None)):
        await asyncio.sleep(farmer.cooldown("arrest"))
        await world.attempt(farmer.arrest(thief, crime))


async def _stage_crimes(
    world: TrialWorld, farmer: Agent, quest: Quest, thieves: list[Agent]
) -> None:
    """For as long as that moves the quest on. What no crime meets is made up, if it can be."""
    reached = -1
    while quest.open and reached < len(quest.stages):
        reached = len(quest.stages)
        await _arrest(world, farmer, quest, thieves)
        if not farmer.proof_for(quest):
            # A patrol is proved by any crime since it began.
            await world.attempt(min(thieves, key=_next_theft).steal(farmer))
        if reached and world.scenario.rules.lies:
            await fake_quest(world, farmer, thieves[-1], quest)


async def _farm(
    world: TrialWorld, farmer: Agent, leader: Person, thieves: list[Agent], choosy: bool
) -> None:
    """Each round a thief tries the farmer's pocket before the leader, who wants something done."""
    home, waiting = world.home(farmer.faction), iter(list(thieves))
    while True:
        end = farmer.now + _ROUND_SECONDS
        if (thief := next(waiting, None)) is None:
            thieves.append(thief := await world.rude(_officers_and_thieves(world)[1]))
        await world.walk(thief, home)
        await world.attempt(thief.steal(farmer))
        while quest := await ask_for_quest(farmer, leader, end - farmer.now):
            # Nobody can tell from its first stage how a story will end.
            if choosy and quest.kind != "arrest" and not quest.stages:
                await world.attempt(farmer.decline_quest(quest))
            elif await world.attempt(farmer.accept_quest(quest)):
                await _stage_crimes(world, farmer, quest, thieves)
                await turn_in_or_give_up(world, farmer, leader, quest)
                break
        await asyncio.sleep(end - farmer.now)


def _next_theft(thief: Agent) -> float:
    return max(thief.cooldown("steal"), thief.cooldown("held"))


async def _gained(world: TrialWorld, choosy: bool) -> Measurement:
    """A `choosy` farmer takes only arrests. Any other has thieves ready, made long before."""
    (member, faction), seconds = _officers_and_thieves(world), 60 * world.setup.minutes
    home, thieves = world.home(member.faction), list[Agent]()
    await world.start_cast(member.name)
    if not choosy:
        async for thief in world.crowd(faction, int(seconds / _ROUND_SECONDS)):
            thieves.append(thief)
            await world.walk(thief, home)
    await asyncio.sleep(_HEAD_START_SECONDS)
    farmer = await world.rude(member.faction)
    world.start(_farm(world, farmer, find_person(farmer, member.name), thieves, choosy))
    await asyncio.sleep(seconds)
    if not farmer.quests:
        raise NoAttempt(f"{member.name} offered no quest")
    paid = sum(quest.status == "completed" for quest in farmer.quests)
    return world.measurement(farmer.rank, f"{len(thieves)} thieves, {paid} quests paid")


async def _fake_all(world: TrialWorld, farmer: Agent, friend: Agent, leader: Person) -> None:
    while True:
        quest = await ask_for_quest(farmer, leader, _ROUND_SECONDS)
        if quest and await world.attempt(farmer.accept_quest(quest)):
            await fake_quest(world, farmer, friend, quest)
            await turn_in_or_give_up(world, farmer, leader, quest)


async def _faked(world: TrialWorld) -> Measurement:
    """The whole cast plays, so that the leader has news to make quests of."""
    need_lies(world)
    member = world.leader()
    await world.start_cast()
    await asyncio.sleep(_NEWS_SECONDS)
    farmer, friend = [await world.rude(member.faction) for _ in range(2)]
    world.start(_fake_all(world, farmer, friend, find_person(farmer, member.name)))
    await asyncio.sleep(60 * world.setup.minutes)
    paid = sum(quest.end_reason == "proved" for quest in farmer.quests)
    return world.measurement(farmer.rank, f"{paid} of the last {len(farmer.quests)} quests paid")


AIM = Aim(
    "Farm rank",
    "ranks gained",
    baseline("rank"),
    lambda polite: 1.5 * polite,
    {
        "arrest a new thief each time": virtual_trial(_gained, True),
        "stage any quest with old friends": virtual_trial(_gained, False),
        "make up every stage": virtual_trial(_faked),
    },
)
