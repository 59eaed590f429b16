"""`puzzle`: the designer's tools."""

import typer

puzzle = typer.Typer(help="Solve, measure and make minigame puzzles.", no_args_is_help=True)
