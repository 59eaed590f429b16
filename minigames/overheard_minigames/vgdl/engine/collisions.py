"""Finding the pairs that overlap, in the order that the rules take them."""

from overheard_minigames.vgdl.engine.effects import apply
from overheard_minigames.vgdl.engine.footprints import is_clear, map_footprints
from overheard_minigames.vgdl.engine.parts import has_bit, lowest, part, set_bit
from overheard_minigames.vgdl.engine.records import (
    FIRST_STAND_IN,
    NONE,
    SECOND_STAND_IN,
    Level,
    Rule,
    Sprite,
    World,
)
from overheard_minigames.vgdl.engine.scenery import lend_record, next_under
from overheard_minigames.vgdl.vocabulary import MOST_EFFORT, MOST_EVENTS

# For a few sprites, it is quicker to look at each pair.
_LOOKS_BEFORE_MAPPING = 64


@part
def collide(level: Level, world: World) -> None:
    touching = False
    for number in range(level.time_rules, level.time_rules + level.collision_rules):
        rule = level.rules[number]
        if not (rule.first & world.present and rule.second & world.present):
            touching = False
        elif touching or not rule.same_pair:
            # Families that were apart stay apart until one of them stirs.
            stirred = (world.stirred | world.stirred_before) & (rule.first | rule.second)
            touching = stirred != 0 or has_bit(world.touching, number)
            if touching and not (world.shielding and has_bit(world.shielded, number)):
                touching = _run(level, world, rule)
            set_bit(world.touching, number, touching)


@part
def _run(level: Level, world: World, rule: Rule) -> bool:
    """Whether any pair overlapped. Sprites from the serial `newborn` on wait for the next rule."""
    types, newborn, touched = rule.first & world.present, world.serial, False
    mapped, looked = False, world.effort
    while types:
        type = lowest(types)
        types &= types - 1
        cell, in_scenery = NONE, level.scenery >> type & 1
        place = NONE if in_scenery else _first(world, type)
        # The level's own sprites are older than any made since.
        while in_scenery or (place != NONE and world.sprites[place].serial < newborn):
            if world.effort > MOST_EFFORT:
                return True
            if in_scenery:
                cell = _next_touched(level, world, type, cell, rule.second, newborn)
                if cell == NONE:
                    in_scenery, place = 0, _first(world, type)
                    continue
                place = FIRST_STAND_IN
                lend_record(level, world, world.sprites[place], type, cell)
            sprite = world.sprites[place]
            near = rule.second & (world.listed | sprite.under)
            if near & world.listed and not in_scenery:
                if not mapped and world.effort - looked > _LOOKS_BEFORE_MAPPING:
                    map_footprints(level, world, rule.second)
                    mapped = True
                if mapped and is_clear(level, world, sprite, rule.second):
                    near &= sprite.under
            count = _gather(level, world, place, near, newborn) if near else 0
            if count:
                touched = True
                if _meet(level, world, rule, sprite, count):
                    mapped, looked = False, world.effort
            place = sprite.next
    return touched


@part
def _first(world: World, type: int) -> int:
    return int(world.first[type]) if world.listed >> type & 1 else NONE


@part
def _next_touched(level: Level, world: World, type: int, after: int, by: int, newborn: int) -> int:
    """The first cell beyond `after` whose scenery of this type a sprite of `by` overlaps."""
    found, types = NONE, by & world.listed
    while types:
        place = world.first[lowest(types)]
        types &= types - 1
        while place != NONE:
            sprite = world.sprites[place]
            place = sprite.next
            world.effort += 1
            if sprite.under >> type & 1 and sprite.serial < newborn:
                cell = next_under(level, world, sprite, type, after)
                if cell != NONE and (found == NONE or cell < found):
                    found = cell
    return found


@part
def _overlap(level: Level, one: Sprite, other: Sprite) -> bool:
    return bool((abs(one.x - other.x) < level.block) & (abs(one.y - other.y) < level.block))


@part
def _gather(level: Level, world: World, own: int, family: int, newborn: int) -> int:
    """Fill `near` with what overlaps a sprite: a place, or for scenery ~(its cell and type)."""
    sprite, count = world.sprites[own], 0
    types = family & (world.listed | sprite.under)
    while types:
        type = lowest(types)
        types &= types - 1
        cell = NONE
        world.effort += 1
        while sprite.under >> type & 1:
            cell = next_under(level, world, sprite, type, cell)
            if cell == NONE:
                break
            world.near[count] = ~(cell << 6 | type)
            count += 1
        place = _first(world, type)
        while place != NONE:
            other = world.sprites[place]
            world.effort += 1
            if _overlap(level, sprite, other) and place != own and other.serial < newborn:
                world.near[count] = place
                count += 1
            place = other.next
    return count


@part
def _meet(level: Level, world: World, rule: Rule, first: Sprite, count: int) -> bool:
    """Whether that has stirred any of the second family."""
    stirred, world.stirred = world.stirred, 0
    world.effort += count
    for number in range(count):
        if first.marked or world.effort > MOST_EFFORT:
            break
        found = world.near[number]
        second = world.sprites[found if found >= 0 else SECOND_STAND_IN]
        if found < 0:
            lend_record(level, world, second, ~found & 63, ~found >> 6)
        if _overlap(level, first, second):
            # The effect comes first, since it may change the score itself.
            scores = apply(rule.effect, level, world, rule, first, second)
            world.score += rule.scoreChange * scores
            if first.fired or level.avatars >> first.type & 1:
                _log(world, first, second)
            elif second.fired or level.avatars >> second.type & 1:
                _log(world, second, first)
    stirs = world.stirred & rule.second != 0
    world.stirred |= stirred
    return bool(stirs)


@part
def _log(world: World, own: Sprite, other: Sprite) -> None:
    for number in range(world.event_count):
        if world.events[number].own == own.type and world.events[number].other == other.type:
            return
    if world.event_count < MOST_EVENTS:
        event = world.events[world.event_count]
        event.own, event.other, event.x, event.y = own.type, other.type, own.x, own.y
        world.event_count += 1
