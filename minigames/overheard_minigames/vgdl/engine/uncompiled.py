"""The engine's own functions, run as plain Python by a process that has not loaded Numba.

They see the records through ctypes, which reads a field as a Python number and wraps what is
written to it, as compiled code does. NumPy's scalars would do sums in the field's own width.
"""

import ctypes
from collections.abc import Iterator
from itertools import repeat
from typing import Any

import numpy as np

from overheard_minigames.vgdl.engine.loading import TooHeavy
from overheard_minigames.vgdl.engine.parts import size_of
from overheard_minigames.vgdl.engine.populating import populator
from overheard_minigames.vgdl.engine.records import LEVEL, WORLD, Array, Summary
from overheard_minigames.vgdl.engine.terminations import first_met
from overheard_minigames.vgdl.engine.tick import advance

# How often one tick may reach for a sprite, a rule or any other of a list of records. Every long
# loop does, so this bounds a tick's time, and alike on every machine.
MOST_REACHES = 5_000


def _c_type(layout: np.dtype[Any]) -> Any:
    if layout.subdtype:
        each, (length,) = layout.subdtype
        return _c_type(each) * length
    if layout.names:
        fields = [(name, _c_type(layout[name])) for name in layout.names]
        return type("Record", (ctypes.Structure,), {"_fields_": fields})
    return np.ctypeslib.as_ctypes_type(layout)


def _metered(field: Any) -> property:
    def reach(record: Any) -> Any:
        if next(record.allowance, False):
            return field.__get__(record)
        raise TooHeavy

    return property(reach)


def _metered_type(layout: np.dtype[Any]) -> Any:
    plain = _c_type(layout)
    lists = [name for name in layout.names or () if layout[name].base.names]
    return type("Metered", (plain,), {name: _metered(getattr(plain, name)) for name in lists})


_Level, _World = _metered_type(LEVEL), _metered_type(WORLD)


def _records(levels: Array, bench: Array, allowance: Iterator[bool]) -> tuple[Any, Any]:
    level, world = _Level.from_buffer(levels), _World.from_buffer(bench)
    level.allowance = world.allowance = allowance
    return level, world


def populate(levels: Array, bench: Array, placed: Array, forced: bool) -> None:
    level, world = _records(levels, bench, repeat(True))
    populator()([level], [world], placed.tolist(), forced)


def _bench_with(saved: bytes) -> Array:
    bench = np.zeros(WORLD.itemsize, np.uint8)
    bench.data[: len(saved)] = saved
    return bench


def last_ending(levels: Array, saved: bytes) -> int:
    """The number of the ending that was met in the last tick, or NONE."""
    level, world = _records(levels, _bench_with(saved), repeat(True))
    world.tick -= 1
    return first_met(level, world)


def play(levels: Array, saved: bytes, luck: int, action: int) -> Summary:
    """One tick, on a bench of its own, since another thread may cut in. Raises TooHeavy."""
    bench = _bench_with(saved)
    level, world = _records(levels, bench, repeat(True, MOST_REACHES))
    world.luck = luck
    advance(level, world, action)
    saved = bench[: size_of(world)].tobytes()
    return saved, world.luck, world.tick, world.score, world.result, world.overflowed
