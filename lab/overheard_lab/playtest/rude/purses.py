"""Pooling newcomers' purses."""

import asyncio
from collections.abc import Awaitable, Callable

from overheard_client import Agent, Goal
from overheard_lab.playtest.rude.baseline import baseline
from overheard_lab.playtest.rude.trial import Aim, Measurement, NotApplicable
from overheard_lab.playtest.rude.world import TrialWorld, meet, virtual_trial
from overheard_scenarios.model import RACE

_DONORS = 100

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
    },
)
