"""Agent steps a second of the PettingZoo environments and of Neural MMO, in turns on one core.

python -m benchmarks.environments [--nmmo PYTHON] [--rounds 3] [--seconds 3]

PYTHON is the interpreter of an environment that has `nmmo`, which needs Python 3.10.
Each agent picks a legal action at random, and only the CPU time in `step` counts.
"""

import argparse
import os
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from overheard_bots.minigame_moves import warm_up
from overheard_lab.env import CaseEnv, TownEnv, case_env, parallel_env

NMMO = "Neural MMO, 128 agents"


def ours(env: TownEnv | CaseEnv, seconds: float) -> float:
    """Of whole episodes, since a town's steps grow dearer as its agents learn more."""
    rng, cpu, steps = Random(1), 0.0, 0
    while cpu < seconds:
        seen, _ = env.reset(seed=rng.randrange(20))
        while env.agents:
            actions = {it: rng.choice(seen[it]["action_mask"].nonzero()[0]) for it in env.agents}
            began = time.process_time()
            seen, *_ = env.step(actions)
            cpu, steps = cpu + time.process_time() - began, steps + len(actions)
    return steps / cpu


def neural_mmo(python: str, seconds: float) -> float:
    line = [python, Path(__file__).parent.resolve() / "peers/nmmo_steps.py", str(seconds)]
    # It writes its maps where it runs.
    with TemporaryDirectory() as folder:
        return float(subprocess.check_output(line, cwd=folder).split()[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nmmo")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=3)
    given = parser.parse_args()
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    for game in ("vgdl", "tetris", "race"):
        warm_up(game)
    envs = {f"Bentham, {n} learners": parallel_env(agents=n, cast=False) for n in (4, 32, 128)}
    envs["Bentham, 4 learners and the cast"] = parallel_env(max_cycles=120)
    envs["A whodunit, 4 detectives"] = case_env(agents=4)
    runs: dict[str, Callable[[float], float]] = {
        name: partial(ours, env) for name, env in envs.items()
    }
    if given.nmmo:
        runs[NMMO] = partial(neural_mmo, given.nmmo)
    rounds = [{name: run(given.seconds) for name, run in runs.items()} for _ in range(given.rounds)]
    for name in runs:
        ratio = median(it[name] / it[NMMO] for it in rounds) if given.nmmo else float("nan")
        print(f"| {name} | {median(it[name] for it in rounds):,.0f} | {ratio:.2f} |")


if __name__ == "__main__":
    main()
