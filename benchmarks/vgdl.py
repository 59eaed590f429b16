"""A copy and ten random advances from the start of level 0, against GVGAI's Java forward model.

python benchmarks/vgdl.py FOLDER... [--java java-speed.json]

For a game that Java was not timed on, its time is estimated from the sprites that the level places.
Each round times the calibration beside each game, so that both meet the same load on the machine.
"""

import argparse
import json
import math
import random
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import geometric_mean, linear_regression, median

from overheard_minigames import vgdl
from overheard_minigames.game import GameError
from overheard_minigames.vgdl.folders import find_games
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


def starts_in(folders: list[Path]) -> dict[str, State]:
    found = {}
    for game in (game for folder in folders for game in find_games(folder)):
        try:
            found[game.name] = vgdl.load(game.rules, game.levels[0]).start()
        except GameError as error:
            print(error, file=sys.stderr)
    return found


def estimator(starts: dict[str, State], java: dict[str, float]) -> Callable[[State], float]:
    """A power law, fitted to the games that were timed."""

    def size(start: State) -> float:
        return math.log(len(start.level.layout.placed))

    slope, level = linear_regression(
        [size(starts[n]) for n in java], [*map(math.log, java.values())]
    )
    errors = [abs(level + slope * size(starts[n]) - math.log(time)) for n, time in java.items()]
    typical, worst = math.exp(median(errors)), math.exp(max(errors))
    print(
        f"\nEstimates are off by a factor of {typical:.2f} at the median, and {worst:.1f} at worst."
    )
    return lambda start: math.exp(level + slope * size(start))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, nargs="+", help="with aliens.txt, aliens_lvl0.txt, ...")
    parser.add_argument(
        "--java", type=Path, help="default: java-speed.json beside the first folder"
    )
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--plans", type=int, default=3000, help="in each round")
    given = parser.parse_args()
    java = json.loads(
        (given.java or given.games[0].resolve().parent / "java-speed.json").read_text()
    )
    starts = starts_in(given.games)

    def table(theirs: dict[str, float]) -> None:
        print(
            "| Game | Java, µs | `advance_all`, µs | Times faster | `advance`, µs | Times faster |"
        )
        print("|---|--:|--:|--:|--:|--:|")
        rows = []
        for name, time_taken in theirs.items():
            ours = measure(starts[name], java["calibration_ms"], given.rounds, given.plans)
            rows.append([time_taken, *ours])
            report(name, *rows[-1])
        report("**Geometric mean**", *map(geometric_mean, zip(*rows, strict=True)))

    table(java["games"])
    if others := [name for name in starts if name not in java["games"]]:
        estimate = estimator(starts, java["games"])
        table({name: estimate(starts[name]) for name in others})


def report(name: str, theirs: float, *ours: float) -> None:
    cells = " | ".join(f"{each:.1f} | {theirs / each:.1f}" for each in ours)
    print(f"| {name} | {theirs:.0f} | {cells} |", flush=True)


if __name__ == "__main__":
    try:
        main()
    except (GameError, OSError) as error:
        sys.exit(str(error))
