"""`overheard puzzle analyze`: simulate an imperfect player."""

from pathlib import Path
from typing import Annotated, Any

import typer

from overheard_cli import options as opt
from overheard_cli.commands.puzzle.arguments import SCORING_HELP, Files, number_option, read_scoring
from overheard_cli.commands.puzzle.solve import print_results
from overheard_cli.errors import Mistake
from overheard_cli.printing import show
from overheard_cli.progress import progress


def analyze(
    files: Files,
    strategy_error: Annotated[
        float,
        number_option(
            0, 10**12, "Noise on a move's value: points, or Lee's units in Tetris at a depth."
        ),
    ] = 0,
    dexterity_error: Annotated[
        float | None,
        number_option(0, 100, "Columns in Tetris; radians in Bobble (people: 0.0274)."),
    ] = None,
    seconds: Annotated[
        float | None,
        number_option(0.01, 3600, "Tetris's time a piece, which sets the dexterity error."),
    ] = None,
    awareness: Annotated[
        float,
        number_option(0, 100, "0 ignores the dexterity error, 1 allows for it, more is cautious."),
    ] = 1,
    depth: Annotated[str, typer.Option(metavar="N|full", help="Moves looked ahead.")] = "full",
    plays: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to simulate.")] = 1000,
    log: Annotated[bool, typer.Option("--log", help="Normalize the scores' logarithms.")] = False,
    out: Annotated[Path | None, typer.Option(help="Write an HTML page of sweeps here.")] = None,
    populations: Annotated[
        Path | None, typer.Option(help="A TOML file of the page's populations.")
    ] = None,
    scoring: Annotated[
        list[str] | None,
        typer.Option(help=f"A further system for the page to compare: {SCORING_HELP}"),
    ] = None,
    seed: opt.Seed = 0,
    jobs: opt.Jobs = None,
    scheduler: opt.Scheduler = None,
    as_json: opt.AsJson = False,
) -> None:
    """Measure how a player who makes errors scores on a puzzle."""
    from overheard_lab.games.puzzles import analysis, wording
    from overheard_lab.games.puzzles.files import find_puzzles
    from overheard_lab.workers import Workers
    from overheard_minigames.players import Player, tetris_error
    from overheard_minigames.populations import POPULATIONS, load_populations, read_depth

    puzzles, workers = find_puzzles(files), Workers(jobs, scheduler)
    if seconds is not None:
        if dexterity_error is not None:
            raise Mistake("--seconds sets the dexterity error, so give only one of the two.")
        if any(one.game != "tetris" for one in puzzles.values()):
            raise Mistake("--seconds is for Tetris. For another game, give --dexterity-error.")
        dexterity_error = tetris_error(seconds)
    if (populations or scoring) and not out:
        raise Mistake("--populations and --scoring are for the page, so add --out page.html.")
    if len(scoring or ()) > 6:
        raise Mistake("The page can compare at most 6 further scoring systems.")
    player = Player(strategy_error, dexterity_error or 0.0, awareness, read_depth(depth))
    crowds = load_populations(populations) if populations else POPULATIONS
    with progress("Playing") as done:
        found = analysis.analyze(puzzles, player, plays, seed, workers, log, done)
    page: dict[str, Any] = {}
    if out:
        from overheard_lab.games.puzzles.page import render
        from overheard_lab.games.puzzles.sweeps import run_sweeps
        from overheard_lab.output.html_page import write_page

        def sweep() -> str:
            systems = {text: read_scoring(text) for text in scoring or ()}
            with progress("Sweeping") as done:
                swept = run_sweeps(found, crowds, systems, seed, workers, done)
            found[0] = swept.subject
            page.update(out=str(out), **swept.as_json())
            return render(swept, found, crowds, seed)

        write_page(out, f"the puzzle {found[0].puzzle.name or found[0].label}", sweep)
    if as_json:
        print_results([one.as_json() for one in found], seed=seed, **page)
        return
    show(*(wording.table(found) if len(found) > 1 else wording.report(found[0])))
    if out:
        show(f"The page is in {out}.")
    elif found[0].flawless:
        show("This player makes no errors. Try --strategy-error, --dexterity-error or --depth 1.")
