"""`puzzle`: the designer's tools."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from overheard_cli.common import AsJson, Jobs, Mistake, Scheduler, Seed, progress
from overheard_cli.plain import show

if TYPE_CHECKING:
    from overheard_minigames.scoring import Scoring

puzzle = typer.Typer(help="Solve, measure and make minigame puzzles.", no_args_is_help=True)

Files = Annotated[
    list[str],
    typer.Argument(
        metavar="FILE...", help="Puzzle files, folders, or shipped names such as tetris/easy-01."
    ),
]
_SCORING = "flat, linear, quadratic, power, exponential, or points such as 40,100,300,1200."


def _number(least: float, most: float, help: str) -> Any:
    """An option with a range. Typer's own range lets NaN through."""

    def check(value: float | None) -> float | None:
        if value is not None and not least <= value <= most:
            raise typer.BadParameter(f"must be from {least:,} to {most:,}, not {value:g}.")
        return value

    return typer.Option(callback=check, help=help)


def _scoring(text: str) -> "Scoring":
    points = text.strip("[] ").replace(",", " ").split()
    if points and all(word.isdecimal() and len(word) < 20 for word in points):
        return [int(word) for word in points]
    return text


def _print_json(results: list[dict[str, Any]], **more: Any) -> None:
    print(json.dumps((results[0] if len(results) == 1 else {"puzzles": results}) | more))


@puzzle.command()
def solve(
    files: Files,
    best_found: Annotated[
        bool, typer.Option("--best-found", help="If it is too large to search, give a good line.")
    ] = False,
    seed: Annotated[int, typer.Option(help="Every seed gives the same solution.")] = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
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
        _print_json(
            [{"file": at, "game": puzzles[at].game, **asdict(best)} for at, best in solved.items()]
        )
        return
    for number, (label, best) in enumerate(solved.items()):
        show(*[""] * bool(number), *wording.solution(label, puzzles[label], best))


@puzzle.command()
def analyze(
    files: Files,
    strategy_error: Annotated[
        float,
        _number(0, 10**12, "Noise on a move's value: points, or Lee's units in Tetris at a depth."),
    ] = 0,
    dexterity_error: Annotated[
        float | None, _number(0, 100, "Columns in Tetris; radians in Bobble (people: 0.0274).")
    ] = None,
    seconds: Annotated[
        float | None, _number(0.01, 3600, "Tetris's time a piece, which sets the dexterity error.")
    ] = None,
    awareness: Annotated[
        float, _number(0, 100, "0 ignores the dexterity error, 1 allows for it, more is cautious.")
    ] = 1,
    depth: Annotated[str, typer.Option(metavar="N|full", help="Moves looked ahead.")] = "full",
    plays: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to simulate.")] = 1000,
    log: Annotated[bool, typer.Option("--log", help="Normalize the scores' logarithms.")] = False,
    out: Annotated[Path | None, typer.Option(help="Write an HTML page of sweeps here.")] = None,
    populations: Annotated[
        Path | None, typer.Option(help="A TOML file of the page's populations.")
    ] = None,
    scoring: Annotated[
        list[str] | None, typer.Option(help=f"A further system for the page to compare: {_SCORING}")
    ] = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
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
        from overheard_lab.games.puzzles.sweeps import study
        from overheard_lab.output.html_page import write_page

        def sweep() -> str:
            systems = {text: _scoring(text) for text in scoring or ()}
            with progress("Sweeping") as done:
                swept = study(found, crowds, systems, seed, workers, done)
            found[0] = swept.subject
            page.update(out=str(out), **swept.as_json())
            return render(swept, found, crowds, seed)

        write_page(out, f"the puzzle {found[0].puzzle.name or found[0].label}", sweep)
    if as_json:
        _print_json([one.as_json() for one in found], seed=seed, **page)
        return
    show(*(wording.table(found) if found[1:] else wording.report(found[0])))
    if out:
        show(f"The page is in {out}.")
    elif found[0].flawless:
        show("This player makes no errors. Try --strategy-error, --dexterity-error or --depth 1.")


@puzzle.command()
def generate(
    game: Annotated[str, typer.Option(help="tetris or bobble.")] = "tetris",
    strategy: Annotated[
        float | None, _number(0, 1, "The share of the top score to be lost to poor planning.")
    ] = None,
    dexterity: Annotated[
        float | None, _number(0, 1, "The share of the top score to be lost to poor aim.")
    ] = None,
    count: Annotated[int, typer.Option(min=1, max=200, help="How many puzzles.")] = 1,
    out: Annotated[
        Path, typer.Option(help="The folder to add them to, or a new .toml file.")
    ] = Path("puzzles"),
    pieces: Annotated[int, typer.Option(min=2, max=8, help="The queue's length.")] = 4,
    width: Annotated[int, typer.Option(min=4, max=16)] = 8,
    height: Annotated[int, typer.Option(min=6, max=24)] = 10,
    scoring: Annotated[str | None, typer.Option(help=f"One of {_SCORING}")] = None,
    tolerance: Annotated[float, _number(0.01, 1, "How near each difficulty must be.")] = 0.05,
    tries: Annotated[
        int, typer.Option(min=1, max=10_000, help="The most puzzles that one search may try.")
    ] = 200,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Find puzzles of a wanted strategy difficulty and dexterity difficulty."""
    from overheard_lab.games.puzzles import files, search
    from overheard_lab.workers import Workers
    from overheard_minigames.generating import Mould

    mould = Mould(game.strip().lower(), width, height, pieces, scoring and _scoring(scoring))
    files.prepare(out, count)
    wanted = search.Wanted(mould, strategy, dexterity, tolerance, tries)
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
