"""A copy and ten random advances from the start of level 0, against GVGAI's Java forward model.

python benchmarks/vgdl.py FOLDER [--java java-speed.json]

Each round times the calibration beside each game, so that both meet the same load on the machine.
"""

import argparse
import json
import random
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median

from overheard_minigames import vgdl
from overheard_minigames.game import GameError
from overheard_minigames.vgdl.state import State

Plans = list[list[str]]


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def calibration() -> int:
    return sum(i * i for i in range(2_000_000))


def together(start: State, plans: Plans) -> None:
    for plan in plans:
        start.copy().advance_all(plan)


def singly(start: State, plans: Plans) -> None:
    for plan in plans:
        state = start.copy()
        for action in plan:
            state.advance(action)
            if state.over:
                break


def measure(start: State, calibration_ms: float, rounds: int, count: int) -> list[float]:
    """Microseconds with `advance_all` and with `advance`, scaled to the machine that timed Java."""
    rng, found = random.Random(0), []
    plans = [rng.choices(start.actions, k=10) for _ in range(count)]
    for _ in range(rounds):
        scale = calibration_ms / 1000 / seconds(calibration) / count * 1e6
        found.append([seconds(partial(way, start, plans)) * scale for way in (together, singly)])
    return [median(way) for way in zip(*found, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="a folder with aliens.txt, aliens_lvl0.txt, ...")
    parser.add_argument("--java", type=Path, help="default: java-speed.json beside that folder")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--plans", type=int, default=3000, help="in each round")
    given = parser.parse_args()
    java = json.loads((given.java or given.games.resolve().parent / "java-speed.json").read_text())
    print("| Game | Java, µs | `advance_all`, µs | Times faster | `advance`, µs | Times faster |")
    print("|---|--:|--:|--:|--:|--:|")
    rows = []
    for name, theirs in java["games"].items():
        start = vgdl.load(given.games / f"{name}.txt", given.games / f"{name}_lvl0.txt").start()
        rows.append([theirs, *measure(start, java["calibration_ms"], given.rounds, given.plans)])
        report(name, *rows[-1])
    report("**Geometric mean**", *map(geometric_mean, zip(*rows, strict=True)))


def report(name: str, theirs: float, *ours: float) -> None:
    cells = " | ".join(f"{each:.1f} | {theirs / each:.1f}" for each in ours)
    print(f"| {name} | {theirs:.0f} | {cells} |", flush=True)


if __name__ == "__main__":
    try:
        main()
    except (GameError, OSError) as error:
        sys.exit(str(error))
