"""The tick, reached by its address so that it is compiled once for states and agents alike."""

from collections.abc import Callable
from functools import cache
from typing import Any, cast

from llvmlite import ir  # type: ignore[import-untyped]
from numba import cfunc, from_dtype, types
from numba.extending import intrinsic

from overheard_minigames.vgdl.engine.machine import source_stamp
from overheard_minigames.vgdl.engine.records import LEVEL, WORLD, Level, World
from overheard_minigames.vgdl.engine.tick import advance


@cache
def compiled_tick() -> Any:
    """Its `address` is good for as long as it is kept."""
    stamp = source_stamp()

    def tick(level: Level, world: World, action: int) -> None:
        _ = stamp
        advance(level, world, action)

    signature = types.void(from_dtype(LEVEL), from_dtype(WORLD), types.int64)
    try:
        return cfunc(signature, cache=True, error_model="numpy")(tick)
    except RuntimeError:  # There is nowhere to write.
        return cfunc(signature, error_model="numpy")(tick)


def _forward(typing: Any, address: Any, level: Any, world: Any, action: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        shape = ir.FunctionType(ir.VoidType(), [value.type for value in values[1:]])
        builder.call(builder.inttoptr(values[0], shape.as_pointer()), values[1:])

    return types.void(types.int64, level, world, types.int64), emit


forward = cast(Callable[[int, Level, World, int], None], intrinsic(_forward))
