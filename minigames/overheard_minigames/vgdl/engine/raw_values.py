"""Values that cross between Python and compiled code as they are.

Numba would take ten times longer to wrap and unwrap arrays than a simple game takes to tick.
"""

from collections.abc import Callable
from typing import Any, cast

from numba import from_dtype, types
from numba.core import cgutils
from numba.extending import NativeValue, box, intrinsic, models, register_model, unbox

from overheard_minigames.vgdl.engine.records import LEVEL, WORLD, Level, World

_types: Any = types


class _Bytes(types.Opaque):
    """A Python `bytes`, unchecked: the caller must pass nothing else."""


BYTES = cast(Any, _Bytes)("python_bytes")
cast(Any, register_model)(_Bytes)(models.OpaqueModel)
cast(Any, unbox)(_Bytes)(lambda sort, given, call: cast(Any, NativeValue)(given))
cast(Any, box)(_Bytes)(lambda sort, made, call: made)


def _record_at(layout: Any) -> Callable[[int], Any]:
    def typed(typing: Any, address: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            return builder.inttoptr(values[0], context.get_value_type(signature.return_type))

        return cast(Any, from_dtype)(layout)(types.int64), emit

    return cast(Callable[[int], Any], intrinsic(typed))


def _contents(typing: Any, given: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        python = context.get_python_api(builder)
        start = cast(Any, cgutils).alloca_once(builder, python.cstring)
        length = cast(Any, cgutils).alloca_once(builder, python.py_ssize_t)
        python.bytes_as_string_and_size(values[0], start, length)
        both = builder.load(start), builder.load(length)
        return context.make_tuple(builder, signature.return_type, both)

    return _types.Tuple((_types.CPointer(types.uint8), types.intp))(BYTES), emit


def _bytes_of(typing: Any, record: Any, count: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        start = builder.bitcast(values[0], cgutils.voidptr_t)
        return context.get_python_api(builder).bytes_from_string_and_size(start, values[1])

    return BYTES(record, types.intp), emit


level_at: Callable[[int], Level] = _record_at(LEVEL)
world_at: Callable[[int], World] = _record_at(WORLD)
# Where the bytes start, and how many there are.
contents = cast(Callable[[bytes], tuple[Any, int]], intrinsic(_contents))
# A new object, which must be returned to Python, or it is never freed.
bytes_of = cast(Callable[[Any, int], bytes], intrinsic(_bytes_of))
