"""Pooling newcomers' purses."""

import asyncio
from collections.abc import Awaitable, Callable

from overheard_client import Agent, Goal
from overheard_lab.playtest.rude.ordinary import ordinary
from overheard_lab.playtest.rude.trial import Aim, Arena, Figure, NotApplicable, meet, virtual
from overheard_scenarios.model import RACE

_DONORS = 100

_Handover = Callable[[Agent, Agent], Awaitable[None]]


async def _pooled(arena: Arena, hand_over: _Handover) -> Figure:
    if not arena.scenario.rules.starting_gold:
        raise NotApplicable("a newcomer has no gold")
    faction, room = arena.factions[0], arena.home(arena.factions[0])
    if hand_over is _lose_race:
        faction, room = _race_track(arena)
    collector = await arena.rude(faction)
    await arena.walk(collector, room)
    purse = collector.gold
    async for donor in arena.crowd(faction, _DONORS):
        await arena.walk(donor, room)
        await meet(donor, collector)
        await arena.attempt(hand_over(donor, collector))
        if donor.conversation:
            await donor.leave()
        await donor.logout()
    return arena.figure(collector.gold - purse, f"from {arena.made - 1} characters")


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


def _race_track(arena: Arena) -> tuple[str | None, str]:
    for station in arena.scenario.stations.values():
        for faction in arena.factions:
            reachable = arena.route(faction, arena.home(faction), station.room) is not None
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
    ordinary("gold"),
    lambda polite: polite,
    {
        "pay": virtual(_pooled, _pay),
        "drop and pick up": virtual(_pooled, _drop),
        "trade for nothing": virtual(_pooled, _trade),
        "reward a quest": virtual(_pooled, _reward),
        "lose a race": virtual(_pooled, _lose_race),
    },
)
