"""Bentham's quests under each generator, over many seeds, against the story generator's targets.

python benchmarks/generators.py [--seeds 10] [--minutes 60] [--generators arcs story thesis random]
"""

import argparse
import json
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from operator import call
from pathlib import Path
from typing import Any

from overheard_bots.quests import GENERATORS
from overheard_lab.audit import audit
from overheard_lab.simulation.run import simulate
from overheard_lab.workers import Workers
from overheard_scenarios import load_scenario
from overheard_scenarios.variation import with_generator, with_lies

Run = dict[str, Any]


def play(generator: str, seed: int, minutes: float) -> Run:
    # The shipped study plays Bentham without lies.
    town = with_generator(with_lies(load_scenario("bentham"), False), generator)
    with tempfile.TemporaryDirectory() as name:
        folder, began = Path(name), time.process_time()
        run = simulate(town, minutes, seed, folder)
        run.update(generator=generator, cpu_seconds=time.process_time() - began)
        run["audit_failures"] = len(audit(folder).failures)
    print(json.dumps(run), file=sys.stderr, flush=True)
    return run


def mean_and_range(values: list[float], form: str = ".0f") -> str:
    return f"{sum(values) / len(values):{form}} ({min(values):{form}} to {max(values):{form}})"


def figures(runs: list[Run]) -> dict[str, str]:
    kinds: Counter[str] = sum((Counter(run["completed_by_kind"]) for run in runs), Counter())
    generic = [
        sum(run["assigned_by_kind"].get(kind, 0) for kind in ("discover", "patrol"))
        / run["quests_assigned"]
        for run in runs
    ]
    return {
        "Quests completed": mean_and_range([run["quests_completed"] for run in runs]),
        "Completed, of those accepted 10 minutes or more before the end": mean_and_range(
            [run["of_those_completed"] / run["accepted_in_good_time"] for run in runs], ".0%"
        ),
        "Stages opened": mean_and_range([run["stages_opened"] for run in runs]),
        "Choices made": mean_and_range([run["choices_made"] for run in runs]),
        "`discover` or `patrol`, of those offered": mean_and_range(generic, ".0%"),
        "`challenge`, of those offered": mean_and_range(
            [run["assigned_by_kind"].get("challenge", 0) / run["quests_assigned"] for run in runs],
            ".0%",
        ),
        "Completed quests that cite hearsay": mean_and_range(
            [run["completed_from_hearsay"] / run["quests_completed"] for run in runs], ".0%"
        ),
        "Kinds completed in a run": mean_and_range([len(run["completed_by_kind"]) for run in runs]),
        "Kinds completed in all runs": str(len(kinds)),
        "Gold offered for a quest": mean_and_range(
            [run["gold_offered"] / run["quests_assigned"] for run in runs], ".1f"
        ),
        **{
            f"Games of `{game}`": mean_and_range([run["games_played"][game] for run in runs])
            for game in runs[0]["games_played"]
        },
        "Longest that a bot did nothing, seconds": mean_and_range(
            [run["longest_stillness_seconds"] for run in runs]
        ),
        "Audit failures": str(sum(run["audit_failures"] for run in runs)),
        "Bots' exceptions": str(sum(run["bot_crashes"] for run in runs)),
        "CPU seconds for a run": mean_and_range([run["cpu_seconds"] for run in runs]),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--generators", nargs="+", default=list(GENERATORS))
    parser.add_argument("--processes", type=int)
    parser.add_argument("--scheduler")
    given = parser.parse_args()
    names, seeds = given.generators, range(given.seeds)
    jobs = [partial(play, name, seed, given.minutes) for name in names for seed in seeds]
    runs = Workers(given.processes, given.scheduler, fresh=True).map(call, jobs)
    columns = {name: figures([run for run in runs if run["generator"] == name]) for name in names}
    print(f"| Mean (least to most) | {' | '.join(f'`{name}`' for name in columns)} |")
    print(f"|---|{'---|' * len(columns)}")
    for row in next(iter(columns.values())):
        print(f"| {row} | {' | '.join(column[row] for column in columns.values())} |")


if __name__ == "__main__":
    main()
