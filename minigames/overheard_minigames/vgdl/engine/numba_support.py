"""What the engine needs of Numba beyond plain loops."""

from collections.abc import Callable
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, cast

from numba import njit, types
from numba.core import cgutils
from numba.core.compiler_lock import global_compiler_lock
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import intrinsic, lower_builtin, type_callable

from overheard_minigames.compile_cache import cached
from overheard_minigames.vgdl.engine.parts import (
    F,
    leading_zeros,
    lowest,
    part,
    population,
    size_of,
    undeclared,
)
from overheard_minigames.vgdl.engine.records import World

_types: Any = types


def declare_parts() -> None:
    """Lets compiled code call every part that has been defined so far."""
    with global_compiler_lock:
        while undeclared:
            _declare(undeclared.pop())


def _declare(function: Callable[..., Any]) -> None:
    """Whole numbers reach it as 64 bits, so that it is compiled once and not for each width."""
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


def _widened(sort: Any) -> Any:
    sort = _types.unliteral(sort)
    return types.int64 if isinstance(sort, _types.Integer) and sort.bitwidth < 64 else sort


def entry(function: F, *, nogil: bool = False) -> F:
    """For a function that Python calls. It is kept on disk, if there is anywhere to write."""
    declare_parts()
    return cast(F, cached(njit(nogil=nogil, error_model="numpy")(function)))


@cache
def source_stamp(*folders: Path) -> int:
    """Numba sees a change only in an entry's own file and closure, so entries close over this."""
    here = Path(__file__).parent
    files = [here.parent / "vocabulary.py"]
    files += [file for folder in (here, *folders) for file in sorted(folder.glob("*.py"))]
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
