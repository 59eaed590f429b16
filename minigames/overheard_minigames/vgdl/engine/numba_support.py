"""What the engine needs of Numba beyond plain loops."""

from collections.abc import Callable
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.core import cgutils
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import intrinsic

from overheard_minigames.compile_cache import cached
from overheard_minigames.vgdl.engine.records import POOL_OFFSET, SPRITE_BYTES, World

F = TypeVar("F", bound=Callable[..., Any])
_types: Any = types


def part(function: F) -> F:
    """For a function that compiled code calls. It may not allocate, and counts no references.

    Whole numbers reach it as 64 bits, so that it is compiled once and not for each width.
    """
    options: Any = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    compiled: Any = njit(error_model="numpy", **options)(function)

    class Calls(AbstractTemplate):
        key = staticmethod(function)

        def generic(self, given: Any, named: Any) -> Any:
            callee = _types.Dispatcher(compiled)
            return callee.get_call_type(self.context, tuple(map(_widened, given)), named)

        def get_impl_key(self, call: Any) -> Any:
            return _types.Dispatcher(compiled).get_overload(call)

    cast(Any, infer_global)(function, _types.Function(Calls))
    return function


def _widened(sort: Any) -> Any:
    sort = _types.unliteral(sort)
    return types.int64 if isinstance(sort, _types.Integer) and sort.bitwidth < 64 else sort


def entry(function: F, *, nogil: bool = False) -> F:
    """For a function that Python calls. It is kept on disk, if there is anywhere to write."""
    return cast(F, cached(njit(nogil=nogil, error_model="numpy")(function)))


@cache
def source_stamp(*folders: Path) -> int:
    """Numba sees a change only in an entry's own file and closure, so entries close over this."""
    here = Path(__file__).parent
    files = [here.parent / "vocabulary.py"]
    files += [file for folder in (here, *folders) for file in sorted(folder.glob("*.py"))]
    return int.from_bytes(blake2b(b"".join(map(Path.read_bytes, files)), digest_size=7).digest())


def _bit_count(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(context: Any, mask: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, values: emit(builder, values[0])

    return cast(Callable[[int], int], intrinsic(typed))


lowest = _bit_count(lambda builder, mask: builder.cttz(mask, cgutils.true_bit))
leading_zeros = _bit_count(lambda builder, mask: builder.ctlz(mask, cgutils.true_bit))
population = _bit_count(lambda builder, mask: builder.ctpop(mask))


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
def size_of(world: World) -> int:
    return int(POOL_OFFSET + SPRITE_BYTES * world.used)


@part
def copy_world(target: World, source: World) -> None:
    """The copy has the same luck."""
    copy_bytes(target, source, size_of(source))


@part
def has_bit(bits: Any, number: int) -> bool:
    return bool(bits[number >> 6] >> (number & 63) & 1)


@part
def set_bit(bits: Any, number: int, on: bool) -> None:
    bit = 1 << (number & 63)
    bits[number >> 6] = bits[number >> 6] | bit if on else bits[number >> 6] & ~bit
