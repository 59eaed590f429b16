"""`overheard puzzle fit`: estimate players' errors from their plays."""

import json
from collections import defaultdict
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from overheard_cli import options as opt
from overheard_cli.commands.puzzle.arguments import Awareness, one_puzzle
from overheard_cli.errors import Mistake
from overheard_cli.printing import show
from overheard_cli.progress import progress

if TYPE_CHECKING:
    from overheard_minigames.fitting import Estimate, Fit, Play

_UNITS = {"tetris": " columns", "bobble": " rad"}


def fit(
    plays: Annotated[Path, typer.Argument(help="Recorded plays, as JSON Lines or CSV.")],
    puzzle: Annotated[str | None, typer.Option(help="The puzzle of rows that name none.")] = None,
    player: Annotated[str | None, typer.Option(help="Only this player, by id or name.")] = None,
    depth: Annotated[
        str, typer.Option(metavar="N|full|auto", help="Moves looked ahead; auto is the likeliest.")
    ] = "auto",
    awareness: Awareness = 1.0,
    seed: opt.Seed = 0,
    jobs: opt.Jobs = None,
    scheduler: opt.Scheduler = None,
    as_json: opt.AsJson = False,
) -> None:
    """Estimate each player's strategy error and dexterity error from recorded plays."""
    from overheard_lab.workers import Workers
    from overheard_minigames import fitting
    from overheard_minigames.populations import read_depth

    ahead: Any = "auto" if depth.strip().lower() == "auto" else read_depth(depth)
    records = fitting.read_plays(plays, one_puzzle(puzzle) if puzzle else None, player)
    groups: defaultdict[tuple[str, str, str], list[Play]] = defaultdict(list)
    for play in records.plays:
        if play.own_moves:
            groups[play.world, play.player, play.start.state()["game"]].append(play)
    empty = sum(not play.own_moves for play in records.plays)
    left_out = [f"{count:,} of {game}" for game, count in records.skipped.items()]
    if empty:
        left_out.append(f"{empty:,} with no move")
    note = f"Plays left out: {', '.join(left_out)}." if left_out else ""
    if not groups:
        raise Mistake(
            f"{plays}: has no move in a puzzle to fit. {note if note.isprintable() else ''}"
        )
    work = partial(fitting.fit, depth=ahead, awareness=awareness, seed=seed)
    with progress("Fitting") as advance:
        fits = Workers(jobs, scheduler).map(work, list(groups.values()), advance)
    whose = [
        {"world": world, "player": who, "name": group[0].name or who, "game": game}
        for (world, who, game), group in groups.items()
    ]
    if as_json:
        rows = [who | _as_json(found) for who, found in zip(whose, fits, strict=True)]
        skipped = {"skipped": records.skipped, "empty": empty}
        print(json.dumps({"fits": rows, "awareness": awareness, "seed": seed, **skipped}))
        return
    several = len({who["world"] for who in whose}) > 1
    for who, found in zip(whose, fits, strict=True):
        where = f" in {who['world']}" if several else ""
        show(*_lines(f"{who['name'] or 'The player'}{where}", who["game"], found), "")
    show(f"Intervals are 95%, given an awareness of {awareness:g}. {note}".strip())


def _as_json(found: "Fit") -> dict[str, Any]:
    others = [depth or "full" for depth in found.other_depths]
    return asdict(found) | {"depth": found.depth or "full", "other_depths": others}


def _lines(name: str, game: str, found: "Fit") -> list[str]:
    from overheard_client.text.plurals import counted

    played = f"{counted(found.plays, 'play')}, {counted(found.moves, 'move')}"
    others = " or ".join(str(depth or "full") for depth in found.other_depths)
    lines = [
        f"{name} at {game}: {played}",
        f"  Strategy error   {_estimate_text(found.strategy_error, '')}",
        f"  Dexterity error  {_estimate_text(found.dexterity_error, _UNITS.get(game, ''))}",
        f"  Depth            {found.depth or 'full'}"
        + (f" ({others} fits about as well, and the intervals allow for it)" if others else ""),
    ]
    if found.unexplained > found.moves / 50:
        lines += [f"  Such a player would hardly make {found.unexplained:,} of these moves."]
    return lines


def _estimate_text(estimate: "Estimate", unit: str) -> str:
    def figure(number: float) -> str:
        return f"{float(f'{number:.3g}'):g}"

    if estimate.value is None:
        return "unknown: these plays fit any value"
    if estimate.high is None:
        return f"at least {figure(estimate.low)}{unit}: these plays set no upper bound"
    if not estimate.low:
        return f"at most {figure(estimate.high)}{unit}: these plays cannot tell it from 0"
    return f"{figure(estimate.value)}{unit} ({figure(estimate.low)} to {figure(estimate.high)})"
