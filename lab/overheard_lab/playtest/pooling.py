"""What the playtests that pool seeds have in common: their runs, targets and verdicts."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from overheard_bots import Bot
from overheard_lab.simulation.crashes import Crashes
from overheard_lab.simulation.garbage_collection import rare_garbage_collection
from overheard_lab.simulation.run import play_scenario
from overheard_lab.simulation.virtual_time import run_virtually
from overheard_scenarios import Scenario
from overheard_server.errors import SetupError
from overheard_server.world.founding import rulebook_for

# A value, or None if there was nothing to measure, and what it was made from.
Figure = tuple[float | None, dict[str, Any]]
VERDICTS = {True: "met", False: "MISSED", None: ""}


def seed_folders(
    scenario: Scenario, seeds: Sequence[int], data: Path | None
) -> dict[int, Path | None]:
    """Each seed once, with the new folder that is to keep its world."""
    # This finds mistakes before any run, and imports the user's modules, so that they travel.
    rulebook_for(scenario)
    folders = {seed: data and data / f"seed-{seed}" for seed in seeds}
    if taken := [folder for folder in folders.values() if folder and folder.exists()]:
        raise SetupError(f"{taken[0]} is there already. Give a new --data folder.")
    return folders


@contextmanager
def played(
    scenario: Scenario,
    minutes: float,
    seed: int,
    folder: Path | None,
    on_join: Callable[[Bot], object],
) -> Iterator[tuple[Path, int]]:
    """Where the world is stored once the cast has played alone, and how many crashes there were."""
    home = nullcontext(folder) if folder else TemporaryDirectory()
    with home as place, rare_garbage_collection():
        with Crashes() as crashes:
            run_virtually(play_scenario(scenario, minutes * 60, seed, place, on_join=on_join))
        yield Path(place), len(crashes.errors)


def share(count: int, n: int) -> Figure:
    return count / n if n else None, {"count": count, "n": n}


def judged(figure: Figure, least: float | None, most: float | None) -> dict[str, Any]:
    (value, basis), met = figure, None
    if value is not None and (least, most) != (None, None):
        met = (least is None or least <= value) and (most is None or value <= most)
    return {"value": value, **basis, "least": least, "most": most, "met": met}


def target(found: dict[str, Any], written: Callable[[float], str]) -> str:
    least, most = found["least"], found["most"]
    if least is None:
        return "" if most is None else f"at most {written(most)}" if most else "none"
    return f"at least {written(least)}" if most is None else f"{written(least)} to {written(most)}"


def heading(result: dict[str, Any]) -> str:
    seeds = result["seeds"]
    which = f"each of {len(seeds)} seeds" if seeds[1:] else f"seed {seeds[0]}"
    return f"{result['scenario']}: the cast alone for {result['minutes']:g} min, on {which}."
