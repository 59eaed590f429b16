"""Making, marking and removing sprites. Each type's are a linked list, in creation order."""

from overheard_minigames.vgdl.engine.parts import lowest, part, set_bit
from overheard_minigames.vgdl.engine.records import (
    NONE,
    REMOVED,
    RESERVED,
    TOO_MANY,
    Level,
    Sprite,
    World,
)
from overheard_minigames.vgdl.engine.scenery import beneath, doom
from overheard_minigames.vgdl.vocabulary import MOST_RESOURCES, MOST_SPRITES


@part
def first_of(world: World, types: int) -> int:
    """With `next_of`, goes through the records of these types, in the order that rules do."""
    return int(world.first[lowest(types & world.listed)]) if types & world.listed else NONE


@part
def next_of(world: World, types: int, sprite: Sprite) -> int:
    return int(sprite.next) if sprite.next != NONE else first_of(world, types & (-2 << sprite.type))


@part
def head_count(world: World, types: int) -> int:
    """Scenery, the marked and the disabled included."""
    count, types = 0, types & world.present
    while types:
        count += world.count[lowest(types)]
        types &= types - 1
    return count


@part
def put(level: Level, world: World, sprite: Sprite, x: int, y: int) -> None:
    if x != sprite.x or y != sprite.y:
        sprite.x, sprite.y, sprite.under = x, y, beneath(level, x, y)
        world.stirred |= 1 << sprite.type


@part
def create(level: Level, world: World, type: int, x: int, y: int) -> int:
    """The new sprite's place in the pool, or NONE if a singleton is in the way."""
    if type == NONE or level.kinds[type].rivals & world.present:
        return NONE
    return force(level, world, type, x, y)


@part
def claim(level: Level, world: World, type: int, x: int, y: int) -> int:
    """The place of a fresh record that is in no list yet, or NONE if the pool is full."""
    place = int(world.free)
    if place != NONE:
        world.free = world.sprites[place].next
    elif world.used == RESERVED + MOST_SPRITES:
        world.overflowed = TOO_MANY
        return NONE
    else:
        place = world.used
        world.used += 1
    kind, sprite = level.kinds[type], world.sprites[place]
    sprite.x = sprite.last_x = x
    sprite.y = sprite.last_y = y
    sprite.type, sprite.dx, sprite.dy = type, kind.dx, kind.dy
    sprite.health, sprite.oriented, sprite.stride = kind.healthPoints, kind.oriented, kind.stride
    sprite.under, sprite.serial = beneath(level, x, y), world.serial
    sprite.wait = sprite.counter = sprite.pulled = sprite.target_x = sprite.target_y = 0
    sprite.started = sprite.piece = sprite.next = sprite.course = NONE
    sprite.target = sprite.goal = NONE
    sprite.drifting = sprite.marked = sprite.disabled = sprite.fired = False
    for slot in range(MOST_RESOURCES):
        sprite.resources[slot] = 0
    return place


@part
def force(level: Level, world: World, type: int, x: int, y: int) -> int:
    place, bit = claim(level, world, type, x, y), 1 << type
    if place == NONE:
        return NONE
    if world.listed & bit:
        world.sprites[world.last[type]].next = place
    else:
        world.first[type] = place
    world.last[type] = place
    world.serial += 1
    world.count[type] += 1
    world.listed |= bit
    world.present |= bit
    world.stirred |= bit
    return place


@part
def mark(world: World, sprite: Sprite) -> None:
    sprite.marked = True
    if sprite.piece == NONE:
        world.condemned |= 1 << sprite.type
    else:
        doom(world, sprite)


@part
def kill(level: Level, world: World, sprite: Sprite) -> None:
    """An avatar is only disabled: it goes on colliding, and is no longer counted."""
    if not level.avatars >> sprite.type & 1:
        mark(world, sprite)
    elif not sprite.disabled:
        sprite.disabled = True
        world.disabled[sprite.type] += 1


@part
def remove_marked(level: Level, world: World) -> None:
    if world.condemned and world.listed & level.haunting:
        _remember_targets(level, world)
    while world.condemned:
        _sweep(world, lowest(world.condemned))
        world.condemned &= world.condemned - 1
    for number in range(world.dying_count):
        entry = world.dying[number]
        set_bit(world.doomed, entry.piece, False)
        set_bit(world.gone, entry.piece, True)
        _count_out(world, entry.type)
    world.dying_count = 0


@part
def _remember_targets(level: Level, world: World) -> None:
    """A chaser goes on to where its target last was, though that one's record is reused."""
    place = first_of(world, level.haunting)
    while place != NONE:
        sprite = world.sprites[place]
        if sprite.target >= 0 and world.sprites[sprite.target].marked:
            target = world.sprites[sprite.target]
            sprite.target, sprite.target_x, sprite.target_y = REMOVED, target.x, target.y
        place = next_of(world, level.haunting, sprite)


@part
def _sweep(world: World, type: int) -> None:
    place, kept = int(world.first[type]), NONE
    while place != NONE:
        sprite = world.sprites[place]
        following = sprite.next
        if not sprite.marked:
            kept = place
        else:
            if kept == NONE:
                world.first[type] = following
            else:
                world.sprites[kept].next = following
            if place == world.avatar:
                world.avatar = NONE
            world.disabled[type] -= sprite.disabled
            sprite.next, world.free = world.free, place
            _count_out(world, type)
        place = following
    world.last[type] = kept
    if kept == NONE:
        world.listed &= ~(1 << type)


@part
def _count_out(world: World, type: int) -> None:
    world.count[type] -= 1
    if world.count[type] == 0:
        world.present &= ~(1 << type)
