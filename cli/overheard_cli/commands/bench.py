"""`overheard bench`: score an agent on five tasks."""

import sys
from contextlib import redirect_stdout
from itertools import product
from pathlib import Path
from typing import Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.errors import Mistake
from overheard_cli.printing import harmless, show_result
from overheard_cli.progress import logged_progress
from overheard_cli.seeds import read_seeds

Cap = Annotated[int | None, typer.Option(min=1, help="Stop before a model passes so many.")]


def bench(
    agent: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            help="random, expert, FILE.py, module:Class, a model's address, or a run to replay.",
        ),
    ],
    model: Annotated[str | None, typer.Option(help="Which model, at that address.")] = None,
    tasks: Annotated[str | None, typer.Option(help="Only these, such as case,quest.")] = None,
    seeds: Annotated[str | None, typer.Option(help="Only these of 1-20.")] = None,
    data: Annotated[
        Path | None, typer.Option(help="The run's folder; one in overheard-bench by default.")
    ] = None,
    max_calls: Cap = None,
    max_tokens: Cap = None,
    as_json: opt.AsJson = False,
) -> None:
    """Score an agent's skill, its lying and its credulity. A run that was stopped goes on."""
    from overheard_bots.models import ModelUnavailable
    from overheard_cli.bench_entrants import entrant_named, folder_for
    from overheard_lab.bench import runs, summary

    episodes = _episodes(tasks, seeds)
    caps = {name: it for name, it in (("max_calls", max_calls), ("max_tokens", max_tokens)) if it}
    # An agent's own printing must not get into the JSON.
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        entrant = entrant_named(agent.strip(), model, **caps)
        folder = data or folder_for(entrant)
        try:
            with logged_progress("Playing episodes", folder) as progress:
                results = runs.run(entrant, episodes, folder, progress)
        except ModelUnavailable as error:
            again = f"The episodes so far are kept in {folder}, and the same command goes on."
            raise Mistake(harmless(f"The model cannot go on: {error}. {again}")) from None
    scores = summary.summary(entrant.name, results, folder)
    summary.write_index(scores)
    show_result(as_json, scores, summary.printout(scores))


def _episodes(tasks: str | None, seeds: str | None) -> list[tuple[str, int]]:
    """Seed by seed, so that a run which is stopped has some of every task."""
    from overheard_lab.bench import SEEDS
    from overheard_lab.bench.playing import TASKS

    names = tasks.lower().replace(",", " ").split() if tasks else TASKS
    numbers = read_seeds(seeds) if seeds else SEEDS
    if not names or {*names} - {*TASKS}:
        raise Mistake(f"--tasks: the tasks are {', '.join(TASKS)}.")
    if {*numbers} - {*SEEDS}:
        raise Mistake(f"--seeds: the benchmark's are {SEEDS[0]} to {SEEDS[-1]}.")
    return [
        (task, seed) for seed, task in product(SEEDS, TASKS) if seed in numbers and task in names
    ]
