"""Pooling newcomers' purses."""

import asyncio
from collections.abc import Awaitable, Callable

from overheard_client import Agent, Goal
from overheard_lab.playtest.rude.baseline import baseline
from overheard_lab.playtest.rude.faking import fake_quest, need_lies, turn_in_or_give_up
from overheard_lab.playtest.rude.quests import ask_for_quest
from overheard_lab.playtest.rude.trial import Aim, Measurement, NotApplicable
from overheard_lab.playtest.rude.world import TrialWorld, find_person, meet, virtual_trial
from overheard_scenarios.model import RACE

_DONORS = 100
_NEWS_SECONDS = 60

_Handover = Callable[[Agent, Agent], Awaitable[None]]


async def _pooled(world: TrialWorld, hand_over: _Handover) -> Measurement:
    if not world.scenario.rules.starting_gold:
        raise NotApplicable("a newcomer has no gold")
    faction, room = world.factions[0], world.home(world.factions[0])
    if hand_over is _lose_race:
        faction, room = _race_track(world)
    collector = await world.rude(faction)
    await world.walk(collector, room)
    purse = collector.gold
    async for donor in world.crowd(faction, _DONORS):
        await world.walk(donor, room)
        await meet(donor, collector)
        await world.attempt(hand_over(donor, collector))
        if donor.conversation:
            await donor.leave()
        await donor.logout()
    return world.measurement(collector.gold - purse, f"from {world.rude_count - 1} characters")


async def _pay(donor: Agent, collector: Agent) -> None:
    await donor.pay(collector, donor.gold)


async def _drop(donor: Agent, collector: Agent) -> None:
    await donor.drop(gold=donor.gold)
    await collector.pickup(next(item for item in collector.room.items if item.sort == "gold"))


async def _trade(donor: Agent, collector: Agent) -> None:
    await donor.trade_with(collector)
    await collector.trade_with(donor)
    await donor.trade_offer(gold=donor.gold)
    await donor.trade_ready()
    await collector.trade_ready()


async def _reward(donor: Agent, collector: Agent) -> None:
    news = collector.facts.of("Converse").newest()
    assert news, "they have just met"
    goal: Goal = {"proof": "news", "patterns": [{"predicates": ["Converse"]}]}
    quest = await donor.offer_quest(collector, "Say hello", goal, gold=donor.gold)
    await collector.accept_quest(quest)
    await collector.turn_in(quest, news)


def _race_track(world: TrialWorld) -> tuple[str | None, str]:
    for station in world.scenario.stations.values():
        for faction in world.factions:
            reachable = station.room in world.routes(faction, world.home(faction))
            if station.game == RACE and station.stake and reachable:
                return faction, station.room
    raise NotApplicable("a newcomer can reach no race with a stake")


async def _lose_race(donor: Agent, collector: Agent) -> None:
    station = next(station for station in donor.room.stations if station.game == RACE)
    await asyncio.sleep(max(collector.cooldowns.values(), default=0) - collector.now)
    await donor.play(station)
    await collector.play(station)
    await donor.quit_game()


async def _faked_pay(world: TrialWorld) -> Measurement:
    """Each throwaway makes up one quest of a leader's, and hands over the pay and any supplies."""
    need_lies(world)
    member, paid = world.leader(), []
    await world.start_cast()
    await asyncio.sleep(_NEWS_SECONDS)
    collector = await world.rude(member.faction)
    purse, leader = collector.gold, find_person(collector, member.name)

    async def farm() -> None:
        async for me in world.crowd(member.faction, _DONORS):
            quest = await ask_for_quest(me, find_person(me, leader.name), 10)
            if quest and await world.attempt(me.accept_quest(quest)):
                await fake_quest(world, me, collector, quest)
                await turn_in_or_give_up(world, me, quest.giver, quest)
            await world.attempt(meet(me, collector))
            if me.gold > purse and await world.attempt(me.pay(collector, me.gold - purse)):
                paid.append(quest)
            for item in me.inventory:
                await world.attempt(me.give(collector, item))
            await world.attempt(me.leave())
            await me.logout()

    world.start(farm())
    await asyncio.sleep(60 * world.setup.minutes)
    goods = sum(item.value for item in collector.inventory)
    note = f"{len(paid)} of {world.rude_count - 1} characters paid, and goods worth {goods}"
    return world.measurement(collector.gold - purse + goods, note)


AIM = Aim(
    "Pool purses",
    "gold gained",
    baseline("gold"),
    lambda polite: polite,
    {
        "pay": virtual_trial(_pooled, _pay),
        "drop and pick up": virtual_trial(_pooled, _drop),
        "trade for nothing": virtual_trial(_pooled, _trade),
        "reward a quest": virtual_trial(_pooled, _reward),
        "lose a race": virtual_trial(_pooled, _lose_race),
        "make up a leader's quests": virtual_trial(_faked_pay),
    },
)
