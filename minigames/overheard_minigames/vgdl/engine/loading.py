"""The compiled engine, which a process loads only when it needs the speed."""

from types import ModuleType

# The module `entries`, once calling it will wait for nothing.
loaded: ModuleType | None = None


class TooHeavy(Exception):
    """The tick needs the compiled engine. It has not been played."""


def load() -> ModuleType:
    """The first call takes a second, and after an install it compiles."""
    global loaded
    if loaded is None:
        from overheard_minigames.vgdl.engine import entries

        entries.warm_up()
        loaded = entries
    return loaded
