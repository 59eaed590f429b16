"""Effects on resources and health."""

from overheard_minigames.vgdl.engine.parts import part
from overheard_minigames.vgdl.engine.records import NONE, Level, Rule, Sprite, World
from overheard_minigames.vgdl.engine.sprites import kill, mark


@part
def changeResource(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    amount = first.resources[rule.resource] + rule.value
    if amount > rule.capacity:
        return False
    first.resources[rule.resource] = max(amount, 0)
    if rule.killResource:
        mark(world, second)
    return True


@part
def collectResource(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    kind = level.kinds[first.type]
    if kind.slot == NONE or second.resources[kind.slot] >= kind.limit:
        return False
    second.resources[kind.slot] = max(min(second.resources[kind.slot] + kind.value, kind.limit), 0)
    if rule.killResource:
        mark(world, first)
    return True


@part
def collectResourceIfHeld(
    level: Level, world: World, rule: Rule, first: Sprite, second: Sprite
) -> bool:
    if second.resources[rule.heldResource] < rule.value:
        return False
    kill(level, world, first)
    kind = level.kinds[first.type]
    if kind.slot == NONE or second.resources[kind.slot] + kind.value > kind.limit:
        return False
    second.resources[kind.slot] = max(second.resources[kind.slot] + kind.value, 0)
    return True


@part
def addHealthPoints(level: Level, world: World, rule: Rule, first: Sprite, second: Sprite) -> bool:
    if first.health + rule.value >= level.kinds[first.type].limitHealthPoints:
        return False
    first.health += rule.value
    if rule.killSecond:
        kill(level, world, second)
    return True


@part
def addHealthPointsToMax(
    level: Level, world: World, rule: Rule, first: Sprite, second: Sprite
) -> bool:
    first.health = min(first.health + rule.value, level.kinds[first.type].limitHealthPoints)
    return True


@part
def subtractHealthPoints(
    level: Level, world: World, rule: Rule, first: Sprite, second: Sprite
) -> bool:
    first.health -= rule.value
    if first.health > rule.limit:
        return True
    kill(level, world, first)
    world.score += rule.scoreChangeIfKilled
    return False
