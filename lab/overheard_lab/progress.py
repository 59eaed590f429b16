"""How long work tells its caller how far it has got."""

from collections.abc import Callable

# Called with how many are done, and of how many.
Progress = Callable[[int, int], object]


def no_progress(*_: float) -> None:
    """The default, for a caller who does not want to know."""
