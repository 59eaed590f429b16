"""The sprite classes. Their rules are in `engine/classes/`."""

from enum import Enum
from typing import Any

from overheard_minigames.vgdl.vocabulary.words import (
    MADE,
    MADE_LIST,
    RESOURCE,
    SOUGHT,
    TYPE,
    WHOLE,
    WORD,
    Parameter,
    Trait,
    facing,
    optional,
    parameters,
    word,
)

EVERY_CLASS = parameters(
    speed=0.0,
    cooldown=1,
    orientation=Parameter("heading"),
    rotateInPlace=False,
    singleton=False,
    healthPoints=0,
    limitHealthPoints=1000,
    hidden=False,
)
# These change only how a sprite looks.
LOOKS = parameters(
    invisible=False,
    **dict.fromkeys(("img", "color", "shrinkfactor", "autotiling", "randomtiling"), WORD),
    **dict.fromkeys(("frameRate", "portal"), WORD),
)
# A RandomMissile's, until it has picked one.
UNDECIDED = -1, -1

_Takes = dict[str, Any]
_AGES: _Takes = {"timeToLive": optional(WHOLE)}
_SPAWNS: _Takes = {"prob": 1.0, "total": 0, "spawnorientation": Parameter("heading"), **_AGES}
_RIGHT: _Takes = {"orientation": facing(1, 0)}
_CHASES: _Takes = {"stype": SOUGHT, "speed": 1.0, "cons": 0, "maxDistance": optional(WHOLE)}
_HAUNTS: _Takes = {"stype1": SOUGHT, "speed": 1.0, "randomTarget": False}
_TURNS: _Takes = {"speed": 1.0, "rotateInPlace": True, **_RIGHT}
_FIRES: _Takes = {"stype": MADE, "ammo": optional(RESOURCE)}
_ARROWS = "LEFT RIGHT DOWN UP"


class Class(Enum):
    Immovable = word("Stands still.", Trait.STANDS, **_AGES)
    Door = word("Stands still, as a way out.", Trait.STANDS, **_AGES)
    Portal = word("Stands still. `stype` is its exit.", Trait.STANDS, stype=optional(TYPE), **_AGES)
    Passive = word("Rests, unless it has an orientation and a speed.", Trait.RESTS, **_AGES)
    Resource = word("Can be collected, up to `limit`.", Trait.RESTS, value=1, limit=2, **_AGES)
    Missile = word("Travels in a straight line.", speed=1.0, orientation=facing(0, 0), **_AGES)
    RandomMissile = word("Picks a way, and keeps to it.", speed=1.0, orientation=facing(*UNDECIDED))
    Flicker = word("Lasts a short while.", limit=1, **_AGES)
    OrientedFlicker = word(
        "Lasts a short while, and faces one way.", limit=1, orientation=facing(0, 0), **_AGES
    )
    Spreader = word(
        "Lasts a short while, and spreads `stype` around it.",
        stype=MADE,
        spreadprob=1.0,
        limit=1,
        **_AGES,
    )

    SpawnPoint = word("Makes `stype`.", stype=MADE, **_SPAWNS)
    SpawnPointMultiSprite = word("Makes `stypes` together.", stypes=MADE_LIST, **_SPAWNS, **_RIGHT)
    Bomber = word("Makes `stype`.", stype=MADE, **_SPAWNS, **_RIGHT)
    RandomBomber = word("Wanders, and makes `stype`.", stype=MADE, speed=1.0, **_SPAWNS, **_RIGHT)
    BomberRandomMissile = word(
        "Makes one of `stypeMissile` at a time.",
        stypeMissile=MADE_LIST,
        **_SPAWNS,
        **_RIGHT,
    )

    RandomNPC = word("Wanders.", speed=1.0, cons=0)
    Chaser = word("Chases `stype`.", **_CHASES)
    Fleeing = word("Flees from `stype`.", **_CHASES)
    LOSChaser = word("Wanders, and chases `stype` that it sees straight ahead.", **_CHASES)
    PathChaser = word(
        "Chases `stype` by the shortest route.", Trait.ROUTED, stype=SOUGHT, speed=1.0, cons=0
    )
    PathAltChaser = word(
        "Chooses one `stype1`, and chases it by the shortest route.", Trait.ROUTED, **_HAUNTS
    )
    RandomPathAltChaser = word(
        "Chases one `stype1` by the shortest route, and may stray.",
        Trait.ROUTED,
        epsilon=0.0,
        **_HAUNTS,
    )

    MovingAvatar = word("Walks.", actions=_ARROWS, speed=1.0)
    HorizontalAvatar = word("Walks left and right.", actions="LEFT RIGHT", speed=1.0)
    OrientedAvatar = word("Turns, and walks.", actions=_ARROWS, **_TURNS)
    FlakAvatar = word(
        "Walks left and right, and fires `stype` from where it stands.",
        actions="USE LEFT RIGHT",
        speed=1.0,
        **_FIRES,
        minAmmo=0,
        ammoCost=1,
    )
    ShootAvatar = word(
        "Turns, walks, and fires `stype` ahead.", actions=f"USE {_ARROWS}", **_FIRES, **_TURNS
    )
    MissileAvatar = word("Keeps going, whatever is pressed.", actions=_ARROWS, **_TURNS)
    OngoingAvatar = word("Keeps going the way last pressed.", actions=_ARROWS, **_TURNS)
    OngoingShootAvatar = word(
        "Keeps going, and fires `stype` ahead.", actions=f"USE {_ARROWS}", **_FIRES, **_TURNS
    )
    OngoingTurningAvatar = word(
        "Keeps going, turns only at right angles, and leaves `spawnBehind`.",
        actions=_ARROWS,
        spawnBehind=optional(MADE),
        **_TURNS,
    )

    @property
    def takes(self) -> dict[str, Parameter]:
        return {**EVERY_CLASS, **self.value.takes}


# Children inherit parameters, so a line of any class may give any of these.
SPRITE_PARAMETERS = {name: each for kind in Class for name, each in kind.takes.items()} | LOOKS
