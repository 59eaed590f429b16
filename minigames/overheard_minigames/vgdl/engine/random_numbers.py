"""The 48-bit generator of the Java framework, so that a seed plays the same game in both."""

from overheard_minigames.vgdl.engine.parts import part
from overheard_minigames.vgdl.engine.records import World

MULTIPLIER = 0x5DEECE66D
MASK = (1 << 48) - 1


@part
def bits(world: World, count: int) -> int:
    world.luck = (world.luck * MULTIPLIER + 11) & MASK
    return int(world.luck >> (48 - count))


@part
def coarse_fraction(world: World) -> float:
    return bits(world, 24) / (1 << 24)


@part
def fine_fraction(world: World) -> float:
    return ((bits(world, 26) << 27) + bits(world, 27)) / (1 << 53)


@part
def pick(world: World, among: int) -> int:
    drawn = bits(world, 31)
    if among & (among - 1) == 0:
        return among * drawn >> 31
    while drawn - drawn % among + among - 1 >= 1 << 31:
        drawn = bits(world, 31)
    return drawn % among
