"""What each effect does to the first sprite. Under EOS and TIME, `second` is the first again."""

from math import sqrt

from overheard_minigames.vgdl.engine.movement import head, heading, steer
from overheard_minigames.vgdl.engine.parts import lowest, part
from overheard_minigames.vgdl.engine.random_numbers import fine_fraction, pick
from overheard_minigames.vgdl.engine.records import NONE, Level, Rule, Sprite, World
from overheard_minigames.vgdl.engine.sprites import create, force, kill, mark, put
from overheard_minigames.vgdl.vocabulary import MOST_RESOURCES, Action, Effect

_DOWN = int(Action.DOWN)


@part
def apply(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> None:
    effect, score = rule.effect, rule.score
    if effect <= Effect.killBoth:
        kill(level, world, first)
        if effect == Effect.killBoth:
            kill(level, world, second)
    elif effect <= Effect.teleportToExit:
        _displace(level, world, rule, first, second)
    elif effect <= Effect.transformToAll:
        score *= _make(level, world, rule, first, second)
    elif effect == Effect.subtractHealthPoints:
        first.health -= rule.value
        if first.health <= rule.limit:
            kill(level, world, first)
            score = rule.fatal_score
    else:
        score *= _hoard(level, world, rule, first, second)
    world.score += score


@part
def _displace(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> None:
    effect = rule.effect
    if effect == Effect.stepBack:
        x, y = first.last_x, first.last_y
        if rule.flush and x == first.x and y != first.y:
            y = second.y + (level.block if y > first.y else -level.block)
        elif rule.flush and y == first.y and x != first.x:
            x = second.x + (level.block if x > first.x else -level.block)
        put(level, world, first, x, y)
    elif effect == Effect.undoAll:
        _undo_all(level, world)
    elif effect == Effect.bounceForward:
        _bounce(level, world, first, second)
    elif effect == Effect.turnAround:
        put(level, world, first, first.last_x, first.last_y)
        for _ in range(2):
            first.wait = level.kinds[first.type].cooldown
            head(level, world, first, _DOWN)
        first.dx, first.dy = -first.dx, -first.dy
    elif effect == Effect.reverseDirection:
        first.dx, first.dy = -first.dx, -first.dy
    elif effect == Effect.flipDirection:
        first.dx, first.dy = heading(pick(world, 4))
    elif effect == Effect.wrapAround:
        _wrap(level, world, first)
    else:
        _teleport(level, world, first, level.kinds[second.type].stype)


@part
def _undo_all(level: Level, world: World) -> None:
    types = world.listed
    world.effort += world.used
    while types:
        place = world.first[lowest(types)]
        types &= types - 1
        while place != NONE:
            sprite = world.sprites[place]
            put(level, world, sprite, sprite.last_x, sprite.last_y)
            place = sprite.next


@part
def _bounce(level: Level, world: World, sprite: Sprite, pusher: Sprite) -> None:
    dx, dy = float(pusher.x - pusher.last_x), float(pusher.y - pusher.last_y)
    length = sqrt(dx * dx + dy * dy) or 1.0
    dx /= -length if dx * pusher.dx < 0 else length
    dy /= -length if dy * pusher.dy < 0 else length
    pace = level.kinds[pusher.type if level.kinds[pusher.type].has_speed else sprite.type]
    steer(level, world, sprite, dx, dy, pace.steer_stride)
    sprite.dx, sprite.dy = dx, dy


@part
def _wrap(level: Level, world: World, sprite: Sprite) -> None:
    x, y = sprite.x, sprite.y
    if sprite.dx:
        x = 0 if sprite.dx > 0 else (level.columns - 1) * level.block
    elif sprite.dy:
        y = 0 if sprite.dy > 0 else (level.rows - 1) * level.block
    put(level, world, sprite, x, y)
    sprite.wait = 0


@part
def _teleport(level: Level, world: World, sprite: Sprite, exits: int) -> None:
    if exits == NONE or not world.count[exits]:
        kill(level, world, sprite)
        return
    way_out = world.sprites[world.first[exits]]
    world.effort += world.count[exits]
    for _ in range(pick(world, world.count[exits])):
        way_out = world.sprites[way_out.next]
    put(level, world, sprite, way_out.x, way_out.y)
    sprite.wait = 0
    if level.kinds[exits].oriented:
        sprite.dx, sprite.dy = way_out.dx, way_out.dy


@part
def _make(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    """Whether it scores."""
    effect = rule.effect
    if effect == Effect.transformToAll:
        place = world.first[rule.stype]
        world.effort += world.count[rule.stype]
        for _ in range(world.count[rule.stype]):
            old = world.sprites[place]
            _succeed(
                level, world, rule, old, force(level, world, rule.stype_to, old.x, old.y), second
            )
            place = old.next
        return True
    if effect == Effect.transformTo and first.disabled:
        return True
    if effect == Effect.spawn and fine_fraction(world) >= rule.prob:
        return True
    if effect == Effect.spawnIfHasMore:
        if fine_fraction(world) >= rule.prob or first.resources[rule.slot] < rule.limit:
            return False
        first.resources[rule.slot] = max(first.resources[rule.slot] - rule.spend, 0)
    type = first.type if effect == Effect.cloneSprite else rule.stype
    place = create(level, world, type, first.x, first.y)
    if effect == Effect.transformTo:
        _succeed(level, world, rule, first, place, second)
    return True


@part
def _succeed(
    level: Level, world: World, rule: Rule, old: Sprite, place: int, second: Sprite
) -> None:
    """The sprite at `place`, if one was made, takes over from the old."""
    if place == NONE:
        return
    new = world.sprites[place]
    new.last_x, new.last_y, new.health = old.last_x, old.last_y, old.health
    for slot in range(MOST_RESOURCES):
        new.resources[slot] = old.resources[slot]
    if level.kinds[new.type].oriented and level.kinds[old.type].oriented and new.dx == new.dy == 0:
        new.dx, new.dy = old.dx, old.dy
    if level.avatars >> old.type & level.avatars >> new.type & 1:
        world.avatar = place
        mark(world, old)
    else:
        kill(level, world, old)
    if rule.kill_second:
        mark(world, second)


@part
def _hoard(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    """Whether the condition on resources or health held."""
    effect = rule.effect
    if effect == Effect.changeResource:
        amount = first.resources[rule.slot] + rule.value
        if amount > rule.capacity:
            return False
        first.resources[rule.slot] = max(amount, 0)
        if rule.kill_second:
            mark(world, second)
    elif effect == Effect.collectResource:
        kind = level.kinds[first.type]
        if kind.slot == NONE or second.resources[kind.slot] >= kind.limit:
            return False
        amount = min(second.resources[kind.slot] + kind.value, kind.limit)
        second.resources[kind.slot] = max(amount, 0)
        mark(world, first)
    elif effect == Effect.killIfOtherHasMore:
        if second.resources[rule.slot] < rule.limit:
            return False
        kill(level, world, first)
    else:
        if first.health + rule.value >= level.kinds[first.type].most_health:
            return False
        first.health += rule.value
        if rule.kill_second:
            kill(level, world, second)
    return True
