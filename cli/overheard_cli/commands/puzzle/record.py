"""`overheard puzzle record`: print a simulated player's plays."""

import json
from typing import Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.commands.puzzle.arguments import Awareness, one_puzzle


def record(
    file: Annotated[str, typer.Argument(help="A puzzle file, or a name such as tetris/easy-01.")],
    strategy_error: Annotated[float, typer.Option(help="In the units of a move's value.")] = 0.0,
    dexterity_error: Annotated[float, typer.Option(help="In columns, or radians.")] = 0.0,
    awareness: Awareness = 1.0,
    depth: Annotated[str, typer.Option(metavar="N|full", help="Moves looked ahead.")] = "full",
    plays: Annotated[int, typer.Option(min=1, max=100_000, help="How many plays.")] = 100,
    player: Annotated[str, typer.Option(help="The name to record them under.")] = "simulated",
    seed: opt.Seed = 0,
) -> None:
    """Print a simulated player's plays, as the JSON Lines that `fit` reads."""
    from overheard_minigames.players import Player
    from overheard_minigames.populations import read_depth
    from overheard_minigames.tree import Tree

    simulated = Player(strategy_error, dexterity_error, awareness, read_depth(depth))
    start = one_puzzle(file).start()
    for moves in Tree(start).plays(simulated, plays, seed):
        print(json.dumps({"player": player, "moves": moves, "start": start.state()}))
