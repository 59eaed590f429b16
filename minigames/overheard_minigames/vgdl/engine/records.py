"""The engine's flat records. A set of types is a mask, with a bit for each in declaration order.

Ancestors are declared before their descendants, so a mask's bits, lowest first, are in the order
that rules range over a family.

Most sprites are scenery, such as walls and floor: nothing in their game can move or alter them.
They have no record, only a bit in their cell, and cost nothing until something touches them.
"""

from collections.abc import Iterable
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
Ending: TypeAlias = Any
Array: TypeAlias = NDArray[Any]
# A world's bytes, its luck, tick, score and result, and the limit that it has passed, if any.
Summary: TypeAlias = tuple[bytes, int, int, int, int, int]

NONE = -1
REMOVED = BLOCKED = -2
TOO_MANY, TOO_BUSY = 1, 2
# Two places in the pool lend a record to scenery that is party to a collision.
FIRST_STAND_IN, SECOND_STAND_IN, RESERVED = 0, 1, 2
# Scenery that can be killed. Any more of it gets records like other sprites.
MOST_PIECES = v.MOST_CELLS
# First steps that a world remembers: all of them, on a level of up to 600 open cells.
MOST_STEPS = 360_000


def record(**fields: Any) -> np.dtype[np.void]:
    """A field is a type, or a type and a length."""
    return np.dtype(list(fields.items()), align=True)


def _fields(words: Iterable[v.Class | v.Effect], *left_out: str) -> dict[str, str]:
    """One for each parameter of these words, under its name in VGDL.

    A type or an effect is its number, a resource is where holders count it, and types are a mask.
    """
    sorts = {name: each.sort for word in words for name, each in word.takes.items()}
    kept = sorts.keys() - left_out
    return {n: {"truth": "?", "number": "f8"}.get(sorts[n], "i8") for n in sorts if n in kept}


KIND = record(
    behaves="i8",
    family="i8",
    rivals="i8",  # Types whose presence stops it being made, as a singleton's does.
    stride="i8",  # Its speed in pixels, or NONE for a speed of 0.
    oriented="?",
    dx="f8",
    dy="f8",
    spawn_dx="f8",
    spawn_dy="f8",
    slot="i8",  # Where its holders count it, if it is a resource.
    actions="i8",  # A bit for each that an avatar has.
    **_fields(v.Class, "speed", "orientation", "spawnorientation", "stypes", "stypeMissile"),
    brood_size="i8",
    brood=("i1", v.MOST_TYPES),  # Either of those last two lists.
)
RULE = record(
    first="i8",
    second="i8",
    same_pair="?",  # As the rule before it.
    effect="i8",
    number="i8",
    written=("i8", 2),  # The two types that its line names.
    capacity="i8",  # Of its resource.
    stride="i8",  # The speed that it sets.
    line_bit="i8",  # Of a pullWithIt.
    period="i8",  # Of a TIME rule; 0 fires once.
    **_fields(v.Effect),
)
ENDING = record(test="i8", counted=("i8", 3), limit="i8", min="?", subTypesNum="i8", result="i8")
LEVEL = record(
    block="i8",
    per_pixel="f8",  # 1 / block.
    columns="i8",
    rows="i8",
    cap="i8",
    scenery="i8",
    mortal="i8",  # The scenery that can be killed.
    ordered="i8",  # The types that have a turn in a tick.
    avatars="i8",
    hidden="i8",
    haunting="i8",  # The types that remember a target.
    time_rules="i8",
    collision_rules="i8",
    edge_mentions="i8",
    ending_count="i8",
    open_count="i8",
    kinds=(KIND, v.MOST_TYPES),
    endings=(ENDING, v.MOST_TERMINATIONS),
    # TIME rules, then collisions, then those of the screen's edge.
    rules=(RULE, v.MOST_RULES),
    edges=(record(start="i8", stop="i8"), v.MOST_RULES),
    cells=("i8", v.MOST_CELLS),
    first_piece=("i4", v.MOST_CELLS),  # The number of the cell's first mortal piece of scenery.
    # The cells that routes may cross are numbered. Each has its neighbours, or BLOCKED.
    open_number=("i2", v.MOST_CELLS),
    neighbours=("i2", 4 * v.MOST_CELLS),
)

# A timer has one of these too. Its `counter` is its entry, and `started` is the tick it is due.
SPRITE = record(
    under="i8",  # The scenery that the level put in the cells it covers.
    serial="i8",
    x="i4",
    y="i4",
    last_x="i4",
    last_y="i4",
    dx="f8",
    dy="f8",
    stride="i4",
    pulled="i4",  # A bit for each line of pullWithIt that has acted on it in this tick.
    wait="i4",
    health="i4",
    counter="i4",  # A flicker's age, a spawner's creations, or how long a course has been held.
    started="i4",  # The tick of its first update, if it spawns or has a time to live.
    target_x="i4",  # Where its target was when that was removed.
    target_y="i4",
    target="i2",  # A place in the pool, NONE or REMOVED.
    goal="i2",  # The open cell that it last made for: a number, NONE or BLOCKED.
    piece="i2",  # A stand-in's, if its scenery is mortal.
    next="i2",
    type="i1",
    course="i1",
    oriented="?",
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
    timers="i8",  # The place of the first that is due.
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
    # What follows is no part of a state, so a copy ends with the last sprite in use.
    effort="i8",  # Sprites that this tick's rules have looked at.
    doomed=("i8", MOST_PIECES // 64),
    dying_count="i8",
    dying=(record(piece="i4", type="i4"), MOST_PIECES),
    near=("i4", 4 * v.MOST_SPRITES + 4 * _TYPES),
    covered=("i8", 64),
    covered_twice=("i8", 64),
    shielding="?",
    shielded=("i8", v.MOST_RULES // 64),  # A bit for each rule that this tick skips.
    pulled_types="i8",
    frontier=(record(cell="i2", distance="i2"), v.MOST_CELLS),
    steps_from=("i2", v.MOST_CELLS),  # For each row of `steps`, its open cell's number plus 1.
    steps=("i1", MOST_STEPS),
)
POOL_OFFSET = HEAD.itemsize
SPRITE_BYTES = SPRITE.itemsize
