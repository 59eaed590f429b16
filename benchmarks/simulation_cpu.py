"""What a simulation costs, against the last release's code on the last release's Bentham.

python benchmarks/simulation_cpu.py [--minutes 15] [--seeds 3]

Each run is a process of its own, and the three kinds take turns. A short game comes first and is
not counted, so that neither are imports and compiling.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from release import RELEASE, release_environment

OLD_TOWN = "scenarios/overheard_scenarios/shipped/bentham.toml"


def play(town: str, minutes: float, seed: int) -> None:
    """In the process that is measured, whichever code it imports."""
    from overheard_scenarios import load_scenario

    try:
        from overheard_bots.minigame_moves import warm_up
        from overheard_lab.simulation.run import simulate
    except ImportError:
        # Where the release had them.
        from overheard_bots.skill import warm_up

        from overheard_lab.simulation import simulate

    scenario = load_scenario(town)
    for game in {station.game for station in scenario.stations.values()}:
        warm_up(game)
    for length in (0.1, minutes):
        with TemporaryDirectory() as folder:
            began = time.process_time()
            figures = simulate(scenario, length, seed, Path(folder))
            seconds = time.process_time() - began
    assert not figures["bot_crashes"]
    print(json.dumps([seconds, figures["actions"]]))


def measure(environment: dict[str, str], town: str, minutes: float, seed: int) -> list[float]:
    code = f"from simulation_cpu import play; play({town!r}, {minutes}, {seed})"
    line = [sys.executable, "-c", code]
    output = subprocess.check_output(line, env=environment, cwd=Path(__file__).parent)
    figures: list[float] = json.loads(output)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=15)
    parser.add_argument("--seeds", type=int, default=3)
    given = parser.parse_args()
    with release_environment() as release, TemporaryDirectory() as folder:
        line = ["git", "show", f"{RELEASE}:{OLD_TOWN}"]
        old = Path(folder, "bentham.toml")
        old.write_bytes(subprocess.check_output(line, cwd=Path(__file__).parent))
        # Each with the most that it may take, as a share of the first.
        kinds = [
            (f"`{RELEASE}` | `{RELEASE}`'s", release, str(old), 1.0),
            (f"Today's | `{RELEASE}`'s", dict(os.environ), str(old), 0.5),
            ("Today's | Today's", dict(os.environ), "bentham", 1.0),
        ]
        runs = [
            [measure(environment, town, given.minutes, seed) for _, environment, town, _ in kinds]
            for seed in range(1, given.seeds + 1)
        ]
    print("| Code | Bentham | CPU, s | Actions | CPU ms an action | Against the first | Target |")
    print("|---" * 7 + "|")
    is_met, first = True, sum(run[0][0] for run in runs) / len(runs)
    for (label, _, _, target), own in zip(kinds, zip(*runs, strict=True), strict=True):
        seconds, actions = (sum(column) / len(runs) for column in zip(*own, strict=True))
        is_met = is_met and seconds <= target * first
        print(
            f"| {label} | {seconds:.1f} | {actions:,.0f} | {1000 * seconds / actions:.2f} "
            f"| {seconds / first:.2f} | {target} |"
        )
    if not is_met:
        raise SystemExit("A target is missed.")


if __name__ == "__main__":
    main()
