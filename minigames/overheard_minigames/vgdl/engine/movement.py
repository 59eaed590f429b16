"""The three ways that a sprite moves: a plain move, steering and drifting."""

from overheard_minigames.vgdl.engine.parts import part
from overheard_minigames.vgdl.engine.records import Level, Sprite, World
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
    if level.kinds[sprite.type].rotates and (dx != sprite.dx or dy != sprite.dy):
        sprite.dx, sprite.dy = dx, dy
        return False
    return move(level, world, sprite, dx, dy, stride)


@part
def head(level: Level, world: World, sprite: Sprite, direction: int) -> bool:
    """Steer one of the four ways, at the sprite's own speed."""
    dx, dy = heading(direction)
    return steer(level, world, sprite, dx, dy, level.kinds[sprite.type].steer_stride)


@part
def drift(level: Level, world: World, sprite: Sprite) -> None:
    kind = level.kinds[sprite.type]
    if sprite.drifting and kind.oriented:
        move(level, world, sprite, float(sprite.dx), float(sprite.dy), kind.stride)
    sprite.drifting = True
