"""Why a VGDL game was lost, in a sentence for its player."""

import re
from typing import TYPE_CHECKING

from overheard_minigames.vgdl.description import Description, Ending
from overheard_minigames.vgdl.syntax import lines_of
from overheard_minigames.vgdl.vocabulary import Termination

if TYPE_CHECKING:
    from overheard_minigames.vgdl.state import State

_TIME_UP = "Time ran out."
_LONGEST_COMMENT = 200


def why_lost(state: "State", rules: str) -> str:
    """The comment beside the termination that ended it, or else what that termination counts."""
    game = state.level.description
    present = {name: len(places) for name, places in state.positions().items()}
    for ending in game.endings:
        names = [name for key, name in ending.parameters.items() if key.startswith("stype")]
        count = sum(present.get(member, 0) for name in names for member in _members(game, name))
        if _is_met(ending, count, state.tick) and not ending.parameters.get("win"):
            comment = lines_of(rules, game.origin)[ending.line - 1].partition("#")[2]
            return comment.strip("# \t")[:_LONGEST_COMMENT] or _described(state, names, count)
    return _TIME_UP


def _members(game: Description, name: str) -> list[str]:
    return [name, *game.types[name].descendants]


def _is_met(ending: Ending, count: int, ticks_played: int) -> bool:
    limit: int = ending.parameters.get("limit", 0)
    if ending.test == Termination.Timeout:
        return ticks_played > limit
    return count <= limit if ending.test == Termination.SpriteCounter else count == limit


def _described(state: "State", names: list[str], count: int) -> str:
    if not names:
        return _TIME_UP
    avatar, game = state.avatar, state.level.description
    if not avatar.alive and any(avatar.type in _members(game, name) for name in names):
        return "The player was knocked out."
    counted = " or ".join(map(_spaced, names))
    return f"The count of {counted} reached {count}." if count else f"No {counted} was left."


def _spaced(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()
