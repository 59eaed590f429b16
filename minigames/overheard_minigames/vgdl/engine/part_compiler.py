"""Lets compiled code call parts and switches.

Numba would optimise each function and turn it into machine code, and again inside each of its
callers. Here a part is only translated. Its entry links every part that it needs, and does the rest
once, which halves the time to compile.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, cast

from numba import types
from numba.core import cgutils, compiler
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin

from overheard_minigames.vgdl.engine.parts import undeclared, undeclared_switches

Function = Callable[..., Any]
_types: Any = types
_compiler: Any = compiler
_Library: Any = JITCodeLibrary


class _Translation(_Library):  # type: ignore[misc]
    def add_llvm_module(self, module: Any) -> None:
        module.data_layout = self._final_module.data_layout
        self._final_module.link_in(module)

    def finalize(self) -> None:
        self._finalized = True


def declare_parts() -> None:
    """All that have been defined so far."""
    with global_compiler_lock:
        while undeclared:
            _declare_part(undeclared.pop())
        while undeclared_switches:
            _declare_switch(*undeclared_switches.pop())


@cache
def _translated(function: Function, arguments: tuple[Any, ...]) -> Any:
    flags, target = _compiler.Flags(), cpu_target.target_context
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = flags.no_rewrites = True
    flags.error_model = "numpy"
    library = _Translation(target.codegen(), function.__qualname__)
    contexts = cpu_target.typing_context, target
    return _compiler.compile_extra(*contexts, function, arguments, None, flags, {}, library)


def _widened(given: Any) -> tuple[Any, ...]:
    """Whole numbers reach a part as 64 bits, so that it is translated once, not for each width."""
    sorts = map(_types.unliteral, given)
    return tuple(
        types.int64 if isinstance(sort, _types.Integer) and sort.bitwidth < 64 else sort
        for sort in sorts
    )


def _call(context: Any, builder: Any, part: Any, values: Any) -> Any:
    context.add_linking_libs(dict.fromkeys([part.library, *part.library._linking_libraries]))
    return context.call_internal(builder, part.fndesc, part.signature, values)


def _declare(function: Function, signature_for: Function, lower: Function) -> None:
    class Calls(AbstractTemplate):
        key = staticmethod(function)

        def generic(self, given: Any, named: Any) -> Any:
            return signature_for(_widened(given))

    cast(Any, infer_global)(function, _types.Function(Calls))
    cast(Any, lower_builtin)(function, _types.VarArg(_types.Any))(lower)


def _declare_part(function: Function) -> None:
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _call(context, builder, _translated(function, signature.args), values)

    _declare(function, lambda given: _translated(function, given).signature, lower)


def _declare_switch(choose: Function, cases: Mapping[int, Function]) -> None:
    """One jump through a table. Every case must return what the first does."""

    def signature_for(given: tuple[Any, ...]) -> Any:
        first, *_ = (_translated(case, given[1:]) for case in cases.values())
        return first.signature.return_type(*given)

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        returned = context.get_value_type(signature.return_type)
        result, end = (
            cast(Any, cgutils).alloca_once(builder, returned),
            builder.append_basic_block(),
        )
        jump = builder.switch(values[0], end)
        for number, case in cases.items():
            jump.add_case(number, block := builder.append_basic_block())
            builder.position_at_end(block)
            part = _translated(case, signature.args[1:])
            builder.store(_call(context, builder, part, values[1:]), result)
            builder.branch(end)
        builder.position_at_end(end)
        return builder.load(result)

    _declare(choose, signature_for, lower)
