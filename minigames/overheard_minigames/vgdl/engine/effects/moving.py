"""Effects that move or turn sprites."""

from overheard_minigames.vgdl.engine.movement import head, heading, last_way, move, steer
from overheard_minigames.vgdl.engine.parts import part
from overheard_minigames.vgdl.engine.random_numbers import fine_fraction, pick
from overheard_minigames.vgdl.engine.records import NONE, Level, Rule, Sprite, World
from overheard_minigames.vgdl.engine.sprites import first_of, kill, next_of, put
from overheard_minigames.vgdl.vocabulary import Action

_DOWN = int(Action.DOWN)


@part
def stepBack(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    x, y = first.last_x, first.last_y
    if rule.pixelPerfect and x == first.x and y != first.y:
        y = second.y + (level.block if y > first.y else -level.block)
    elif rule.pixelPerfect and y == first.y and x != first.x:
        x = second.x + (level.block if x > first.x else -level.block)
    put(level, world, first, x, y)
    return True


@part
def undoAll(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    types = level.ordered & ~rule.notStype
    place = first_of(world, types)
    world.effort += world.used
    while place != NONE:
        sprite = world.sprites[place]
        put(level, world, sprite, sprite.last_x, sprite.last_y)
        place = next_of(world, types, sprite)
    return True


@part
def bounceForward(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    dx, dy = last_way(second)
    dx, dy = -dx if dx * second.dx < 0 else dx, -dy if dy * second.dy < 0 else dy
    steer(level, world, first, dx, dy, first.stride if second.stride == NONE else second.stride)
    first.dx, first.dy = dx, dy
    return True


@part
def pullWithIt(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    if first.pulled & rule.line_bit == 0:
        first.pulled |= rule.line_bit
        world.pulled_types |= 1 << first.type
        dx, dy = last_way(second)
        move(level, world, first, dx, dy, second.stride)
        if rule.pixelPerfect:
            put(level, world, first, second.x, second.y)
    return True


@part
def align(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    put(level, world, first, second.x, second.y)
    if rule.orient:
        first.dx, first.dy = second.dx, second.dy
    return True


@part
def attractGaze(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    if first.oriented and second.oriented and fine_fraction(world) < rule.prob:
        first.dx, first.dy = second.dx, second.dy
        if rule.align and abs(first.dx) == 1 and first.dy == 0:
            put(level, world, first, first.x, second.y)
        elif rule.align:
            put(level, world, first, second.x, first.y)
    return True


@part
def turnAround(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    put(level, world, first, first.last_x, first.last_y)
    for _ in range(2):
        first.wait = level.kinds[first.type].cooldown
        head(level, world, first, _DOWN)
    return reverseDirection(level, world, rule, first, second)


@part
def reverseDirection(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    first.dx, first.dy = -first.dx, -first.dy
    return True


@part
def flipDirection(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    first.dx, first.dy = heading(pick(world, 4))
    return True


@part
def wrapAround(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    x, y = first.x, first.y
    if first.dx:
        x = 0 if first.dx > 0 else (level.columns - 1) * level.block
    elif first.dy:
        y = 0 if first.dy > 0 else (level.rows - 1) * level.block
    put(level, world, first, x, y)
    first.wait = 0
    return True


@part
def teleportToExit(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    exits = level.kinds[second.type].stype
    if exits == NONE or not world.count[exits]:
        kill(level, world, first)
        return True
    way_out = world.sprites[world.first[exits]]
    world.effort += world.count[exits]
    for _ in range(pick(world, world.count[exits])):
        way_out = world.sprites[way_out.next]
    put(level, world, first, way_out.x, way_out.y)
    first.wait = 0
    if way_out.oriented:
        first.dx, first.dy = way_out.dx, way_out.dy
    return True


@part
def setSpeedForAll(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    types = level.kinds[rule.stype].family
    place = first_of(world, types)
    world.effort += world.used
    while place != NONE:
        world.sprites[place].stride = rule.stride
        place = next_of(world, types, world.sprites[place])
    return True
