"""The Video Game Description Language, as GVGAI plays it. See docs/reference/vgdl.md.

Numba is loaded with the first level, and not by importing this.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from overheard_minigames.vgdl.description import describe
from overheard_minigames.vgdl.engine import loading
from overheard_minigames.vgdl.layout import lay_out
from overheard_minigames.vgdl.syntax import read_text

if TYPE_CHECKING:
    from overheard_minigames.vgdl.state import Level

__all__ = ["load", "parse"]

CAP = 2_000


def load(game_path: str | Path, level_path: str | Path, *, cap: int = CAP) -> "Level":
    """A game that is undecided at tick `cap` is lost. Raises GameError."""
    origins = str(game_path), str(level_path)
    return parse(read_text(game_path), read_text(level_path), cap=cap, origins=origins)


def parse(
    game: str, level: str, *, cap: int = CAP, origins: tuple[str, str] = ("game", "level")
) -> "Level":
    """As `load`, from the two texts. `origins` name them in messages."""
    description = describe(game, origins[0])
    layout = lay_out(description, level, origins[1])

    from overheard_minigames.vgdl.state import Level

    loading.load()
    return Level(description, layout, cap)
