"""Looks for crashes: simulates Bentham and rehearses the shipped study under many seeds.

python benchmarks/sweep.py [--seeds 100] [--first 1] [--minutes 3] [--jobs N] [--only KIND]

A seed also picks the settings. Games are short and mishaps common, since most crashes come as
somebody leaves or a game ends. Each failure is printed with the commands that repeat it.
"""

import argparse
import io
import re
import shlex
import sys
import tempfile
import time
import traceback
from contextlib import chdir, redirect_stdout
from pathlib import Path
from random import Random

from overheard_cli.main import app
from overheard_lab.workers import Workers

MISHAPS = ("decline", "leave", "drop-out", "withdraw", "abandon", "careless")


def simulation(seed: int, minutes: float) -> list[str]:
    generator = ("story", "thesis", "random")[seed % 3]
    length = round(minutes * Random(seed).uniform(1, 3), 2)
    return [
        f"simulate --seed {seed} --minutes {length} --generator {generator} --data run",
        "audit run",
        "export run --out tables",
    ]


def rehearsal(seed: int, minutes: float) -> list[str]:
    random = Random(seed)
    people = f"--participants {random.randint(5, 12)} --arrivals {random.choice([0.5, 2, 30])}"
    mishaps = " ".join(f"--{name} {random.choice([0, 0.1, 0.3])}" for name in MISHAPS)
    return [
        f"study rehearse study --seed {seed} {people} {mishaps} --data run",
        "export run --out tables",
        "report run",
    ]


KINDS = {"simulation": simulation, "rehearsal": rehearsal}


def overheard(line: str) -> None:
    with redirect_stdout(io.StringIO()) as printed:
        status = app(shlex.split(line), standalone_mode=False)
    if status:
        raise RuntimeError(f"It ended with status {status}:\n{printed.getvalue()}")


def write_study(minutes: float) -> str:
    """The shipped one with shorter games. It returns what it changed."""
    overheard("study new study")
    file = Path("study/study.toml")
    text, settings = file.read_text("utf-8"), {"play": minutes, "drop_out": minutes / 4}
    for name, value in settings.items():
        text = re.sub(rf"(?m)^{name}_minutes = \S+", f"{name}_minutes = {value}", text)
    file.write_text(text, "utf-8")
    return ", ".join(f"{name}_minutes = {value}" for name, value in settings.items())


def attempt(job: tuple[str, int, float]) -> tuple[str | None, float]:
    """What went wrong, if anything, and the seconds of CPU that it took."""
    (kind, seed, minutes), began, steps = job, time.process_time(), []
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        try:
            if kind == "rehearsal":
                steps.append(f"study new study  # and set {write_study(minutes)}")
            for line in KINDS[kind](seed, minutes):
                steps.append(line)
                overheard(line)
        except Exception:
            commands = "".join(f"  overheard {line}\n" for line in steps)
            failure = f"The {kind} of seed {seed} failed:\n{commands}{traceback.format_exc()}"
            return failure, time.process_time() - began
    return None, time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100, help="How many of each kind.")
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--minutes", type=float, default=3, help="Of play in a study's world.")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--only", choices=list(KINDS))
    given, failed = parser.parse_args(), False
    for kind in [given.only] if given.only else KINDS:
        jobs = [(kind, given.first + n, given.minutes) for n in range(given.seeds)]
        failures, seconds = [], 0.0
        for index, (failure, took) in Workers(given.jobs).run(attempt, jobs):
            seconds += took
            if failure:
                failures.append(jobs[index][1])
                print(failure, flush=True)
        outcome = f"seeds {sorted(failures)} failed" if failures else "none failed"
        print(f"{kind}: {len(jobs)} seeds, {outcome}, {seconds / len(jobs):.1f} s of CPU each")
        failed |= bool(failures)
    sys.exit(failed)


if __name__ == "__main__":
    main()
