"""Effects that make a sprite. All but cloneSprite begin by drawing against `prob`."""

from overheard_minigames.vgdl.engine.movement import has_left
from overheard_minigames.vgdl.engine.parts import part
from overheard_minigames.vgdl.engine.random_numbers import fine_fraction
from overheard_minigames.vgdl.engine.records import Level, Rule, Sprite, World
from overheard_minigames.vgdl.engine.sprites import create


@part
def cloneSprite(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    create(level, world, first.type, first.x, first.y)
    return True


@part
def spawn(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    _make_if(level, world, rule, True, first.x, first.y)
    return True


@part
def spawnIfHasMore(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    amount = first.resources[rule.resource]
    made = _make_if(level, world, rule, amount >= rule.limit, first.x, first.y)
    if made:
        first.resources[rule.resource] = max(amount - rule.spend, 0)
    return made


@part
def spawnIfHasLess(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    amount = first.resources[rule.resource]
    return _make_if(level, world, rule, amount <= rule.limit, first.x, first.y)


@part
def spawnBehind(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    _make_if(level, world, rule, has_left(level, second), second.last_x, second.last_y)
    return True


@part
def spawnAbove(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    return _make_beside(level, world, rule, second, 0, -1)


@part
def spawnBelow(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    return _make_beside(level, world, rule, second, 0, 1)


@part
def spawnLeft(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    return _make_beside(level, world, rule, second, -1, 0)


@part
def spawnRight(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    return _make_beside(level, world, rule, second, 1, 0)


@part
def _make_if(level: Level, world: World, rule: Rule, condition: bool, x: int, y: int) -> bool:
    """Whether it tried. A singleton may yet be in the way."""
    if fine_fraction(world) < rule.prob and condition:
        create(level, world, rule.stype, x, y)
        return True
    return False


@part
def _make_beside(level: Level, world: World, rule: Rule, sprite: Sprite, dx: int, dy: int) -> bool:
    x, y = (sprite.last_x, sprite.last_y) if rule.stepBack else (sprite.x, sprite.y)
    clear = not rule.stepBack or has_left(level, sprite)
    _make_if(level, world, rule, clear, x + dx * level.block, y + dy * level.block)
    return True
