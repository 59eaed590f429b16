"""`overheard simulate`: run a scenario's cast in virtual time."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from overheard_cli import options as opt
from overheard_cli.errors import Mistake
from overheard_cli.loading import load_town, using_generator
from overheard_cli.printing import show, show_result, text_width
from overheard_cli.progress import logged_progress, simulating
from overheard_cli.seeds import read_seeds
from overheard_lab.output.prose import wrapped
from overheard_lab.output.text_tables import aligned

if TYPE_CHECKING:
    from overheard_lab.workers import Workers
    from overheard_scenarios import Scenario

MOST_MINUTES = 7 * 24 * 60
_COLUMNS = {
    "seed": "Seed",
    "actions": "Actions",
    "facts": "Facts",
    "quests_assigned": "Quests",
    "quests_completed": "Completed",
    "completed_from_hearsay": "From hearsay",
    "stages_opened": "Stages",
    "choices_made": "Choices",
    "lies": "Lies",
    "wrongful_arrests": "Wrongful arrests",
    "bot_crashes": "Crashes",
}
_OF_STAGES = {
    "stages_opened": "Stages opened",
    "stages_met": "  and then met",
    "stages_turned": "  and then turned by a twist",
    "quests_with_three_stages": "Quests with 3+ stages opened",
    "choices_opened": "Choices opened",
    "choices_made": "  and then made",
    "quests_walked_away": "Completed by walking away",
}
# For the figures whose keys do not explain themselves.
_LABELS = {
    "accepted_in_good_time": "Accepted 10+ min before the end",
    "of_those_completed": "  and then completed",
    "longest_stillness_seconds": "Longest a bot idled, seconds",
    **_OF_STAGES,
}
_LABEL_WIDTH, _MOST_KINDS = 33, 8


def simulate(
    scenario: opt.ScenarioName = None,
    minutes: Annotated[float, typer.Option(help="How long to play, up to a week.")] = 10,
    seed: Annotated[
        int | None, typer.Option(help="The same seed plays the same game; 0 by default.")
    ] = None,
    data: Annotated[Path | None, typer.Option(help="A new folder to keep the world in.")] = None,
    generator: opt.Generator = None,
    language: opt.Language = None,
    as_json: opt.AsJson = False,
    seeds: Annotated[
        str | None,
        typer.Option(help="Play each of these, such as 1-20 or 3,7, into --data's seed-N."),
    ] = None,
    jobs: opt.Jobs = None,
    scheduler: opt.Scheduler = None,
) -> None:
    """Let the cast play by itself, in virtual time."""
    from overheard_lab.simulation import run
    from overheard_lab.workers import Workers

    if not 0 < minutes <= MOST_MINUTES:
        raise Mistake(f"--minutes must be above 0 and at most {MOST_MINUTES}.")
    if seeds is not None and seed is not None:
        raise Mistake("Give --seed or --seeds, not both.")
    if seeds is None and (jobs or scheduler is not None):
        raise Mistake(
            "One game takes one process. --jobs and --scheduler need --seeds, as in 1-20."
        )
    town = using_generator(load_town(scenario, language), generator)
    if seeds is not None:
        _simulate_seeds(town, minutes, read_seeds(seeds), data, Workers(jobs, scheduler), as_json)
        return
    with simulating("Playing", minutes, data) as (folder, bar):
        result = run.simulate(town, minutes, seed or 0, folder, bar)
    show_result(as_json, result, summary_lines(result))
    if result["bot_crashes"]:
        raise Mistake("Bots crashed during the run, as logged above, so do not trust its figures.")


def summary_lines(result: dict[str, Any]) -> Iterator[str]:
    for name, value in result.items():
        if name in _OF_STAGES and not result["stages_opened"]:
            continue
        label = _LABELS.get(name, name.replace("_", " ").capitalize())
        if isinstance(value, dict):
            counts = Counter(value).most_common() if name.endswith("_by_kind") else value.items()
            value = [f"{key} {count}" for key, count in counts]
            if name.endswith("_by_kind") and value[_MOST_KINDS:]:
                value[_MOST_KINDS:] = [f"and {len(value) - _MOST_KINDS} more"]
        parts = value if isinstance(value, list) else [value]
        # A no-break space keeps each part on one line.
        text = ", ".join(str(part).replace(" ", "\xa0") for part in parts) or "none"
        for line in wrapped(text, max(text_width(), 2 * _LABEL_WIDTH), label.ljust(_LABEL_WIDTH)):
            yield line.replace("\xa0", " ")


def _simulate_seeds(
    town: "Scenario",
    minutes: float,
    seeds: list[int],
    data: Path | None,
    workers: "Workers",
    as_json: bool,
) -> None:
    from overheard_lab.simulation.seeds import simulate_seeds, summarize_runs

    try:
        with logged_progress("Playing", data) as bar:
            runs = simulate_seeds(town, minutes, seeds, data, workers, bar)
    except KeyboardInterrupt:
        kept = f" The same command goes on from the runs in {data}." if data else ""
        print(f"Stopped.{kept}", file=sys.stderr)
        raise typer.Exit(130) from None
    figures = summarize_runs(runs)
    if as_json:
        head = {"scenario": town.name, "minutes": minutes}
        print(json.dumps(head | {"runs": runs, "summary": figures}))
    else:
        show(f"{town.name}, {minutes:g} min a run.", "", *_table(runs, figures))
        if data:
            show("", f"Each run is kept, as in {data / f'seed-{seeds[0]}'}.")
    if crashed := [str(run["seed"]) for run in runs if run["bot_crashes"]]:
        raise Mistake(f"Bots crashed, so do not trust these seeds' figures: {', '.join(crashed)}.")


def _table(runs: list[dict[str, Any]], figures: dict[str, dict[str, Any]]) -> list[str]:
    has_stages = figures["stages_opened"]["max"]
    counts = [it for it in _COLUMNS if it in figures and (has_stages or it not in _OF_STAGES)]
    rows = [[_COLUMNS[name] for name in ("seed", *counts)]]
    rows += [[str(run["seed"]), *(f"{run[name]:,}" for name in counts)] for run in runs]
    several = len(runs) > 1
    if several:
        for label, key in (("Mean", "mean"), ("SD", "sd")):
            rows.append([label, *(f"{figures[name][key]:,.1f}" for name in counts)])
    lines = list(aligned(rows, ">" * len(rows[0])))
    return [*lines[:-2], "", *lines[-2:]] if several else lines
