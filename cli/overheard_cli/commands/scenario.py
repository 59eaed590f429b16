"""`overheard scenario ring`: print a generated scenario."""

from typing import Annotated

import typer


def ring(rooms: Annotated[int, typer.Option(help="How many rooms.")] = 10) -> None:
    """A ring of rooms with no cast and no limits, for load tests."""
    from overheard_scenarios import ring

    print(ring(rooms), end="")
