"""The errors of a simulated player, and their sizes as measured on people."""

from dataclasses import dataclass
from numbers import Integral

from overheard_minigames.game import GameError

# Measured on people by Isaksen, Wallace, Finkelstein and Nealen (2017).
STRAIGHT_ERROR, BOUNCE_ERROR = 0.0274, 0.0854  # Radians.
HASTIEST_ERROR = 2.21  # Columns.
CALM_SECONDS, HASTIEST_SECONDS = 2.25, 0.67

_LARGEST = 1e12


@dataclass(frozen=True)
class Player:
    strategy_error: float = 0.0  # In the units of Q: points, or Lee's evaluation.
    dexterity_error: float = 0.0  # Columns in Tetris; radians of a straight shot in Bobble.
    awareness: float = 1.0  # The share of that error for which the player allows.
    depth: int | None = None  # Moves looked ahead. None is full search.
    bounce_factor: float = 1.0  # Scales the strategy error of outcomes that need a bounce.

    def __post_init__(self) -> None:
        for name in ("strategy_error", "dexterity_error", "awareness", "bounce_factor"):
            if not 0 <= (value := getattr(self, name)) <= _LARGEST:
                words = name.replace("_", " ")
                raise GameError(f"The {words} must be from 0 to {_LARGEST:g}, not {value}.")
        if self.depth is not None and not (isinstance(self.depth, Integral) and self.depth >= 1):
            raise GameError(f"The depth must be a whole number from 1, or full, not {self.depth}.")


def tetris_error(seconds: float) -> float:
    """The dexterity error, in columns, of someone who has this long for each piece."""
    haste = (CALM_SECONDS - seconds) / (CALM_SECONDS - HASTIEST_SECONDS)
    return HASTIEST_ERROR * min(max(haste, 0.0), 1.0)
