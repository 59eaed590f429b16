"""Bots go through a whole study, to test its design and its analysis."""

import gc
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from overheard_lab.simulation.run import rare_garbage_collection
from overheard_lab.simulation.virtual_time import run_virtually
from overheard_lab.studies.rehearsal.assumptions import Assumptions, Mishaps
from overheard_lab.studies.rehearsal.findings import findings
from overheard_lab.studies.rehearsal.running import perform
from overheard_scenarios.studies.model import Plan

__all__ = ["Assumptions", "Mishaps", "rehearse"]

EFFECTS = (0.3, 0.5, 0.8)


def rehearse(
    plan: Plan,
    assumed: Assumptions,
    folder: Path,
    detect: Sequence[float] = EFFECTS,
    progress: Callable[[float, float], object] = max,
) -> dict[str, Any]:
    """Fill a new data folder, and say what that showed. `detect` are the effects to plan for."""
    # The sweep after each world then skips the libraries.
    gc.freeze()
    try:
        with rare_garbage_collection():
            venue, visits = run_virtually(perform(plan, assumed, folder, progress))
    finally:
        gc.unfreeze()
    return findings(venue, visits, detect)
