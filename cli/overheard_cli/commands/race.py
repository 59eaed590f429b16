"""`overheard race`: measure the opponents of the collecting race."""

from enum import StrEnum
from functools import cache
from itertools import product
from pathlib import Path
from typing import Annotated, Any

import typer

from overheard_cli import options as opt
from overheard_cli.errors import Mistake
from overheard_cli.printing import show_result
from overheard_cli.progress import progress

MOST_LEVELS = 36


class RivalName(StrEnum):
    nearest = "nearest"
    random = "random"
    cuckoo = "cuckoo"


def race(
    games: Annotated[int, typer.Option(min=1, max=10_000, help="Races at each difficulty.")] = 100,
    rival: Annotated[
        RivalName, typer.Option(case_sensitive=False, help="Whom every opponent races.")
    ] = RivalName.nearest,
    cuckoos: Annotated[
        list[int] | None, typer.Option(help="Cuckoos to try, in place of the presets. Repeatable.")
    ] = None,
    iterations: Annotated[
        list[int] | None,
        typer.Option(help="Iterations to try, in place of the presets. Repeatable."),
    ] = None,
    discovery: Annotated[
        float, typer.Option(help="The chance that the search discards a plan.")
    ] = 0.25,
    width: Annotated[int, typer.Option(help="The board's width.")] = 20,
    height: Annotated[int, typer.Option(help="The board's height.")] = 20,
    targets: Annotated[int, typer.Option(help="How many; an odd number makes draws rare.")] = 15,
    out: Annotated[Path | None, typer.Option(help="Write an HTML page of plots here.")] = None,
    seed: opt.Seed = 0,
    jobs: opt.Jobs = None,
    scheduler: opt.Scheduler = None,
    as_json: opt.AsJson = False,
) -> None:
    """Measure the cuckoo opponent's wins, moves and time a move against its difficulty."""
    from overheard_lab.games.races import LADDER, Contest, Level, Rival, compete, described, label
    from overheard_lab.workers import Workers
    from overheard_minigames.race.opponents import Cuckoo, Nearest, Random

    sizes = [*product(cuckoos or [Cuckoo.cuckoos], iterations or [Cuckoo.iterations])]
    if len(sizes) > MOST_LEVELS:
        raise Mistake(f"That makes {len(sizes)} difficulties, and the limit is {MOST_LEVELS}.")
    players: list[Rival] = [Random(), Nearest()]
    players += [Cuckoo(*size, discovery) for size in (sizes if cuckoos or iterations else LADDER)]
    rivals: dict[str, Rival] = {"nearest": Nearest(), "random": Random(), "cuckoo": Cuckoo()}
    contest = Contest(games, seed, width, height, targets, rivals[rival])

    @cache
    def levels() -> list[Level]:
        with progress("Racing") as advance:
            return compete(contest, players, Workers(jobs, scheduler), advance)

    if out:
        from overheard_lab.games.races.page import render
        from overheard_lab.output.html_page import write_page

        write_page(out, "the collecting race", lambda: render(contest, levels()))
    rows = [level.summary() for level in levels()]
    lines = [
        f"Races each: {games:,}. Rival: {rival}. Board: {width} by {height}. Targets: {targets}.",
        "",
        "Cuckoos x iterations   Won Drawn  Lost  Wins (95%)      Moves  To win  ms/move",
        *(_line(label(player), row) for player, row in zip(players, rows, strict=True)),
    ]
    if out:
        lines += ["", f"The plots are in {out}."]
    show_result(as_json, vars(contest) | {"rival": described(contest.rival), "levels": rows}, lines)


def _line(name: str, row: dict[str, Any]) -> str:
    low, high = row["win_interval"]
    wins = f"{row['win_rate']:>4.0%} ({100 * low:.0f}-{100 * high:.0f})"
    to_win = f"{row['moves_to_win']:.1f}" if row["wins"] else "-"
    counts = f"{row['wins']:>6}{row['draws']:>6}{row['losses']:>6}"
    return (
        f"{name:<20}{counts}  {wins:<14}{row['moves']:>7.1f}{to_win:>8}{row['ms_per_move']:>9.2f}"
    )
