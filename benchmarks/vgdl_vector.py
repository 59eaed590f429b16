"""Steps a second of the VGDL vector environment, the single one and Griddly, in turns.

python benchmarks/vgdl_vector.py GAME_FILE... [--griddly PYTHON]

A GAME_FILE is one of GVGAI's that Griddly also has, such as sokoban.txt. PYTHON is the interpreter
of an environment that has `griddly`. All play level 0 at random, and are timed by the wall clock.
"""

import argparse
import os
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import gymnasium
import numpy as np

NAME = "overheard_minigames.gym:Overheard/VGDL-v0"
CORES = os.cpu_count() or 1


def rate(step: Callable[[Any], object], actions: Any, seconds: float) -> float:
    steps, began = 0, time.perf_counter()
    while time.perf_counter() - began < seconds:
        for action in actions:
            step(action)
        steps += actions.size
    return steps / (time.perf_counter() - began)


def single(game: Path, seconds: float) -> float:
    env = gymnasium.wrappers.Autoreset(gymnasium.make(NAME, game=game).unwrapped)
    env.reset(seed=0)
    return rate(env.step, np.random.default_rng(0).integers(4, size=1000), seconds)


def vector(count: int, threads: int, game: Path, seconds: float) -> float:
    envs = gymnasium.make_vec(NAME, count, game=game, threads=threads)
    envs.reset(seed=0)
    found = rate(envs.step, np.random.default_rng(0).integers(4, size=(200, count)), seconds)
    envs.close()
    return found


def griddly(python: str, processes: int, game: Path, seconds: float) -> float:
    line = [python, Path(__file__).parent / "peers/griddly_steps.py", game.stem, str(seconds)]
    start = partial(subprocess.Popen, line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    return sum(float(each.communicate()[0]) for each in [start() for _ in range(processes)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, nargs="+")
    parser.add_argument("--griddly")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=1.5)
    given = parser.parse_args()
    ways: dict[str, Callable[[Path, float], float]] = {
        "Single": single,
        "Vector of 16, one thread": partial(vector, 16, 1),
        "Vector of 256, one thread": partial(vector, 256, 1),
        f"Vector of 1,024, {CORES} threads": partial(vector, 1024, CORES),
    }
    if given.griddly:
        ways["Griddly, one process"] = partial(griddly, given.griddly, 1)
        ways[f"Griddly, {CORES} processes"] = partial(griddly, given.griddly, CORES)
    found: dict[str, list[float]] = {name: [] for name in ways}
    for game in given.games:
        rounds = [[way(game, given.seconds) for way in ways.values()] for _ in range(given.rounds)]
        for name, rates in zip(ways, zip(*rounds, strict=True), strict=True):
            found[name].append(median(rates))
    print("| Thousands of steps a second |", " | ".join(game.stem for game in given.games), "|")
    print("|---|" + "--:|" * len(given.games))
    for name, rates in found.items():
        print(f"| {name} |", " | ".join(f"{each / 1000:,.0f}" for each in rates), "|")


if __name__ == "__main__":
    main()
