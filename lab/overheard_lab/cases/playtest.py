"""Measures a house's cases over many seeds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean, median
from time import process_time
from typing import Any

from overheard_bots.cases.detectives import DETECTIVES
from overheard_client.protocol.cases import Difficulty
from overheard_lab.cases import shortcuts
from overheard_lab.cases.generate import generate
from overheard_lab.cases.solving import outcome, solve
from overheard_lab.progress import Progress, no_progress
from overheard_lab.simulation.virtual_time import run_virtually
from overheard_lab.workers import Workers
from overheard_scenarios import Scenario


def playtest(
    house: Scenario,
    difficulty: Difficulty,
    seeds: Sequence[int],
    workers: Workers,
    progress: Progress = no_progress,
) -> dict[str, Any]:
    assert house.case
    runs = workers.map(partial(_run, house, difficulty), seeds, progress)
    cases = [run["outcomes"]["careful"] for run in runs]
    [(commonest, times)] = Counter(it["culprit"] for it in cases).most_common(1)
    guesses = {name: fmean(run["hits"][name] for run in runs) for name in runs[0]["hits"]}
    return {
        "cases": len(runs),
        "median_seconds": round(median(run["seconds"] for run in runs), 2),
        "most_seconds": round(max(run["seconds"] for run in runs), 2),
        "crimes": dict(sorted(Counter(it["crime"] for it in cases).items())),
        "shortest_proofs": dict(sorted(Counter(it["shortest_proof"] for it in cases).items())),
        "majority_misleads": fmean(it["majority_misleads"] for it in cases),
        "commonest_culprit": commonest,
        "times_an_even_share": round(times * len(house.case.guests) / len(runs), 2),
        "chance": fmean(1 / len(it["suspects"]) for it in cases),
        "detectives": {name: _record([it["outcomes"][name] for it in runs]) for name in DETECTIVES},
        "shortcuts": dict(sorted(guesses.items(), key=lambda it: -it[1])),
    }


def _run(house: Scenario, difficulty: Difficulty, seed: int) -> dict[str, Any]:
    assert house.case
    began = process_time()
    case = generate(house, seed, difficulty)
    return {
        "seconds": process_time() - began,
        "outcomes": {it: outcome(run_virtually(solve(house, case, it))) for it in DETECTIVES},
        "hits": shortcuts.hits(case, house.case),
    }


def _record(outcomes: list[dict[str, Any]]) -> dict[str, float]:
    return {
        "solved": fmean(it["solved"] for it in outcomes),
        "proved": fmean(it["proved"] for it in outcomes),
        "median_questions": median(it["questions"] for it in outcomes),
        "most_questions": max(it["questions"] for it in outcomes),
    }


def printout(difficulty: str, result: dict[str, Any]) -> Iterator[str]:
    proofs = ", ".join(f"{length} clues in {n}" for length, n in result["shortest_proofs"].items())
    yield f"{difficulty.capitalize()}: {result['cases']} cases"
    yield "  Made in a median of {median_seconds} s, and at most {most_seconds} s".format(**result)
    yield f"  Shortest proof: {proofs}"
    yield "  The majority misleads in {majority_misleads:.0%}".format(**result)
    share = "at {times_an_even_share} times an even share".format(**result)
    yield f"  Commonest culprit: {result['commonest_culprit']}, {share}"
    for name, it in result["detectives"].items():
        record = "solves {solved:.1%} and proves {proved:.1%}".format(**it)
        yield f"  {name} {record}, with a median of {it['median_questions']:g} questions"
    best = "; ".join(f"{name}: {share:.1%}" for name, share in [*result["shortcuts"].items()][:5])
    yield f"  Best guesses, where chance is {result['chance']:.1%}: {best}"
