"""`overheard puzzle solve`: find a puzzle's best moves."""

import json
from dataclasses import asdict
from typing import Annotated, Any

import typer

from overheard_cli import options as opt
from overheard_cli.commands.puzzle.arguments import Files
from overheard_cli.printing import show
from overheard_cli.progress import progress


def solve(
    files: Files,
    best_found: Annotated[
        bool,
        typer.Option(
            "--best-found", help="If it is too large to search, give the best moves found."
        ),
    ] = False,
    seed: Annotated[int, typer.Option(help="Every seed gives the same solution.")] = 0,
    jobs: opt.Jobs = None,
    scheduler: opt.Scheduler = None,
    as_json: opt.AsJson = False,
) -> None:
    """Find a puzzle's highest score, and the moves that earn it."""
    from overheard_lab.games.puzzles import analysis, wording
    from overheard_lab.games.puzzles.files import find_puzzles
    from overheard_lab.workers import Workers

    puzzles = find_puzzles(files)
    with progress("Solving") as done:
        lines = analysis.solve(puzzles, best_found, Workers(jobs, scheduler), done)
    solved = dict(zip(puzzles, lines, strict=True))
    if as_json:
        print_results(
            [{"file": at, "game": puzzles[at].game, **asdict(best)} for at, best in solved.items()]
        )
        return
    for number, (label, best) in enumerate(solved.items()):
        if number:
            show("")
        show(*wording.solution(label, puzzles[label], best))


def print_results(results: list[dict[str, Any]], **more: Any) -> None:
    print(json.dumps((results[0] if len(results) == 1 else {"puzzles": results}) | more))
