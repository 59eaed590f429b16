"""Classes that make other sprites."""

from overheard_minigames.vgdl.engine.movement import drift, head
from overheard_minigames.vgdl.engine.parts import part
from overheard_minigames.vgdl.engine.random_numbers import coarse_fraction, pick
from overheard_minigames.vgdl.engine.records import NONE, Kind, Level, Sprite, World
from overheard_minigames.vgdl.engine.sprites import create, mark


@part
def SpawnPoint(level: Level, world: World, kind: Kind, sprite: Sprite) -> None:
    _spawn(level, world, kind, sprite, 0, 1)


@part
def SpawnPointMultiSprite(level: Level, world: World, kind: Kind, sprite: Sprite) -> None:
    _spawn(level, world, kind, sprite, 0, kind.brood_size)


@part
def Bomber(level: Level, world: World, kind: Kind, sprite: Sprite) -> None:
    _spawn(level, world, kind, sprite, 0, 1)
    drift(level, world, sprite)


@part
def RandomBomber(level: Level, world: World, kind: Kind, sprite: Sprite) -> None:
    head(level, world, sprite, pick(world, 4))
    Bomber(level, world, kind, sprite)


@part
def BomberRandomMissile(level: Level, world: World, kind: Kind, sprite: Sprite) -> None:
    _spawn(level, world, kind, sprite, pick(world, kind.brood_size), 1)
    drift(level, world, sprite)


@part
def _spawn(level: Level, world: World, kind: Kind, spawner: Sprite, start: int, count: int) -> None:
    """If it is due and lucky, make this stretch of its brood."""
    if spawner.started == NONE:
        spawner.started = world.tick
    lucky = coarse_fraction(world) < kind.prob
    if lucky and (spawner.started + world.tick) % kind.cooldown == 0:
        for number in range(start, start + count):
            place = create(level, world, kind.brood[number], spawner.x, spawner.y)
            if place != NONE:
                spawner.counter += 1
                newborn = world.sprites[place]
                if kind.spawn_dx or kind.spawn_dy:
                    newborn.dx, newborn.dy = kind.spawn_dx, kind.spawn_dy
                elif newborn.dx == newborn.dy == 0:
                    newborn.dx, newborn.dy = spawner.dx, spawner.dy
    if 0 < kind.total <= spawner.counter:
        mark(world, spawner)
