"""Telling whoever waits at a terminal that Numba is compiling."""

import sys
from collections.abc import Callable
from typing import Any

NOTICE = "Compiling the games. This happens once after installing, and can take a minute."
# Every compiled function is in one of these, or imports it.
_COMPILED = ("overheard_minigames.search.kernels", "overheard_minigames.vgdl.engine.numba_support")


class Notice:
    """An import hook that finds nothing. It waits until Numba is wanted anyway, and then listens.

    `due` is whether it is still to be said. Processes that work together share a `claim` to it.
    """

    def __init__(self) -> None:
        self.due = False
        self._claim: Callable[[], bool] = lambda: True

    def arm(self, claim: Callable[[], bool] = lambda: True) -> None:
        self.due, self._claim = True, claim
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, *_: object, **__: object) -> None:
        if self.due and name in _COMPILED:
            _on_compile(self._say)

    def _say(self) -> None:
        due, self.due = self.due, False
        if due and self._claim():
            # Over a progress bar's line, which is then drawn again below.
            print(f"\r\x1b[K{NOTICE}", file=sys.__stderr__, flush=True)


def _on_compile(call: Callable[[], None]) -> None:
    """Loading from Numba's cache is not a compile."""
    from numba.core import event

    class Listener(event.Listener):
        def on_start(self, event: Any) -> None:
            call()

        def on_end(self, event: Any) -> None:
            pass

    events: Any = event
    events.register("numba:compile", Listener())


notice = Notice()
