"""What several `puzzle` commands read from the command line."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from overheard_cli.errors import Mistake

if TYPE_CHECKING:
    from overheard_minigames import Puzzle
    from overheard_minigames.scoring import Scoring

Files = Annotated[
    list[str],
    typer.Argument(
        metavar="FILE", help="Puzzle files, folders, or shipped names such as tetris/easy-01."
    ),
]
Awareness = Annotated[
    float, typer.Option(help="The share of their dexterity error that the player allows for.")
]
SCORING_HELP = "flat, linear, quadratic, power, exponential, or points such as 40,100,300,1200."


def read_scoring(text: str) -> "Scoring":
    points = text.strip("[] ").replace(",", " ").split()
    if points and all(word.isdecimal() and len(word) < 20 for word in points):
        return [int(word) for word in points]
    return text


def one_puzzle(name: str) -> "Puzzle":
    from overheard_lab.games.puzzles.files import find_puzzles

    first, *others = find_puzzles([name]).values()
    if others:
        raise Mistake(f"{name} stands for {len(others) + 1} puzzles. Name one of them.")
    return first


def number_option(least: float, most: float, help: str) -> Any:
    """An option with a range. Typer's own range lets NaN through."""

    def check(value: float | None) -> float | None:
        if value is not None and not least <= value <= most:
            raise typer.BadParameter(f"must be from {least:,} to {most:,}, not {value:g}.")
        return value

    return typer.Option(callback=check, help=help)
