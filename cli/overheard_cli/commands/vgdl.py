"""`overheard vgdl`: check VGDL games, and have general agents play them."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from overheard_cli import options as opt
from overheard_cli.errors import Mistake
from overheard_cli.printing import show
from overheard_cli.progress import logged_progress, progress

Game = Annotated[str, typer.Argument(help="A game's file, or a shipped game's name.")]
Calls = Annotated[int | None, typer.Option(help="Forward-model calls a decision; 500 by default.")]
Milliseconds = Annotated[
    float | None, typer.Option(help="Time for a decision, in place of --calls. Results then vary.")
]
Cap = Annotated[int, typer.Option(min=1, help="A game undecided at this tick is lost.")]
Runs = Annotated[int, typer.Option(min=1, max=1000, help="Runs of each controller and heuristic.")]
Out = Annotated[Path | None, typer.Option(help="Write an HTML page here.")]
Report = dict[str, Any]


def tournament(
    games: Annotated[
        Path | None, typer.Option(help="A folder of games, or one; the shipped ones by default.")
    ] = None,
    level: Annotated[int, typer.Option(min=0, help="Which level of each game.")] = 0,
    runs: Runs = 3,
    calls: Calls = None,
    milliseconds: Milliseconds = None,
    controllers: Annotated[
        list[str] | None, typer.Option(help="Such as RS,OLETS,mine.py:Mine; all five by default.")
    ] = None,
    heuristics: Annotated[
        list[str] | None, typer.Option(help="Such as WMH,WMH+0.5*EMH; all four by default.")
    ] = None,
    cap: Cap = 1500,
    reference: Annotated[
        Path | None, typer.Option(help="JSON of navigable cells, true effects and other results.")
    ] = None,
    journal: Annotated[
        Path, typer.Option(help="Finished runs are kept here, and not played again.")
    ] = Path("overheard-tournament.jsonl"),
    out: Out = None,
    seed: opt.Seed = 0,
    jobs: opt.Jobs = None,
    scheduler: opt.Scheduler = None,
    as_json: opt.AsJson = False,
) -> None:
    """Rank the controllers under each heuristic. Run it again to resume after an interruption."""
    from overheard_client.text.plurals import counted
    from overheard_lab.games.vgdl import wording
    from overheard_lab.games.vgdl.plays import Budget, read_games
    from overheard_lab.games.vgdl.ranking import GOALS
    from overheard_lab.games.vgdl.reference import Reference, read_reference
    from overheard_lab.games.vgdl.tournament import Tournament, play_tournament, results
    from overheard_lab.workers import Workers
    from overheard_minigames.vgdl.agents import CONTROLLERS, HEURISTICS

    players = _names(controllers, CONTROLLERS), _names(heuristics, HEURISTICS)
    budget = Budget.of(calls, milliseconds)
    sources = read_games(games, level, cap, lambda why: print(f"Left out {why}.", file=sys.stderr))
    contest = Tournament(sources, *players, budget, runs, seed)
    known = read_reference(reference, level) if reference else Reference()
    if out and out.resolve() == journal.resolve():
        raise Mistake("--out and --journal must be different files.")

    def make() -> Report:
        with logged_progress("Playing", journal) as bar:
            cells = play_tournament(contest, journal, Workers(jobs, scheduler), bar)
        return {"level": level, **results(contest, cells, known)}

    try:
        report = _make_with_page(make, out, "tournament", "a VGDL tournament")
    except KeyboardInterrupt:
        print(f"Stopped. The same command goes on from the runs in {journal}.", file=sys.stderr)
        raise typer.Exit(130) from None
    if as_json:
        print(json.dumps(report))
        return
    show(f"Level {level} of {counted(len(contest.games), 'game')}.", wording.settings(report))
    for heuristic, table in report["tables"].items():
        show("", wording.heading(heuristic, table), f"Ranked by {GOALS[table['goal']].in_words}.")
        show(*wording.lines(table), *wording.notes(report, table))
    show("", f"The runs are kept in {journal}." + (f" The plots are in {out}." if out else ""))


def evaluate(
    game: Game,
    level: Annotated[str, typer.Argument(help="A level's file, or its number.")] = "0",
    runs: Runs = 2,
    calls: Calls = None,
    milliseconds: Milliseconds = None,
    cap: Cap = 1500,
    out: Out = None,
    seed: opt.Seed = 0,
    jobs: opt.Jobs = None,
    scheduler: opt.Scheduler = None,
    as_json: opt.AsJson = False,
) -> None:
    """Have every agent play a level, and report how hard it is and what it holds."""
    from overheard_lab.games.vgdl import evaluation, wording
    from overheard_lab.games.vgdl.plays import Budget, Source
    from overheard_lab.workers import Workers
    from overheard_minigames.vgdl.folders import find_level

    source, budget = Source.read(*find_level(game, level), cap), Budget.of(calls, milliseconds)

    def make() -> Report:
        with progress("Playing") as bar:
            return evaluation.evaluate(source, budget, runs, seed, Workers(jobs, scheduler), bar)

    report = _make_with_page(make, out, "evaluation", f"the level {Path(source.origins[1]).name}")
    if as_json:
        print(json.dumps(report))
        return
    gap = " " if len(report["map"][0]) <= 38 else ""
    show(Path(report["level"]).name, "", *wording.verdict(report), "", wording.coverage(report))
    show(*(f"  {gap.join(row)}" for row in report["map"]))
    show("  (. reached, ? never reached, # solid)", "")
    show(*(f"{sprite['type']}: {sprite['says']}" for sprite in report["sprites"]))
    show(*filter(None, [wording.scenery(report)]))
    if out:
        show("", f"The page is in {out}.")


def check(
    game: Game,
    level: Annotated[
        str | None, typer.Argument(help="A level's file, or its number; all by default.")
    ] = None,
) -> None:
    """Find the mistakes in a game and its levels, without playing."""
    from overheard_minigames.vgdl.description import describe
    from overheard_minigames.vgdl.folders import find_level, find_levels, find_rules
    from overheard_minigames.vgdl.layout import lay_out
    from overheard_minigames.vgdl.syntax import read_text

    rules = find_rules(game)
    description = describe(read_text(rules), str(rules))
    show(f"{rules.name} is sound.")
    for note in description.notes:
        show(f"  {note}.")
    for path in [find_level(rules, level)[1]] if level else find_levels(rules).values():
        layout = lay_out(description, read_text(path), str(path))
        show(f"{path.name} is sound: {layout.columns} by {layout.rows} cells.")
        for note in layout.notes:
            show(f"  {note}.")


def _names(given: list[str] | None, usual: tuple[str, ...]) -> list[str]:
    names = [name.strip() for text in given or usual for name in text.split(",") if name.strip()]
    if any(":" in name for name in names):
        sys.path.append(str(Path.cwd()))
    return list(dict.fromkeys(name if ":" in name else name.upper() for name in names or usual))


def _make_with_page(
    make: Callable[[], Report], out: Path | None, template: str, subject: str
) -> Report:
    """A page that cannot be overwritten is refused before the work, and not after."""
    if not out:
        return make()
    from overheard_lab.games.vgdl import pages
    from overheard_lab.output.html_page import write_page

    report: Report = {}
    write_page(out, subject, lambda: report.update(make()) or getattr(pages, template)(report))
    return report
