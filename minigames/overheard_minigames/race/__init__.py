"""The collecting race. See docs/reference/race.md."""

from overheard_minigames.race.rules import Race

__all__ = ["Race"]
