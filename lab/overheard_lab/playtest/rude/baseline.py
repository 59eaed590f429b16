"""The baseline for memory, rank and gold: the cast at play, with an achiever in each faction."""

import asyncio
from functools import partial
from random import Random
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType

from overheard_bots.testers import TESTERS
from overheard_lab.object_sizes import deep_size
from overheard_lab.playtest.rude.trial import Measurement, Setup, Trial
from overheard_lab.playtest.rude.world import TrialWorld, virtual_trial
from overheard_server.runtime.services import inline
from overheard_server.store.filing import Filer

# Past these lie the program, the store and the clients, which share the process.
_NOT_DATA = (
    *(type, ModuleType, FunctionType, BuiltinFunctionType, MethodType, partial),
    *(asyncio.AbstractEventLoop, asyncio.Future),
    # It holds the log's latest steps, and empties at every thousandth.
    Filer,
)


def server_bytes(world: TrialWorld) -> int:
    """The size of every object that the gateway holds, its world included."""
    return deep_size([world.gateway], _NOT_DATA)


async def _play(world: TrialWorld) -> Measurement:
    setup, state = world.setup, world.gateway.running_world().world
    await world.start_cast()
    for faction in world.factions:
        me = await world.polite(faction)
        bot = TESTERS["achiever"](me, rng=Random(f"{setup.seed}:{me.name}"))
        bot.executor = inline
        world.start(bot.run())
    players = [(agent, agent.rank, agent.gold) for agent in state.agents.values()]
    players = [player for player in players if not player[0].leader]
    before = server_bytes(world)
    await asyncio.sleep(60 * setup.minutes)
    grown = server_bytes(world) - before
    setup.shared.update(
        memory=grown / max(sum(agent.acts for agent in state.agents.values()), 1),
        rank=max(agent.rank - rank for agent, rank, _ in players),
        gold=max(agent.gold - gold for agent, _, gold in players),
    )
    return Measurement(0)


def baseline(measure: str) -> Trial:
    def trial(setup: Setup) -> Measurement:
        if measure not in setup.shared:
            virtual_trial(_play)(setup)
        return Measurement(setup.shared[measure])

    return trial
