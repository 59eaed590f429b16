"""When a game ends. A termination's function has its name in VGDL."""

import sys

from overheard_minigames.vgdl.engine.parts import by_name, lowest, part, population, switch
from overheard_minigames.vgdl.engine.records import NONE, Ending, Level, World
from overheard_minigames.vgdl.vocabulary import Termination


@part
def SpriteCounter(world: World, ending: Ending, count: int) -> bool:
    return bool(count <= ending.limit)


@part
def SpriteCounterMore(world: World, ending: Ending, count: int) -> bool:
    return bool(count >= ending.limit)


@part
def MultiSpriteCounter(world: World, ending: Ending, count: int) -> bool:
    return bool(count >= ending.limit if ending.min else count == ending.limit)


@part
def MultiSpriteCounterSubTypes(world: World, ending: Ending, count: int) -> bool:
    types = population(ending.counted[0] & world.present)
    return bool(count == ending.limit and types == ending.subTypesNum)


@part
def Timeout(world: World, ending: Ending, count: int) -> bool:
    return bool(world.tick >= ending.limit)


_is_met = switch(by_name(Termination, sys.modules[__name__]))


@part
def first_met(level: Level, world: World) -> int:
    """The number of the ending that decides the game, or NONE."""
    for number in range(level.ending_count):
        ending, count = level.endings[number], 0
        for family in range(3):
            types = ending.counted[family] & world.present
            while types:
                count += world.count[lowest(types)] - world.disabled[lowest(types)]
                types &= types - 1
        if _is_met(ending.test, world, ending, count):
            return number
    return NONE
