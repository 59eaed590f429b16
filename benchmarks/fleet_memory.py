"""Whether a fleet's memory levels off: Bentham's cast for eight hours, in virtual time.

python benchmarks/fleet_memory.py [--hours 8] [--seed 1]

The world shares the process, so it adds up the objects that the bots and their mirrors can reach.
An hour's figure is the median of three samples, since a game at the arcade briefly takes more.
"""

import argparse
import tempfile
import time
from asyncio import AbstractEventLoop
from logging import Logger
from statistics import fmean, median
from types import BuiltinFunctionType, CodeType, ModuleType

from overheard_bots import Bot
from overheard_client import Client, memory
from overheard_client.connection import Connection
from overheard_lab.object_sizes import deep_size
from overheard_lab.simulation.crashes import Crashes
from overheard_lab.simulation.garbage_collection import rare_garbage_collection
from overheard_lab.simulation.run import play_scenario
from overheard_lab.simulation.virtual_time import run_virtually
from overheard_scenarios import load_scenario

SAMPLE_MINUTES = 20
TARGET = 1.1
# Code, and the ways that lead to the server.
NOT_THEIRS = (
    *(type, ModuleType, CodeType, BuiltinFunctionType, Logger),
    *(AbstractEventLoop, Client, Connection),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=int, default=8)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    bots: list[Bot] = []
    samples: list[tuple[float, float]] = []
    hours: list[float] = []

    def sample(minutes: float) -> None:
        if minutes % SAMPLE_MINUTES == 0:
            facts = fmean(len(bot.me._memory.facts) for bot in bots)
            samples.append((deep_size([*bots, memory._recent_copies], NOT_THEIRS) / 1e6, facts))
        if minutes % 60 == 0:
            megabytes, facts = map(median, zip(*samples, strict=True))
            hours.append(megabytes)
            samples.clear()
            row = f"| {len(hours)} | {megabytes:.1f} | {facts:.0f} | {time.process_time():.0f} |"
            print(row, flush=True)

    print("| Hour | Memory, MB | Facts a bot | CPU so far, s |\n|---|---|---|---|")
    town, seconds = load_scenario("bentham"), given.hours * 3600
    with tempfile.TemporaryDirectory() as folder, Crashes() as crashes, rare_garbage_collection():
        run_virtually(play_scenario(town, seconds, given.seed, folder, sample, on_join=bots.append))
    growth = hours[-1] / hours[:2][-1]
    print(f"\n{len(bots)} bots. The last hour is {growth:.2f} times the second. ", end="")
    print(f"Bots' exceptions: {len(crashes.errors)}.")
    if growth > TARGET or crashes.errors:
        raise SystemExit("The target is missed: within 10%, with no exception.")


if __name__ == "__main__":
    main()
