"""The classes that a player steers. An action that its class lacks reaches them as NIL."""

from overheard_minigames.vgdl.engine.movement import drift, has_left, head, heading
from overheard_minigames.vgdl.engine.parts import part
from overheard_minigames.vgdl.engine.records import NONE, Kind, Level, Sprite, World
from overheard_minigames.vgdl.engine.sprites import create
from overheard_minigames.vgdl.vocabulary import Action

_USE = int(Action.USE)


@part
def MovingAvatar(level: Level, world: World, kind: Kind, avatar: Sprite, action: int) -> None:
    head(level, world, avatar, action)


@part
def FlakAvatar(level: Level, world: World, kind: Kind, avatar: Sprite, action: int) -> None:
    head(level, world, avatar, action)
    if action == _USE:
        _fire(level, world, kind, avatar, False)


@part
def ShootAvatar(level: Level, world: World, kind: Kind, avatar: Sprite, action: int) -> None:
    if action == _USE:
        _fire(level, world, kind, avatar, True)
    elif head(level, world, avatar, action):
        avatar.dx, avatar.dy = heading(action)


@part
def MissileAvatar(level: Level, world: World, kind: Kind, avatar: Sprite, action: int) -> None:
    drift(level, world, avatar)


@part
def OngoingShootAvatar(level: Level, world: World, kind: Kind, avatar: Sprite, action: int) -> None:
    if action < _USE:
        avatar.dx, avatar.dy = heading(action)
    drift(level, world, avatar)
    if action == _USE:
        _fire(level, world, kind, avatar, True)


@part
def OngoingTurningAvatar(
    level: Level, world: World, kind: Kind, avatar: Sprite, action: int
) -> None:
    dx, dy = heading(action)
    if action < _USE and dx * avatar.dx + dy * avatar.dy == 0:
        avatar.dx, avatar.dy = dx, dy
    drift(level, world, avatar)
    if has_left(level, avatar):
        create(level, world, kind.spawnBehind, avatar.last_x, avatar.last_y)


# These only lack some actions.
HorizontalAvatar = MovingAvatar
OrientedAvatar = ShootAvatar
OngoingAvatar = OngoingShootAvatar


@part
def _fire(level: Level, world: World, kind: Kind, avatar: Sprite, aimed: bool) -> None:
    if kind.ammo != NONE and avatar.resources[kind.ammo] <= kind.minAmmo:
        return
    reach = level.block if aimed else 0
    x, y = avatar.x + int(avatar.dx * reach), avatar.y + int(avatar.dy * reach)
    place = create(level, world, kind.stype, x, y)
    if place != NONE:
        shot = world.sprites[place]
        shot.fired = True
        if aimed and shot.oriented:
            shot.dx, shot.dy = avatar.dx, avatar.dy
        if kind.ammo != NONE:
            avatar.resources[kind.ammo] = max(avatar.resources[kind.ammo] - kind.ammoCost, 0)
