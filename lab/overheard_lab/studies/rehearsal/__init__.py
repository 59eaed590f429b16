"""Bots go through a whole study, to test its design and its analysis."""

import gc
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from overheard_lab.progress import no_progress
from overheard_lab.simulation.garbage_collection import rare_garbage_collection
from overheard_lab.simulation.virtual_time import run_virtually
from overheard_lab.studies.rehearsal.assumptions import Assumptions, Mishaps
from overheard_lab.studies.rehearsal.findings import findings
from overheard_lab.studies.rehearsal.running import run_rehearsal
from overheard_scenarios.studies.model import Plan

__all__ = ["Assumptions", "Mishaps", "rehearse"]

EFFECTS = (0.3, 0.5, 0.8)


def rehearse(
    plan: Plan,
    assumed: Assumptions,
    folder: Path,
    detect: Sequence[float] = EFFECTS,
    progress: Callable[[float, float], object] = no_progress,
) -> dict[str, Any]:
    """Fill a new data folder, and say what that showed. `detect` are the effects to plan for."""
    # The sweep after each world then skips the libraries.
    gc.freeze()
    try:
        with rare_garbage_collection():
            rehearsal, bots = run_virtually(run_rehearsal(plan, assumed, folder, progress))
    finally:
        gc.unfreeze()
    return findings(rehearsal, bots, detect)
