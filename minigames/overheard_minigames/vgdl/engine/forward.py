"""The tick, reached by its address so that it is compiled once for states and agents alike."""

from collections.abc import Callable
from functools import cache
from typing import Any, cast

from llvmlite import ir  # type: ignore[import-untyped]
from numba import from_dtype, types
from numba.core.ccallback import CFunc
from numba.extending import intrinsic

from overheard_minigames.compile_cache import cached
from overheard_minigames.vgdl.engine.numba_support import source_stamp
from overheard_minigames.vgdl.engine.part_compiler import declare_parts
from overheard_minigames.vgdl.engine.records import LEVEL, WORLD, Level, World
from overheard_minigames.vgdl.engine.tick import advance


@cache
def compiled_tick() -> Any:
    """Its `address` is good for as long as it is kept."""
    declare_parts()
    stamp = source_stamp()

    def tick(level: Level, world: World, action: int) -> None:
        _ = stamp
        advance(level, world, action)

    signature = (from_dtype(LEVEL), from_dtype(WORLD), types.int64), types.void
    # The decorator `cfunc` would compile it before it could be given a cache.
    compiled = cached(cast(Any, CFunc)(tick, signature, {}, {"error_model": "numpy"}))
    compiled.compile()
    return compiled


def _forward(typing: Any, address: Any, level: Any, world: Any, action: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        shape = ir.FunctionType(ir.VoidType(), [value.type for value in values[1:]])
        builder.call(builder.inttoptr(values[0], shape.as_pointer()), values[1:])

    return types.void(types.int64, level, world, types.int64), emit


forward = cast(Callable[[int, Level, World, int], None], intrinsic(_forward))
