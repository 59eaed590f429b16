"""The words of VGDL that the engine knows, and what each may be given."""

from enum import IntEnum


class Class(IntEnum):
    Immovable = 0
    Door = 1
    Portal = 2
    Passive = 3
    Resource = 4
    Missile = 5
    Flicker = 6
    OrientedFlicker = 7
    SpawnPoint = 8
    Bomber = 9
    RandomBomber = 10
    RandomNPC = 11
    Chaser = 12
    Fleeing = 13
    MovingAvatar = 14
    FlakAvatar = 15
    ShootAvatar = 16


class Effect(IntEnum):
    killSprite = 0
    killBoth = 1
    stepBack = 2
    undoAll = 3
    bounceForward = 4
    turnAround = 5
    reverseDirection = 6
    flipDirection = 7
    wrapAround = 8
    teleportToExit = 9
    cloneSprite = 10
    spawn = 11
    spawnIfHasMore = 12
    transformTo = 13
    transformToAll = 14
    changeResource = 15
    collectResource = 16
    killIfOtherHasMore = 17
    addHealthPoints = 18
    subtractHealthPoints = 19


class Termination(IntEnum):
    SpriteCounter = 0
    MultiSpriteCounter = 1
    Timeout = 2


class Action(IntEnum):
    """The first four are also the directions, in the order that chance picks among them."""

    UP = 0
    LEFT = 1
    DOWN = 2
    RIGHT = 3
    USE = 4
    NIL = 5


RESULTS = ("none", "win", "loss")
PLAYING, WIN, LOSS = range(3)
EOS, TIME = "EOS", "TIME"
HEADINGS = {"UP": (0, -1), "LEFT": (-1, 0), "DOWN": (0, 1), "RIGHT": (1, 0), "NIL": (0, 0)}

AVATAR_ACTIONS = {
    Class.MovingAvatar: ("LEFT", "RIGHT", "DOWN", "UP"),
    Class.FlakAvatar: ("USE", "LEFT", "RIGHT"),
    Class.ShootAvatar: ("USE", "LEFT", "RIGHT", "DOWN", "UP"),
}
STANDING = {Class.Immovable, Class.Door, Class.Portal}
SPAWNERS = {Class.SpawnPoint, Class.Bomber, Class.RandomBomber}
HUNTERS = {Class.Chaser, Class.Fleeing}
ORIENTED = {Class.Missile, Class.OrientedFlicker, Class.Bomber, Class.RandomBomber}
ORIENTED |= {Class.ShootAvatar}
FACING_RIGHT = {Class.Bomber, Class.RandomBomber, Class.ShootAvatar}
QUICK = {Class.Missile, Class.RandomBomber, Class.RandomNPC, *HUNTERS, *AVATAR_ACTIONS}

# Each parameter, with the sort of value that it takes.
GAME_PARAMETERS = {"square_size": "size", "key_handler": "word"}
SPRITE_PARAMETERS = {
    **dict.fromkeys(("stype", "ammo"), "type"),
    **dict.fromkeys(("orientation", "spawnorientation"), "heading"),
    **dict.fromkeys(("speed", "prob"), "number"),
    **dict.fromkeys(("cooldown", "cons", "total", "limit", "value"), "whole"),
    **dict.fromkeys(("healthPoints", "limitHealthPoints"), "whole"),
    **dict.fromkeys(("singleton", "rotateInPlace", "hidden", "invisible"), "truth"),
    # These change only how a sprite looks.
    **dict.fromkeys(("img", "color", "shrinkfactor", "autotiling", "randomtiling"), "word"),
    **dict.fromkeys(("frameRate", "portal"), "word"),
}
EVERY_EFFECT = {"scoreChange": "whole"}
TIMED = {"timer": "whole", "repeating": "truth"}
EFFECT_PARAMETERS = {
    Effect.stepBack: {"pixelPerfect": "truth"},
    Effect.spawn: {"stype": "type", "prob": "number"},
    Effect.spawnIfHasMore: {
        "stype": "type",
        "prob": "number",
        "resource": "type",
        "limit": "whole",
        "spend": "whole",
    },
    Effect.transformTo: {"stype": "type", "killSecond": "truth"},
    Effect.transformToAll: {"stype": "type", "stypeTo": "type", "killSecond": "truth"},
    Effect.changeResource: {"resource": "type", "value": "whole", "killResource": "truth"},
    Effect.killIfOtherHasMore: {"resource": "type", "limit": "whole"},
    Effect.addHealthPoints: {"value": "whole", "killSecond": "truth"},
    Effect.subtractHealthPoints: {
        "value": "whole",
        "limit": "whole",
        "scoreChangeIfKilled": "whole",
    },
}
NEEDS_SECOND = {Effect.killBoth, Effect.bounceForward, Effect.teleportToExit}
NEEDS_SECOND |= {Effect.collectResource, Effect.killIfOtherHasMore}
_ENDING = {"limit": "whole", "win": "truth"}
TERMINATION_PARAMETERS = {
    Termination.SpriteCounter: {"stype": "type", **_ENDING},
    Termination.MultiSpriteCounter: {**{f"stype{n}": "type" for n in (1, 2, 3)}, **_ENDING},
    Termination.Timeout: _ENDING,
}

# Limits. A type is a bit of one machine word.
MOST_TYPES = 63
MOST_RULES = 1_024
MOST_TERMINATIONS = 32
MOST_RESOURCES = 12
MOST_CELLS = 16_384
MOST_SPRITES = 8_192
MOST_EVENTS = 64
MOST_EFFORT = 100_000_000
LARGEST_FILE = 256 * 1024
LARGEST_WHOLE = 1_000_000
LARGEST_NUMBER = 100
LARGEST_BLOCK = 1_000
LONGEST_GAME = 1_000_000
