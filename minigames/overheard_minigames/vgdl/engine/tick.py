"""One tick, step by step."""

from overheard_minigames.vgdl.engine.classes import act, update
from overheard_minigames.vgdl.engine.collisions import collide
from overheard_minigames.vgdl.engine.effects import apply
from overheard_minigames.vgdl.engine.parts import leading_zeros, lowest, part
from overheard_minigames.vgdl.engine.records import (
    FIRST_STAND_IN,
    NONE,
    TOO_BUSY,
    Level,
    Rule,
    Sprite,
    World,
)
from overheard_minigames.vgdl.engine.sprites import first_of, mark, next_of, remove_marked
from overheard_minigames.vgdl.engine.terminations import first_met
from overheard_minigames.vgdl.engine.timers import queue, take_first
from overheard_minigames.vgdl.vocabulary import LOSS, MOST_EFFORT, MOST_RULES, PLAYING, Action

_NIL = int(Action.NIL)


@part
def advance(level: Level, world: World, action: int) -> None:
    """Does nothing once the game is over."""
    if world.result != PLAYING:
        return
    world.event_count = world.effort = 0
    if world.avatar != NONE and not world.sprites[world.avatar].disabled:
        _update_avatar(level, world, world.sprites[world.avatar], action)
    _update_others(level, world)
    _run_timers(level, world)
    for mention in range(level.edge_mentions):
        for number in range(level.edges[mention].start, level.edges[mention].stop):
            _apply_alone(level, world, level.rules[number], level.rules[number].first, True)
    collide(level, world)
    if world.effort > MOST_EFFORT:
        world.overflowed = TOO_BUSY
    if world.avatar != NONE:
        avatar = world.sprites[world.avatar]
        world.avatar_type, world.avatar_x, world.avatar_y = avatar.type, avatar.x, avatar.y
    _forget_shields_and_pulls(world)
    remove_marked(level, world)
    ending = first_met(level, world)
    if ending != NONE:
        world.result = level.endings[ending].result
    elif world.tick >= level.cap:
        world.result = LOSS
    world.stirred_before, world.stirred = world.stirred, 0
    world.tick += 1


@part
def _begin(sprite: Sprite) -> None:
    sprite.last_x, sprite.last_y = sprite.x, sprite.y
    sprite.wait += 1


@part
def _update_avatar(level: Level, world: World, avatar: Sprite, action: int) -> None:
    kind = level.kinds[avatar.type]
    _begin(avatar)
    act(kind.behaves, level, world, kind, avatar, action if kind.actions >> action & 1 else _NIL)


@part
def _update_others(level: Level, world: World) -> None:
    """The last declared go first. A newborn has its turn only if its type's is still to come."""
    waiting = level.ordered & ~level.avatars
    while waiting & world.listed:
        type = 63 - leading_zeros(waiting & world.listed)
        waiting &= (1 << type) - 1
        kind, place, newborn = level.kinds[type], world.first[type], world.serial
        while place != NONE and world.sprites[place].serial < newborn:
            sprite = world.sprites[place]
            _begin(sprite)
            update(kind.behaves, level, world, kind, sprite)
            if kind.timeToLive >= 0:
                if sprite.started == NONE:
                    sprite.started = world.tick
                if world.tick - sprite.started >= kind.timeToLive:
                    mark(world, sprite)
            place = sprite.next


@part
def _run_timers(level: Level, world: World) -> None:
    while world.timers != NONE and world.sprites[world.timers].started <= world.tick:
        number = take_first(world)
        rule = level.rules[number if number >= 0 else ~number]
        if number < 0:
            nobody = world.sprites[FIRST_STAND_IN]
            apply(rule.ftype, level, world, rule, nobody, nobody)
            world.score += rule.scoreChange
            continue
        types = rule.first
        while types & world.listed:
            type = lowest(types & world.listed)
            types &= -2 << type
            _apply_alone(level, world, rule, 1 << type, False)
        if rule.period:
            queue(level, world, number, world.tick + rule.period)


@part
def _on_screen(level: Level, sprite: Sprite) -> bool:
    across = 0 <= sprite.x <= (level.columns - 1) * level.block
    return bool(across and 0 <= sprite.y <= (level.rows - 1) * level.block)


@part
def _apply_alone(level: Level, world: World, rule: Rule, types: int, at_edge: bool) -> None:
    """To the sprites that these types have now. Under TIME, even a fruitless effect scores."""
    place, newborn = first_of(world, types), world.serial
    while place != NONE and world.effort <= MOST_EFFORT:
        sprite = world.sprites[place]
        world.effort += 1
        spared = (at_edge and _on_screen(level, sprite)) or sprite.marked or sprite.disabled
        if not spared and sprite.serial < newborn:
            scores = apply(rule.effect, level, world, rule, sprite, sprite)
            world.score += rule.scoreChange * (scores or not at_edge)
        place = next_of(world, types, sprite)


@part
def _forget_shields_and_pulls(world: World) -> None:
    if world.shielding:
        world.shielding = False
        for word in range(MOST_RULES // 64):
            world.shielded[word] = 0
    place = first_of(world, world.pulled_types)
    while place != NONE:
        world.sprites[place].pulled = 0
        place = next_of(world, world.pulled_types, world.sprites[place])
    world.pulled_types = 0
