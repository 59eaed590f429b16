"""The memory of one part of a process, where a server, its bots and their clients share one."""

import gc
import sys
from collections.abc import Iterable
from types import FunctionType


def deep_size(roots: Iterable[object], left_out: tuple[type, ...]) -> int:
    """The bytes of all that these reach, each counted once. It stops at the types `left_out`."""
    seen: set[int] = set()
    size, waiting = 0, list(roots)
    while waiting:
        it = waiting.pop()
        if id(it) in seen or isinstance(it, left_out):
            continue
        seen.add(id(it))
        size += sys.getsizeof(it)
        if isinstance(it, FunctionType):
            waiting += it.__closure__ or ()
            continue
        waiting += gc.get_referents(it)
        # The collector is not shown keys that are all strings.
        if isinstance(it, dict):
            waiting += it
    return size
