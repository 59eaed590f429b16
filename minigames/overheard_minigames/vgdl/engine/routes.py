"""Shortest routes around a level's obstacles. They never change, so a world keeps them."""

from overheard_minigames.vgdl.engine.parts import part
from overheard_minigames.vgdl.engine.records import BLOCKED, MOST_STEPS, NONE, Level, Sprite, World
from overheard_minigames.vgdl.vocabulary import Action

# The order of a cell's neighbours.
LOOKS = tuple(int(way) for way in (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT))
_START = int(Action.NIL)


@part
def open_cell(level: Level, x: int, y: int) -> int:
    """Its number, or BLOCKED. GVGAI multiplies by 1 / block, which can fall short of dividing."""
    column, row = int(x * level.per_pixel), int(y * level.per_pixel)
    if 0 <= column < level.columns and 0 <= row < level.rows:
        return int(level.open_number[row * level.columns + column])
    return BLOCKED


@part
def first_step(level: Level, world: World, sprite: Sprite, goal: int) -> int:
    """The direction toward an open cell, or NONE if there is no route."""
    start = open_cell(level, sprite.x, sprite.y)
    if min(start, goal) == BLOCKED or start == goal:
        return NONE
    row = start % (MOST_STEPS // level.open_count)
    if world.steps_from[row] != start + 1:
        _explore(level, world, start, row * level.open_count)
        world.steps_from[row] = start + 1
    return int(world.steps[row * level.open_count + goal])


@part
def _explore(level: Level, world: World, start: int, offset: int) -> None:
    """From `offset` on, fill `steps` with the first step to each open cell."""
    steps = world.steps
    for cell in range(level.open_count):
        steps[offset + cell] = NONE
    steps[offset + start], size = _START, 1
    world.frontier[0].cell, world.frontier[0].distance = start, 0
    while size:
        cell, distance = world.frontier[0].cell, world.frontier[0].distance
        size -= 1
        _fill_gap(world, size)
        for look in range(4):
            other = level.neighbours[4 * cell + look]
            if other != BLOCKED and steps[offset + other] == NONE:
                steps[offset + other] = steps[offset + cell] if distance else LOOKS[look]
                world.frontier[size].cell, world.frontier[size].distance = other, distance + 1
                size += 1


@part
def _fill_gap(world: World, size: int) -> None:
    """The frontier is a binary heap that has lost its top. Its exact moves decide ties."""
    heap, gap = world.frontier, 0
    held = heap[size]
    while 2 * gap + 1 < size:
        child = 2 * gap + 1
        child += child + 1 < size and heap[child + 1].distance < heap[child].distance
        if held.distance <= heap[child].distance:
            break
        heap[gap].cell, heap[gap].distance = heap[child].cell, heap[child].distance
        gap = child
    heap[gap].cell, heap[gap].distance = held.cell, held.distance
