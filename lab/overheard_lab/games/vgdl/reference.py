"""A file of what each level holds, and of another experiment's means."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from overheard_minigames import GameError
from overheard_minigames.settings import read_file

LARGEST_FILE = 8 * 2**20
Number = Annotated[float, Field(ge=-1e15, le=1e15)]
Kind = Literal["collision", "action"]
# For each sprite type and kind of interaction, the outcome and the change of score.
Truth = dict[str, dict[Kind, tuple[Number, Number]]]


class Reference(BaseModel, extra="forbid"):
    """All is by game. `means` is by heuristic first, and then by game, controller and measure."""

    note: str = ""
    level: int = 0
    navigable_cells: dict[str, Annotated[int, Field(gt=0, le=10**9)]] = {}
    keh_truth: dict[str, Truth] = {}
    means: dict[str, dict[str, dict[str, dict[str, Number | None]]]] = {}


def read_reference(path: Path, level: int) -> Reference:
    text = read_file(path, LARGEST_FILE)
    if len(text) > LARGEST_FILE:
        raise GameError(f"{path}: may have at most {LARGEST_FILE:,} characters")
    try:
        reference = Reference.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        place = ", at " + ascii(".".join(map(str, first["loc"]))[:200]) if first["loc"] else ""
        raise GameError(f"{path}{place}: {first['msg']}") from None
    if reference.level != level:
        raise GameError(
            f"{path}: describes level {reference.level}, not {level}. "
            'A file for another level says so, as in "level": 1.'
        )
    return reference
