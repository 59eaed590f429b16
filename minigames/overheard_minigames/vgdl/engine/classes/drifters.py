"""Classes that stand still, or only drift."""

from overheard_minigames.vgdl.engine.movement import drift, heading
from overheard_minigames.vgdl.engine.parts import part
from overheard_minigames.vgdl.engine.random_numbers import fine_fraction, pick
from overheard_minigames.vgdl.engine.records import Kind, Level, Sprite, World
from overheard_minigames.vgdl.engine.sprites import create, mark
from overheard_minigames.vgdl.vocabulary.classes import UNDECIDED


@part
def Immovable(level: Level, world: World, kind: Kind, sprite: Sprite) -> None:
    pass


@part
def Passive(level: Level, world: World, kind: Kind, sprite: Sprite) -> None:
    drift(level, world, sprite)


@part
def RandomMissile(level: Level, world: World, kind: Kind, sprite: Sprite) -> None:
    if sprite.dx == UNDECIDED[0] and sprite.dy == UNDECIDED[1]:
        sprite.dx, sprite.dy = heading(pick(world, 4))
    drift(level, world, sprite)


@part
def Flicker(level: Level, world: World, kind: Kind, sprite: Sprite) -> None:
    drift(level, world, sprite)
    if sprite.counter > kind.limit:
        mark(world, sprite)
    sprite.counter += 1


@part
def Spreader(level: Level, world: World, kind: Kind, sprite: Sprite) -> None:
    Flicker(level, world, kind, sprite)
    if sprite.counter == 2:
        for direction in range(4):
            if fine_fraction(world) < kind.spreadprob:
                dx, dy = heading(direction)
                x, y = sprite.last_x + int(dx) * level.block, sprite.last_y + int(dy) * level.block
                create(level, world, kind.stype, x, y)


# These differ only in their parameters.
Door = Portal = Immovable
Resource = Missile = Passive
OrientedFlicker = Flicker
