"""Estimating a player's errors from recorded plays. See docs/reference/fitting.md."""

from overheard_minigames.fitting.estimates import Estimate, Fit, fit
from overheard_minigames.fitting.records import Play, Records, read_plays

__all__ = ["Estimate", "Fit", "Play", "Records", "fit", "read_plays"]
