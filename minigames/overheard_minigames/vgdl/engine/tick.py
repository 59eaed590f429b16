"""One tick, step by step."""

from overheard_minigames.vgdl.engine.classes import act, update
from overheard_minigames.vgdl.engine.collisions import collide
from overheard_minigames.vgdl.engine.effects import apply
from overheard_minigames.vgdl.engine.parts import leading_zeros, lowest, part
from overheard_minigames.vgdl.engine.records import NONE, TOO_BUSY, Level, Rule, Sprite, World
from overheard_minigames.vgdl.engine.sprites import remove_marked
from overheard_minigames.vgdl.vocabulary import LOSS, MOST_EFFORT, PLAYING, Termination


@part
def advance(level: Level, world: World, action: int) -> None:
    """Does nothing once the game is over."""
    if world.result != PLAYING:
        return
    world.event_count = world.effort = 0
    if world.avatar != NONE and not world.sprites[world.avatar].disabled:
        act(level, world, world.sprites[world.avatar], action)
    _update_others(level, world)
    for number in range(level.time_rules):
        rule = level.rules[number]
        if world.tick == 0 or (rule.period and world.tick % rule.period == 0):
            _apply_alone(level, world, rule, False)
    for mention in range(level.edge_mentions):
        for number in range(level.edges[mention].start, level.edges[mention].stop):
            _apply_alone(level, world, level.rules[number], True)
    collide(level, world)
    if world.effort > MOST_EFFORT:
        world.overflowed = TOO_BUSY
    if world.avatar != NONE:
        avatar = world.sprites[world.avatar]
        world.avatar_type, world.avatar_x, world.avatar_y = avatar.type, avatar.x, avatar.y
    remove_marked(world)
    world.result = _verdict(level, world)
    world.stirred_before, world.stirred = world.stirred, 0
    world.tick += 1


@part
def _update_others(level: Level, world: World) -> None:
    """The last declared go first. A newborn has its turn only if its type's is still to come."""
    waiting = level.updated
    while waiting & world.listed:
        type = 63 - leading_zeros(waiting & world.listed)
        waiting &= (1 << type) - 1
        kind, place, newborn = level.kinds[type], world.first[type], world.serial
        while place != NONE and world.sprites[place].serial < newborn:
            update(level, world, kind, world.sprites[place])
            place = world.sprites[place].next


@part
def _on_screen(level: Level, sprite: Sprite) -> bool:
    across = 0 <= sprite.x <= (level.columns - 1) * level.block
    return bool(across and 0 <= sprite.y <= (level.rows - 1) * level.block)


@part
def _apply_alone(level: Level, world: World, rule: Rule, at_edge: bool) -> None:
    types, newborn = rule.first & world.listed, world.serial
    while types:
        place = world.first[lowest(types)]
        types &= types - 1
        while place != NONE and world.sprites[place].serial < newborn:
            sprite = world.sprites[place]
            world.effort += 1
            if world.effort > MOST_EFFORT:
                return
            if not ((at_edge and _on_screen(level, sprite)) or sprite.marked or sprite.disabled):
                apply(level, world, rule, sprite, sprite)
            place = sprite.next


@part
def _verdict(level: Level, world: World) -> int:
    for number in range(level.ending_count):
        ending, count = level.endings[number], 0
        for family in range(3):
            types = ending.counted[family] & world.present
            while types:
                count += world.count[lowest(types)] - world.disabled[lowest(types)]
                types &= types - 1
        if ending.test == Termination.SpriteCounter:
            met = count <= ending.limit
        elif ending.test == Termination.MultiSpriteCounter:
            met = count == ending.limit
        else:
            met = world.tick >= ending.limit
        if met:
            return int(ending.result)
    return LOSS if world.tick >= level.cap else PLAYING
