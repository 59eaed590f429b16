"""Effects that replace a sprite by one of another type, at once or later."""

from overheard_minigames.vgdl.engine.parts import lowest, part, population
from overheard_minigames.vgdl.engine.random_numbers import pick
from overheard_minigames.vgdl.engine.records import NONE, Level, Rule, Sprite, World
from overheard_minigames.vgdl.engine.sprites import create, force, head_count, kill, mark
from overheard_minigames.vgdl.engine.timers import queue
from overheard_minigames.vgdl.vocabulary import MOST_RESOURCES


@part
def transformTo(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    return _transform(level, world, rule, first, second, rule.stype)


@part
def transformToRandomChild(
    level: Level, world: World, rule: Rule, first: Sprite, second: Sprite
) -> bool:
    types = level.kinds[rule.stype].family & ~(1 << rule.stype)
    for _ in range(pick(world, population(types))):
        types &= types - 1
    return _transform(level, world, rule, first, second, lowest(types))


@part
def transformToAll(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    place = world.first[rule.stype]
    world.effort += world.count[rule.stype]
    for _ in range(world.count[rule.stype]):
        old = world.sprites[place]
        _succeed(level, world, rule, old, force(level, world, rule.stypeTo, old.x, old.y), second)
        place = old.next
    return True


@part
def transformIfCount(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    if not rule.geq <= head_count(world, level.kinds[rule.stypeCount].family) <= rule.leq:
        return False
    _succeed(level, world, rule, first, force(level, world, rule.stype, first.x, first.y), second)
    return True


@part
def transformToSingleton(
    level: Level, world: World, rule: Rule, first: Sprite, second: Sprite
) -> bool:
    place = world.first[rule.stype]
    world.effort += world.count[rule.stype]
    for _ in range(world.count[rule.stype]):
        _replace(level, world, world.sprites[place], rule.stype_other)
        place = world.sprites[place].next
    place = _replace(level, world, first, rule.stype)
    if rule.takeOrientation and place != NONE:
        new = world.sprites[place]
        new.oriented, new.dx, new.dy = True, -second.dx, -second.dy
    return True


@part
def addTimer(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    queue(level, world, ~rule.number, world.tick + rule.timer)
    return True


@part
def _transform(
    level: Level, world: World, rule: Rule, old: Sprite, second: Sprite, type: int
) -> bool:
    if not old.disabled:
        _succeed(level, world, rule, old, create(level, world, type, old.x, old.y), second)
    return True


@part
def _succeed(
    level: Level, world: World, rule: Rule, old: Sprite, place: int, second: Sprite
) -> None:
    """The sprite at `place`, if one was made, takes over from the old."""
    if place == NONE:
        return
    new = world.sprites[place]
    _hand_over(level, world, old, place)
    new.health = old.health
    if rule.forceOrientation or (new.oriented and old.oriented and new.dx == new.dy == 0):
        new.dx, new.dy = old.dx, old.dy
    if rule.killSecond:
        mark(world, second)


@part
def _replace(level: Level, world: World, old: Sprite, type: int) -> int:
    place = create(level, world, type, old.x, old.y)
    if place != NONE:
        new = world.sprites[place]
        _hand_over(level, world, old, place)
        if new.oriented and old.oriented:
            new.dx, new.dy = old.dx, old.dy
    return place


@part
def _hand_over(level: Level, world: World, old: Sprite, place: int) -> None:
    new = world.sprites[place]
    new.last_x, new.last_y = old.last_x, old.last_y
    for slot in range(MOST_RESOURCES):
        new.resources[slot] = old.resources[slot]
    if level.avatars >> old.type & level.avatars >> new.type & 1:
        world.avatar = place
        mark(world, old)
    else:
        kill(level, world, old)
