"""The three ways that a sprite moves: a plain move, steering and drifting."""

from math import sqrt

from overheard_minigames.vgdl.engine.parts import part
from overheard_minigames.vgdl.engine.records import NONE, Level, Sprite, World
from overheard_minigames.vgdl.engine.sprites import put
from overheard_minigames.vgdl.vocabulary import Action


@part
def heading(direction: int) -> tuple[float, float]:
    """Anything but the four directions is no heading."""
    across = int(direction == Action.RIGHT) - int(direction == Action.LEFT)
    return float(across), float(int(direction == Action.DOWN) - int(direction == Action.UP))


@part
def move(level: Level, world: World, sprite: Sprite, dx: float, dy: float, stride: int) -> bool:
    if sprite.wait < level.kinds[sprite.type].cooldown or stride <= 0 or dx == dy == 0:
        return False
    put(level, world, sprite, sprite.x + int(dx * stride), sprite.y + int(dy * stride))
    sprite.wait = 0
    return True


@part
def steer(level: Level, world: World, sprite: Sprite, dx: float, dy: float, stride: int) -> bool:
    """Whether it moved. One that rotates in place, and faces elsewhere, only turns."""
    if dx == dy == 0:
        return False
    rotates = sprite.oriented and level.kinds[sprite.type].rotateInPlace
    if rotates and (dx != sprite.dx or dy != sprite.dy):
        sprite.dx, sprite.dy = dx, dy
        return False
    return move(level, world, sprite, dx, dy, level.block if stride == NONE else stride)


@part
def head(level: Level, world: World, sprite: Sprite, direction: int) -> bool:
    """Steer one of the four ways, at the sprite's own speed."""
    dx, dy = heading(direction)
    return steer(level, world, sprite, dx, dy, sprite.stride)


@part
def drift(level: Level, world: World, sprite: Sprite) -> None:
    if sprite.drifting and sprite.oriented:
        move(level, world, sprite, sprite.dx, sprite.dy, sprite.stride)
    sprite.drifting = True


@part
def last_way(sprite: Sprite) -> tuple[float, float]:
    """How it has moved in this tick, scaled to a length of 1, or else zero."""
    dx, dy = float(sprite.x - sprite.last_x), float(sprite.y - sprite.last_y)
    length = sqrt(dx * dx + dy * dy) or 1.0
    return dx / length, dy / length


@part
def has_left(level: Level, sprite: Sprite) -> bool:
    """Whether it is clear of its previous position."""
    return bool(max(abs(sprite.x - sprite.last_x), abs(sprite.y - sprite.last_y)) >= level.block)
