"""Classes that wander, chase or flee. All of them drift first."""

from overheard_minigames.vgdl.engine.movement import drift, head, heading
from overheard_minigames.vgdl.engine.parts import part
from overheard_minigames.vgdl.engine.random_numbers import fine_fraction, pick
from overheard_minigames.vgdl.engine.records import NONE, Kind, Level, Sprite, World
from overheard_minigames.vgdl.engine.routes import first_step, open_cell
from overheard_minigames.vgdl.engine.sprites import first_of, next_of

_FAR = 1 << 62


@part
def RandomNPC(level: Level, world: World, kind: Kind, sprite: Sprite) -> None:
    drift(level, world, sprite)
    head(level, world, sprite, _wander(world, kind, sprite))


@part
def Chaser(level: Level, world: World, kind: Kind, sprite: Sprite) -> None:
    _hunt(level, world, kind, sprite, False, False)


@part
def Fleeing(level: Level, world: World, kind: Kind, sprite: Sprite) -> None:
    _hunt(level, world, kind, sprite, True, False)


@part
def LOSChaser(level: Level, world: World, kind: Kind, sprite: Sprite) -> None:
    _hunt(level, world, kind, sprite, False, True)


@part
def PathChaser(level: Level, world: World, kind: Kind, sprite: Sprite) -> None:
    drift(level, world, sprite)
    place = _nearest(world, sprite, _prey(level, world, kind.stype))
    if place == NONE:
        way = _wander(world, kind, sprite)
    else:
        target, sprite.counter = world.sprites[place], kind.cons
        way = first_step(level, world, sprite, open_cell(level, target.x, target.y))
    head(level, world, sprite, way)


@part
def PathAltChaser(level: Level, world: World, kind: Kind, sprite: Sprite) -> None:
    drift(level, world, sprite)
    x, y = _remembered(world, sprite)
    if sprite.target == NONE or (x == sprite.x and y == sprite.y):
        place = _search(level, world, kind, sprite)
        if place == NONE:
            head(level, world, sprite, pick(world, 4))
            return
        sprite.target = place
        x, y = _remembered(world, sprite)
    goal = open_cell(level, x, y)
    way = first_step(level, world, sprite, goal)
    if way == NONE and sprite.goal != NONE:
        way = first_step(level, world, sprite, sprite.goal)
    else:
        sprite.goal = goal
    head(level, world, sprite, way)


@part
def RandomPathAltChaser(level: Level, world: World, kind: Kind, sprite: Sprite) -> None:
    if fine_fraction(world) < kind.epsilon:
        drift(level, world, sprite)
        head(level, world, sprite, pick(world, 4))
    else:
        PathAltChaser(level, world, kind, sprite)


@part
def _wander(world: World, kind: Kind, sprite: Sprite) -> int:
    if sprite.counter < kind.cons:
        sprite.counter += 1
    else:
        sprite.counter, sprite.course = 0, pick(world, 4)
    return int(sprite.course)


@part
def _prey(level: Level, world: World, type: int) -> int:
    """The type itself, or its family if it has no sprites."""
    return int(world.listed & (1 << type) or level.kinds[type].family)


@part
def _hunt(
    level: Level, world: World, kind: Kind, sprite: Sprite, fleeing: bool, by_sight: bool
) -> None:
    """Go toward, or away from, any of the nearest targets. Two may offer the same way."""
    drift(level, world, sprite)
    types, ways, count = _prey(level, world, kind.stype), world.near, 0
    nearest = kind.maxDistance if kind.maxDistance >= 0 else _FAR
    place = first_of(world, types)
    while place != NONE:
        target = world.sprites[place]
        place = next_of(world, types, target)
        across, down = target.x - sprite.x, target.y - sprite.y
        distance = abs(across) + abs(down)
        if distance > nearest or (by_sight and not _sees(sprite.course, across, down)):
            continue
        if distance < nearest:
            nearest, count = distance, 0
        for direction, closer in enumerate((down < 0, across < 0, down > 0, across > 0)):
            ways[count] = direction
            count += closer != fleeing
    head(level, world, sprite, ways[pick(world, count)] if count else _wander(world, kind, sprite))


@part
def _sees(course: int, across: int, down: int) -> bool:
    dx, dy = heading(course)
    return course != NONE and across * dy + down * dx == 0 and across * dx + down * dy >= 0


@part
def _nearest(world: World, sprite: Sprite, types: int) -> int:
    """The place of the first among the nearest, or NONE."""
    found, nearest, place = NONE, _FAR, first_of(world, types)
    while place != NONE:
        target = world.sprites[place]
        distance = abs(target.x - sprite.x) + abs(target.y - sprite.y)
        if distance < nearest:
            found, nearest = place, distance
        place = next_of(world, types, target)
    return found


@part
def _remembered(world: World, sprite: Sprite) -> tuple[int, int]:
    if sprite.target >= 0:
        return world.sprites[sprite.target].x, world.sprites[sprite.target].y
    return sprite.target_x, sprite.target_y


@part
def _search(level: Level, world: World, kind: Kind, sprite: Sprite) -> int:
    """Among the sprites of exactly `stype1` and then its whole family's, so some come twice."""
    candidates, count, nearest = world.near, 0, _FAR
    for types in 1 << kind.stype1, level.kinds[kind.stype1].family:
        place = first_of(world, types)
        while place != NONE:
            target = world.sprites[place]
            distance = abs(target.x - sprite.x) + abs(target.y - sprite.y)
            if kind.randomTarget or distance < nearest:
                candidates[count], nearest = place, distance
                count += 1
            place = next_of(world, types, target)
    if not count:
        return NONE
    return int(candidates[pick(world, count) if kind.randomTarget else count - 1])
