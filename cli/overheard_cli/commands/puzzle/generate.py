"""`overheard puzzle generate`: search for puzzles of a given difficulty."""

import json
from pathlib import Path
from typing import Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.commands.puzzle.arguments import SCORING_HELP, number_option, read_scoring
from overheard_cli.printing import show
from overheard_cli.progress import progress


def generate(
    game: Annotated[str, typer.Option(help="tetris or bobble.")] = "tetris",
    strategy: Annotated[
        float | None, number_option(0, 1, "The share of the top score to be lost to poor planning.")
    ] = None,
    dexterity: Annotated[
        float | None, number_option(0, 1, "The share of the top score to be lost to poor aim.")
    ] = None,
    count: Annotated[int, typer.Option(min=1, max=200, help="How many puzzles.")] = 1,
    out: Annotated[
        Path, typer.Option(help="The folder to add them to, or a new .toml file.")
    ] = Path("puzzles"),
    pieces: Annotated[int, typer.Option(min=2, max=8, help="The queue's length.")] = 4,
    width: Annotated[int, typer.Option(min=4, max=16, help="The board's width.")] = 8,
    height: Annotated[int, typer.Option(min=6, max=24, help="The board's height.")] = 10,
    scoring: Annotated[str | None, typer.Option(help=f"One of {SCORING_HELP}")] = None,
    tolerance: Annotated[float, number_option(0.01, 1, "How near each difficulty must be.")] = 0.05,
    tries: Annotated[
        int, typer.Option(min=1, max=10_000, help="The most puzzles that one search may try.")
    ] = 200,
    seed: opt.Seed = 0,
    jobs: opt.Jobs = None,
    scheduler: opt.Scheduler = None,
    as_json: opt.AsJson = False,
) -> None:
    """Find puzzles of a wanted strategy difficulty and dexterity difficulty."""
    from overheard_lab.games.puzzles import files, search
    from overheard_lab.workers import Workers
    from overheard_minigames.generating import PuzzleShape

    shape = PuzzleShape(
        game.strip().lower(), width, height, pieces, scoring and read_scoring(scoring)
    )
    files.prepare(out, count)
    wanted = search.Wanted(shape, strategy, dexterity, tolerance, tries)
    with progress("Searching") as done:
        found = search.generate(wanted, count, seed, Workers(jobs, scheduler), done)
    made = []
    for one in found:
        words = "Strategy difficulty {:.2f}, dexterity difficulty {:.2f}.".format(*one.difficulty)
        path = files.save_puzzle(one.puzzle, out, words)
        levels = {f"{kind}_difficulty": value for kind, value in one.difficulty._asdict().items()}
        made.append({"file": str(path), "par": one.puzzle.par, **levels, "reached": one.reached})
        if not as_json:
            show(f"{path}: par {one.puzzle.par:,}. {words}{'' if one.reached else ' Off target.'}")
    missed = count - sum(one.reached for one in found)
    if as_json:
        target = {"strategy": strategy, "dexterity": dexterity, "tolerance": tolerance}
        print(json.dumps({"puzzles": made, "wanted": target, "reached": not missed, "seed": seed}))
    elif missed:
        show(
            f"The search could not come within {tolerance:g} of the target for {missed} of "
            f"{count}, and kept the nearest. Try more --tries, or other --pieces or --scoring."
        )
