"""`puzzle fit` and `puzzle record`."""

import json
from collections import defaultdict
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from overheard_cli.common import AsJson, Jobs, Mistake, Scheduler, Seed, progress
from overheard_cli.plain import show

if TYPE_CHECKING:
    from overheard_minigames import Puzzle
    from overheard_minigames.fitting import Estimate, Fit, Play

Awareness = Annotated[
    float, typer.Option(help="The share of their dexterity error that the player allows for.")
]
_UNITS = {"tetris": " columns", "bobble": " rad"}


def fit(
    plays: Annotated[Path, typer.Argument(help="Recorded plays, as JSON Lines or CSV.")],
    puzzle: Annotated[str | None, typer.Option(help="The puzzle of rows that name none.")] = None,
    player: Annotated[str | None, typer.Option(help="Only this player, by id or name.")] = None,
    depth: Annotated[
        str, typer.Option(metavar="N|full|auto", help="Moves looked ahead; auto is the likeliest.")
    ] = "auto",
    awareness: Awareness = 1.0,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Estimate each player's strategy error and dexterity error from recorded plays."""
    from overheard_lab.workers import Workers
    from overheard_minigames.fitting import read_plays
    from overheard_minigames.populations import read_depth

    ahead = "auto" if depth.strip().lower() == "auto" else read_depth(depth)
    records = read_plays(plays, _one_puzzle(puzzle) if puzzle else None, player)
    groups: defaultdict[tuple[str, str, str], list[Play]] = defaultdict(list)
    for play in records.plays:
        if play.own_moves:
            groups[play.world, play.player, play.start.state()["game"]].append(play)
    empty = sum(not play.own_moves for play in records.plays)
    left_out = [f"{count:,} of {game}" for game, count in records.skipped.items()]
    left_out += [f"{empty:,} with no move"] * bool(empty)
    note = f"Plays left out: {', '.join(left_out)}." if left_out else ""
    if not groups:
        raise Mistake(
            f"{plays}: has no move in a puzzle to fit. {note if note.isprintable() else ''}"
        )
    work = [
        (group, {"depth": ahead, "awareness": awareness, "seed": seed}) for group in groups.values()
    ]
    with progress("Fitting") as advance:
        fits = Workers(jobs, scheduler).map(_fit, work, advance)
    whose = [
        {"world": world, "player": who, "name": group[0].name or who, "game": game}
        for (world, who, game), group in groups.items()
    ]
    if as_json:
        rows = [who | _named(found) for who, found in zip(whose, fits, strict=True)]
        skipped = {"skipped": records.skipped, "empty": empty}
        print(json.dumps({"fits": rows, "awareness": awareness, "seed": seed, **skipped}))
        return
    several = len({who["world"] for who in whose}) > 1
    for who, found in zip(whose, fits, strict=True):
        where = f" in {who['world']}" if several else ""
        show(*_lines(f"{who['name'] or 'The player'}{where}", who["game"], found), "")
    show(f"Intervals are 95%, given an awareness of {awareness:g}. {note}".strip())


def record(
    file: Annotated[str, typer.Argument(help="A puzzle file, or a name such as tetris/easy-01.")],
    strategy_error: Annotated[float, typer.Option(help="In the units of a move's value.")] = 0.0,
    dexterity_error: Annotated[float, typer.Option(help="In columns, or radians.")] = 0.0,
    awareness: Awareness = 1.0,
    depth: Annotated[str, typer.Option(metavar="N|full", help="Moves looked ahead.")] = "full",
    plays: Annotated[int, typer.Option(min=1, max=100_000, help="How many.")] = 100,
    player: Annotated[str, typer.Option(help="The name to record them under.")] = "simulated",
    seed: Seed = 0,
) -> None:
    """Print a simulated player's plays, as the JSON Lines that `fit` reads."""
    from overheard_minigames.players import Player
    from overheard_minigames.populations import read_depth
    from overheard_minigames.tree import Tree

    simulated = Player(strategy_error, dexterity_error, awareness, read_depth(depth))
    start = _one_puzzle(file).start()
    for moves in Tree(start).plays(simulated, plays, seed):
        print(json.dumps({"player": player, "moves": moves, "start": start.state()}))


def _one_puzzle(name: str) -> "Puzzle":
    from overheard_lab.games.puzzles.files import find_puzzles

    first, *others = find_puzzles([name]).values()
    if others:
        raise Mistake(f"{name} stands for {len(others) + 1} puzzles. Name one of them.")
    return first


def _fit(job: "tuple[list[Play], dict[str, Any]]") -> "Fit":
    from overheard_minigames.fitting import fit

    return fit(job[0], **job[1])


def _spelled(depth: int | None) -> int | Literal["full"]:
    return depth or "full"


def _named(found: "Fit") -> dict[str, Any]:
    others = [_spelled(depth) for depth in found.other_depths]
    return asdict(found) | {"depth": _spelled(found.depth), "other_depths": others}


def _lines(name: str, game: str, found: "Fit") -> list[str]:
    counts = ((found.plays, "play"), (found.moves, "move"))
    played = ", ".join(f"{count:,} {word}{'s' * (count != 1)}" for count, word in counts)
    others = " or ".join(str(_spelled(depth)) for depth in found.other_depths)
    lines = [
        f"{name} at {game}: {played}",
        f"  Strategy error   {_said(found.strategy_error, '')}",
        f"  Dexterity error  {_said(found.dexterity_error, _UNITS.get(game, ''))}",
        f"  Depth            {_spelled(found.depth)}"
        + (f" ({others} fits about as well, and the intervals allow for it)" if others else ""),
    ]
    if found.unexplained > found.moves / 50:
        lines += [f"  Such a player would hardly make {found.unexplained:,} of these moves."]
    return lines


def _said(estimate: "Estimate", unit: str) -> str:
    def figure(number: float) -> str:
        return f"{float(f'{number:.3g}'):g}"

    if estimate.value is None:
        return "unknown: these plays fit any value"
    if estimate.high is None:
        return f"at least {figure(estimate.low)}{unit}: these plays set no upper bound"
    if not estimate.low:
        return f"at most {figure(estimate.high)}{unit}: these plays cannot tell it from 0"
    return f"{figure(estimate.value)}{unit} ({figure(estimate.low)} to {figure(estimate.high)})"
