"""The baseline for memory, rank and gold: the cast at play, with an achiever in each faction."""

import asyncio
import gc
import sys
from functools import partial
from random import Random
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType

from overheard_bots.testers import TESTERS
from overheard_lab.playtest.rude.trial import Arena, Figure, Setup, Trial, virtual
from overheard_server.runtime.services import inline

# Past these lie the program, the store and the clients, which share the process.
_NOT_DATA = (
    *(type, ModuleType, FunctionType, BuiltinFunctionType, MethodType, partial),
    *(asyncio.AbstractEventLoop, asyncio.Future),
)


def server_bytes(arena: Arena) -> int:
    """The size of every object that the gateway holds, its world included."""
    seen: set[int] = set()
    waiting: list[object] = [arena.gateway]
    total = 0
    while waiting:
        thing = waiting.pop()
        if id(thing) not in seen and not isinstance(thing, _NOT_DATA):
            seen.add(id(thing))
            total += sys.getsizeof(thing)
            waiting += gc.get_referents(thing)
            # The collector skips keys that are strings.
            waiting += thing if isinstance(thing, dict) else ()
    return total


async def _play(arena: Arena) -> Figure:
    setup, world = arena.setup, arena.gateway.running_world().world
    await arena.start_cast()
    for faction in arena.factions:
        me = await arena.polite(faction)
        bot = TESTERS["achiever"](me, rng=Random(f"{setup.seed}:{me.name}"))
        bot.executor = inline
        arena.start(bot.run())
    players = [(agent, agent.rank, agent.gold) for agent in world.agents.values()]
    players = [player for player in players if not player[0].leader]
    before = server_bytes(arena)
    await asyncio.sleep(60 * setup.minutes)
    grown = server_bytes(arena) - before
    setup.shared.update(
        memory=grown / max(sum(agent.acts for agent in world.agents.values()), 1),
        rank=max(agent.rank - rank for agent, rank, _ in players),
        gold=max(agent.gold - gold for agent, _, gold in players),
    )
    return Figure(0)


def ordinary(measure: str) -> Trial:
    def trial(setup: Setup) -> Figure:
        if measure not in setup.shared:
            virtual(_play)(setup)
        return Figure(setup.shared[measure])

    return trial
