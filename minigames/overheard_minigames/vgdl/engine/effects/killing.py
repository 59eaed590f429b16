"""Effects that kill, and the one that shields."""

from overheard_minigames.vgdl.engine.movement import last_way
from overheard_minigames.vgdl.engine.parts import part, set_bit
from overheard_minigames.vgdl.engine.records import NONE, Level, Rule, Sprite, World
from overheard_minigames.vgdl.engine.sprites import first_of, kill


@part
def killSprite(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    return _kill_if(level, world, first, True)


@part
def killBoth(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    kill(level, world, first)
    return _kill_if(level, world, second, True)


@part
def killAll(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    place = first_of(world, 1 << rule.stype)
    world.effort += world.count[rule.stype]
    while place != NONE:
        kill(level, world, world.sprites[place])
        place = world.sprites[place].next
    return True


@part
def killIfHasLess(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    return _kill_if(level, world, first, first.resources[rule.resource] <= rule.limit)


@part
def killIfHasMore(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    return _kill_if(level, world, first, first.resources[rule.resource] >= rule.limit)


@part
def killIfOtherHasMore(
    level: Level, world: World, rule: Rule, first: Sprite, second: Sprite
) -> bool:
    return _kill_if(level, world, first, second.resources[rule.resource] >= rule.limit)


@part
def killIfFromAbove(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    was_above = first.last_y - second.last_y > level.block // 2
    return _kill_if(level, world, first, was_above and second.y > second.last_y)


@part
def killIfFrontal(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    return _kill_if(level, world, first, _rests_or_meets(first, second, True))


@part
def killIfNotFrontal(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    return _kill_if(level, world, first, _rests_or_meets(first, second, False))


@part
def shieldFrom(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    world.effort += level.collision_rules
    for number in range(level.time_rules, level.time_rules + level.collision_rules):
        other = level.rules[number]
        names_them = other.written[0] == first.type and other.written[1] == rule.stype
        if names_them and other.effect == rule.ftype:
            set_bit(world.shielded, number, True)
            world.shielding = True
    return True


@part
def _kill_if(level: Level, world: World, sprite: Sprite, condition: bool) -> bool:
    if condition:
        kill(level, world, sprite)
    return condition


@part
def _rests_or_meets(first: Sprite, second: Sprite, head_on: bool) -> bool:
    (dx, dy), (other_dx, other_dy) = last_way(first), last_way(second)
    return dx == dy == 0 or (dx + other_dx == 0 and dy + other_dy == 0) == head_on
