"""Play-testing a town's lies: whether they are told, spread, caught and seen through."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from overheard_lab.playtest.lies.measures import measures
from overheard_lab.playtest.lies.run import Job, play, weighers
from overheard_lab.playtest.pooling import seed_folders
from overheard_lab.progress import Progress, no_progress
from overheard_lab.workers import Workers
from overheard_scenarios import Scenario
from overheard_server.errors import SetupError


def lies_playtest(
    scenario: Scenario,
    minutes: float,
    seeds: Sequence[int],
    *,
    control: bool = True,
    data: Path | None = None,
    workers: Workers | None = None,
    progress: Progress = no_progress,
) -> dict[str, Any]:
    """With `control`, each seed is played again by bots that believe the first teller."""
    if not scenario.rules.lies:
        raise SetupError(f"{scenario.name} has no lies. Put `lies = true` under its [rules].")
    folders, judged = seed_folders(scenario, seeds, data), weighers(scenario)
    seeds = list(folders)
    jobs = [Job(scenario, minutes, seed, judged, folder) for seed, folder in folders.items()]
    if control and judged:
        jobs += [Job(scenario, minutes, seed, judged, is_control=True) for seed in seeds]
    done = (workers or Workers()).map(play, jobs, progress)
    runs, controls = done[: len(seeds)], done[len(seeds) :]
    return {
        "scenario": scenario.name,
        "minutes": minutes,
        "seeds": seeds,
        "measures": measures(runs, controls),
        "runs": [asdict(run) for run in runs],
        "controls": [asdict(run) for run in controls],
        "crashes": sum(run.crashes for run in done),
    }
