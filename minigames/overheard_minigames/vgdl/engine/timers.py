"""The queue of TIME rules and of what addTimer has put off: a list in the pool, soonest first.

An entry is a TIME rule's number, or the complement of an addTimer's.
"""

from overheard_minigames.vgdl.engine.parts import part
from overheard_minigames.vgdl.engine.records import NONE, Level, World
from overheard_minigames.vgdl.engine.sprites import claim


@part
def queue(level: Level, world: World, entry: int, due: int) -> None:
    """Of those due in the same tick, the last to be queued runs first."""
    place = claim(level, world, 0, 0, 0)
    if place == NONE:
        return
    before, after = NONE, int(world.timers)
    while after != NONE and world.sprites[after].started < due:
        before, after = after, world.sprites[after].next
        world.effort += 1
    timer = world.sprites[place]
    timer.counter, timer.started, timer.next = entry, due, after
    if before == NONE:
        world.timers = place
    else:
        world.sprites[before].next = place


@part
def take_first(world: World) -> int:
    """Takes out the first entry, and returns it."""
    place = world.timers
    timer = world.sprites[place]
    world.timers, timer.next, world.free = timer.next, world.free, place
    return int(timer.counter)
