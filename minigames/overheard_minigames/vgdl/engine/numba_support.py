"""What the engine needs of Numba beyond plain loops."""

from collections.abc import Callable
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, cast

from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, type_callable

from overheard_minigames.compile_cache import cached
from overheard_minigames.vgdl.engine.part_compiler import declare_parts
from overheard_minigames.vgdl.engine.parts import (
    F,
    leading_zeros,
    lowest,
    part,
    population,
    size_of,
)
from overheard_minigames.vgdl.engine.records import World


def entry(function: F, *, nogil: bool = False) -> F:
    """For a function that Python calls. It is kept on disk, if there is anywhere to write."""
    declare_parts()
    return cast(F, cached(njit(nogil=nogil, error_model="numpy")(function)))


@cache
def source_stamp(*folders: Path) -> int:
    """Numba sees a change only in an entry's own file and closure, so entries close over this."""
    here = Path(__file__).parent
    folders = here.parent / "vocabulary", here, *folders
    files = [file for folder in folders for file in sorted(folder.rglob("*.py"))]
    return int.from_bytes(blake2b(b"".join(map(Path.read_bytes, files)), digest_size=7).digest())


def _bit_count(function: Callable[[int], int], emit: Callable[[Any, Any], Any]) -> None:
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return emit(builder, context.cast(builder, values[0], signature.args[0], types.int64))

    cast(Any, type_callable)(function)(lambda context: lambda mask: types.int64)
    cast(Any, lower_builtin)(function, types.Integer)(lower)


_bit_count(lowest, lambda builder, mask: builder.cttz(mask, cgutils.true_bit))
_bit_count(leading_zeros, lambda builder, mask: builder.ctlz(mask, cgutils.true_bit))
_bit_count(population, lambda builder, mask: builder.ctpop(mask))


def _copy_bytes(typing: Any, target: Any, source: Any, count: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        addresses = [
            context.make_array(kind)(context, builder, value).data
            if isinstance(kind, types.Array)
            else value
            for kind, value in zip(signature.args[:2], values[:2], strict=True)
        ]
        into, out_of = (builder.bitcast(address, cgutils.voidptr_t) for address in addresses)
        cast(Any, cgutils).raw_memcpy(builder, into, out_of, values[2], 1)

    return types.void(target, source, types.int64), emit


# Between records and arrays alike.
copy_bytes = cast(Callable[[Any, Any, int], None], intrinsic(_copy_bytes))


@part
def copy_world(target: World, source: World) -> None:
    """The copy has the same luck."""
    copy_bytes(target, source, size_of(source))
