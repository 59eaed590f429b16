"""The collecting race. See docs/race.md."""

from overheard_minigames.race.rules import Race

__all__ = ["Race"]
