"""What each class of sprite does in its update."""

from overheard_minigames.vgdl.engine.movement import drift, head, heading
from overheard_minigames.vgdl.engine.parts import lowest, part
from overheard_minigames.vgdl.engine.random_numbers import coarse_fraction, pick
from overheard_minigames.vgdl.engine.records import NONE, Kind, Level, Sprite, World
from overheard_minigames.vgdl.engine.sprites import create, kill
from overheard_minigames.vgdl.vocabulary import Action, Class


@part
def _begin(sprite: Sprite) -> None:
    sprite.last_x, sprite.last_y = sprite.x, sprite.y
    sprite.wait += 1


@part
def update(level: Level, world: World, kind: Kind, sprite: Sprite) -> None:
    """Of any sprite but an avatar."""
    _begin(sprite)
    behaves = kind.behaves
    if behaves <= Class.Portal:
        return
    if behaves == Class.RandomBomber:
        head(level, world, sprite, pick(world, 4))
    if Class.SpawnPoint <= behaves <= Class.RandomBomber:
        _spawn(level, world, kind, sprite)
    if behaves != Class.SpawnPoint:
        drift(level, world, sprite)
    if behaves == Class.RandomNPC:
        head(level, world, sprite, _wander(world, kind, sprite))
    elif behaves >= Class.Chaser:
        head(level, world, sprite, _hunt(level, world, kind, sprite))
    elif Class.Flicker <= behaves <= Class.OrientedFlicker:
        if sprite.counter > kind.limit:
            kill(level, world, sprite)
        sprite.counter += 1


@part
def _spawn(level: Level, world: World, kind: Kind, spawner: Sprite) -> None:
    if spawner.started == NONE:
        spawner.started = world.tick
    lucky = coarse_fraction(world) < kind.prob
    if lucky and (spawner.started + world.tick) % kind.cooldown == 0:
        place = create(level, world, kind.stype, spawner.x, spawner.y)
        if place != NONE:
            spawner.counter += 1
            newborn = world.sprites[place]
            if kind.spawn_dx or kind.spawn_dy:
                newborn.dx, newborn.dy = kind.spawn_dx, kind.spawn_dy
            elif newborn.dx == newborn.dy == 0:
                newborn.dx, newborn.dy = spawner.dx, spawner.dy
    if 0 < kind.total <= spawner.counter:
        kill(level, world, spawner)


@part
def _wander(world: World, kind: Kind, sprite: Sprite) -> int:
    if sprite.counter < kind.cons:
        sprite.counter += 1
    else:
        sprite.counter, sprite.course = 0, pick(world, 4)
    return int(sprite.course)


@part
def _hunt(level: Level, world: World, kind: Kind, sprite: Sprite) -> int:
    """A way toward, or away from, any of the nearest targets. Two may offer the same way."""
    types = world.listed & (1 << kind.stype) or world.listed & level.kinds[kind.stype].family
    ways, count, nearest, fleeing = world.near, 0, 1 << 62, kind.behaves == Class.Fleeing
    while types:
        place = world.first[lowest(types)]
        types &= types - 1
        while place != NONE:
            target = world.sprites[place]
            place = target.next
            across, down = target.x - sprite.x, target.y - sprite.y
            distance = abs(across) + abs(down)
            if distance < nearest:
                nearest, count = distance, 0
            if distance == nearest:
                for direction, closer in enumerate((down < 0, across < 0, down > 0, across > 0)):
                    ways[count] = direction
                    count += closer != fleeing
    return int(ways[pick(world, count)]) if count else _wander(world, kind, sprite)


@part
def act(level: Level, world: World, avatar: Sprite, action: int) -> None:
    _begin(avatar)
    kind = level.kinds[avatar.type]
    if not kind.actions >> action & 1:
        return
    if action == Action.USE:
        _fire(level, world, kind, avatar)
    elif head(level, world, avatar, action) and kind.behaves == Class.ShootAvatar:
        avatar.dx, avatar.dy = heading(action)


@part
def _fire(level: Level, world: World, kind: Kind, avatar: Sprite) -> None:
    if kind.ammo != NONE and avatar.resources[kind.ammo] <= 0:
        return
    aimed = kind.behaves == Class.ShootAvatar
    reach = level.block if aimed else 0
    x, y = avatar.x + int(avatar.dx * reach), avatar.y + int(avatar.dy * reach)
    place = create(level, world, kind.stype, x, y)
    if place != NONE:
        shot = world.sprites[place]
        shot.fired = True
        if aimed and level.kinds[kind.stype].oriented:
            shot.dx, shot.dy = avatar.dx, avatar.dy
        if kind.ammo != NONE:
            avatar.resources[kind.ammo] -= 1
