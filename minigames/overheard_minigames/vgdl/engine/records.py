"""The engine's flat records. A set of types is a mask, with a bit for each in declaration order.

Ancestors are declared before their descendants, so a mask's bits, lowest first, are in the order
that rules range over a family.

Most sprites are scenery, such as walls and floor: nothing in their game can move or alter them.
They have no record, only a bit in their cell, and cost nothing until something touches them.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from overheard_minigames.vgdl import vocabulary as v

# A record of one of the types below. Numba checks their fields when it compiles.
Level: TypeAlias = Any
World: TypeAlias = Any
Sprite: TypeAlias = Any
Kind: TypeAlias = Any
Rule: TypeAlias = Any
Array: TypeAlias = NDArray[Any]
# A world's bytes, its luck, tick, score and result, and the limit that it has passed, if any.
Summary: TypeAlias = tuple[bytes, int, int, int, int, int]

NONE = -1
TOO_MANY, TOO_BUSY = 1, 2
# Two places in the pool lend a record to scenery that is party to a collision.
FIRST_STAND_IN, SECOND_STAND_IN, RESERVED = 0, 1, 2
# Scenery that can be killed. Any more of it gets records like other sprites.
MOST_PIECES = v.MOST_CELLS


def record(**fields: Any) -> np.dtype[np.void]:
    """A field is a type, or a type and a length."""
    return np.dtype(list(fields.items()), align=True)


KIND = record(
    behaves="i8",
    family="i8",
    rivals="i8",  # Types whose presence stops a singleton being made.
    stride="i8",  # Pixels of a drift.
    steer_stride="i8",
    has_speed="?",
    oriented="?",
    rotates="?",
    cooldown="i8",
    dx="f8",
    dy="f8",
    spawn_dx="f8",
    spawn_dy="f8",
    health="i8",
    most_health="i8",
    stype="i8",
    prob="f8",
    total="i8",
    cons="i8",
    limit="i8",
    value="i8",
    slot="i8",  # Where its holders count it, if it is a resource.
    ammo="i8",  # A slot.
    actions="i8",  # A bit for each that an avatar has.
)
RULE = record(
    effect="i8",
    first="i8",
    second="i8",
    score="i8",
    fatal_score="i8",
    stype="i8",
    stype_to="i8",
    slot="i8",
    capacity="i8",  # Of that resource.
    limit="i8",
    value="i8",
    spend="i8",
    prob="f8",
    period="i8",  # Of a TIME rule; 0 fires once.
    kill_second="?",
    flush="?",
)
ENDING = record(test="i8", counted=("i8", 3), limit="i8", result="i8")
LEVEL = record(
    block="i8",
    columns="i8",
    rows="i8",
    cap="i8",
    scenery="i8",
    mortal="i8",  # The scenery that can be killed.
    updated="i8",
    avatars="i8",
    hidden="i8",
    time_rules="i8",
    collision_rules="i8",
    edge_mentions="i8",
    ending_count="i8",
    kinds=(KIND, v.MOST_TYPES),
    endings=(ENDING, v.MOST_TERMINATIONS),
    # TIME rules, then collisions, then those of the screen's edge.
    rules=(RULE, v.MOST_RULES),
    edges=(record(start="i8", stop="i8"), v.MOST_RULES),
    cells=("i8", v.MOST_CELLS),
    first_piece=("i4", v.MOST_CELLS),  # The number of the cell's first mortal piece of scenery.
)

SPRITE = record(
    under="i8",  # The scenery that the level put in the cells it covers.
    serial="i8",
    x="i4",
    y="i4",
    last_x="i4",
    last_y="i4",
    dx="f8",
    dy="f8",
    wait="i4",
    health="i4",
    counter="i4",  # A flicker's age, a spawner's creations, or how long a course has been held.
    started="i4",  # The tick of a spawner's first update.
    piece="i4",  # A stand-in's, if its scenery is mortal.
    next="i2",
    type="i1",
    course="i1",
    drifting="?",
    marked="?",
    disabled="?",
    fired="?",
    resources=("i4", v.MOST_RESOURCES),
)
EVENT = record(own="i2", other="i2", x="i4", y="i4")
_TYPES = v.MOST_TYPES + 1
_HEAD = dict(  # noqa: C408
    tick="i8",
    score="i8",
    result="i8",
    luck="i8",
    overflowed="i8",  # 0, or the limit that was passed.
    avatar="i8",  # Its place in the pool.
    avatar_type="i8",  # These three are as it was last seen, so they outlast it.
    avatar_x="i8",
    avatar_y="i8",
    present="i8",
    listed="i8",  # The types that have a sprite with a record.
    condemned="i8",
    stirred="i8",  # The types that have moved or been made in this tick, and in the last.
    stirred_before="i8",
    serial="i8",
    used="i8",
    free="i8",
    event_count="i8",
    events=(EVENT, v.MOST_EVENTS),
    count=("i4", _TYPES),
    disabled=("i2", _TYPES),
    first=("i2", _TYPES),
    last=("i2", _TYPES),
    touching=("i8", v.MOST_RULES // 64),  # A bit for each rule that last found an overlap.
    gone=("i8", MOST_PIECES // 64),
)
HEAD = record(**_HEAD)
WORLD = record(
    **_HEAD,
    sprites=(SPRITE, RESERVED + v.MOST_SPRITES),
    # What follows is empty between ticks, so a copy ends with the last sprite in use.
    effort="i8",  # Sprites that this tick's rules have looked at.
    doomed=("i8", MOST_PIECES // 64),
    dying_count="i8",
    dying=(record(piece="i4", type="i4"), MOST_PIECES),
    near=("i4", 4 * v.MOST_SPRITES + 4 * _TYPES),
)
POOL_OFFSET = HEAD.itemsize
SPRITE_BYTES = SPRITE.itemsize
