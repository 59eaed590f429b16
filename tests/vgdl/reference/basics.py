"""Directions, chance, and a sprite."""

import math
from dataclasses import dataclass, field

UP, LEFT, DOWN, RIGHT, NOWHERE = (0, -1), (-1, 0), (0, 1), (1, 0), (0, 0)
DIRECTIONS = {"UP": UP, "LEFT": LEFT, "DOWN": DOWN, "RIGHT": RIGHT}
_ARROWS = ["LEFT", "RIGHT", "DOWN", "UP"]
ONGOING = {
    **dict.fromkeys(["MissileAvatar", "OngoingAvatar", "OngoingTurningAvatar"], _ARROWS),
    "OngoingShootAvatar": ["USE", *_ARROWS],
}
AVATARS = {
    **dict.fromkeys(["MovingAvatar", "OrientedAvatar"], _ARROWS),
    "HorizontalAvatar": ["LEFT", "RIGHT"],
    "FlakAvatar": ["USE", "LEFT", "RIGHT"],
    "ShootAvatar": ["USE", *_ARROWS],
    **ONGOING,
}
TURNING = {"ShootAvatar", "OrientedAvatar", *ONGOING}
BOMBERS = {"Bomber", "RandomBomber", "BomberRandomMissile"}
SPAWNERS = {"SpawnPoint", "SpawnPointMultiSprite", *BOMBERS}
HUNTERS = {"Chaser", "Fleeing", "LOSChaser"}
AGELESS = {"RandomMissile", "RandomNPC", "PathChaser", "PathAltChaser", "RandomPathAltChaser"}
AGELESS |= HUNTERS
FACING = {
    **dict.fromkeys([*BOMBERS, *TURNING, "SpawnPointMultiSprite"], RIGHT),
    **dict.fromkeys(["Missile", "OrientedFlicker"], NOWHERE),
    "RandomMissile": (-1, -1),
}
MOVING = {"Missile", "RandomBomber", *AGELESS, *AVATARS}


class Dice:
    def __init__(self, seed):
        self.state = (seed ^ 0x5DEECE66D) % 2**48

    def bits(self, count):
        self.state = (self.state * 0x5DEECE66D + 11) % 2**48
        return self.state >> (48 - count)

    def float(self):
        return self.bits(24) / 2**24

    def double(self):
        return (self.bits(26) * 2**27 + self.bits(27)) / 2**53

    def pick(self, options):
        options = list(options)
        n, r = len(options), self.bits(31)
        if n.bit_count() == 1:
            return options[n * r // 2**31]
        return options[r % n] if r - r % n + n - 1 < 2**31 else self.pick(options)


@dataclass(eq=False)
class Sprite:
    type: str
    behaves: str
    given: dict
    at: tuple
    wait: int = 0
    updates: int = 0
    made: int = 0
    first_tick: int = 0
    held: tuple = NOWHERE
    kept: int = 0
    marked: bool = False
    disabled: bool = False
    fired: bool = False
    target: "Sprite | None" = None
    place: tuple | None = None
    resources: dict = field(default_factory=dict)

    def __post_init__(self):
        given, behaves = self.given, self.behaves
        self.was = self.at
        self.oriented = behaves in FACING or "orientation" in given
        self.facing = given.get("orientation", FACING.get(behaves, NOWHERE))
        self.speed = given.get("speed", int(behaves in MOVING))
        self.cooldown = max(1, given.get("cooldown", 1))
        self.health = given.get("healthPoints", 0)
        self.turns = given.get("rotateInPlace", behaves in TURNING)

    def way(self):
        shift = [self.at[i] - self.was[i] for i in (0, 1)]
        return tuple(d / (math.sqrt(shift[0] ** 2 + shift[1] ** 2) or 1) for d in shift)

    def distance(self, other, shift=NOWHERE):
        return sum(abs(self.at[i] + shift[i] - other.at[i]) for i in (0, 1))
