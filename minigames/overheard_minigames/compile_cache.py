"""Numba's cache of compiled code, made to compile again whatever it cannot read back whole.

Numba's own raises on a file that is cut short, and runs machine code that has been altered.
"""

import pickle
from contextlib import suppress
from hashlib import blake2b
from typing import Any, TypeVar

from numba.core.caching import FunctionCache, IndexDataCacheFile
from numba.core.serialize import dumps

from overheard_minigames.compiling import compile_elsewhere

Compiled = TypeVar("Compiled")
_Files: Any = IndexDataCacheFile
_Cache: Any = FunctionCache
_dumps: Any = dumps


class _CheckedFiles(_Files):  # type: ignore[misc]
    """Damaged bytes can make unpickling raise anything, so every exception is a miss."""

    def _load_index(self) -> Any:
        with suppress(Exception):
            return dict(super()._load_index())
        return {}

    def load(self, key: object) -> Any:
        with suppress(Exception):
            digest, packed = super().load(key)
            if digest == blake2b(packed).digest():
                # An index can name another function's file, as when two processes save at once.
                saved_key, data = pickle.loads(packed)
                return data if saved_key == key else None
        return None

    def save(self, key: object, data: object) -> None:
        packed = _dumps((key, data))
        super().save(key, (blake2b(packed).digest(), packed))


class _CheckedCache(_Cache):  # type: ignore[misc]
    def __init__(self, function: object) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _CheckedFiles(self.cache_path, self._impl.filename_base, stamp)

    def load_overload(self, signature: object, context: object) -> Any:
        found = super().load_overload(signature, context)
        if found is None and compile_elsewhere():
            return super().load_overload(signature, context)
        return found

    def save_overload(self, signature: object, result: object) -> None:
        # A full disk costs only the next process's time.
        with suppress(OSError):
            super().save_overload(signature, result)


def cached(compiled: Compiled) -> Compiled:
    """In place of `cache=True`, for a function that has yet to be compiled."""
    target: Any = compiled
    # RuntimeError: neither the package's folder nor the user's cache can be written.
    with suppress(RuntimeError):
        target._cache = _CheckedCache(target.__wrapped__)
    return compiled
