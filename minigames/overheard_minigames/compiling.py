"""Compiling in a process of its own, where it does not take the GIL from an event loop."""

import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar

# The child gives way to the game, and ends when its parent does.
_CHILD = """
import importlib, os, sys, threading
threading.Thread(target=lambda: (os.read(0, 1), os._exit(1)), daemon=True).start()
getattr(os, "nice", int)(5)
getattr(importlib.import_module(sys.argv[1]), sys.argv[2])(*sys.argv[3:])
"""
_errand: ContextVar[list[str] | None] = ContextVar("errand", default=None)


def load_aside(load: Callable[..., object], *arguments: str) -> None:
    """Call a module's function. What it would compile, a child process compiles into the cache.

    On the main thread nothing else is running, so it compiles here, as it does if the child fails.
    """
    aside = threading.current_thread() is not threading.main_thread()
    token = _errand.set([load.__module__, load.__name__, *arguments] if aside else None)
    try:
        load(*arguments)
    finally:
        _errand.reset(token)


def compile_elsewhere() -> bool:
    """For when the cache lacks something. Whether to look again."""
    if (errand := _errand.get()) is None:
        return False
    _errand.set(None)
    line, nowhere = [sys.executable, "-P", "-c", _CHILD, *errand], subprocess.DEVNULL
    with (
        suppress(OSError),
        subprocess.Popen(line, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere) as child,
    ):
        child.wait()
    return True
