"""Why a VGDL game was lost, in a sentence for its player."""

import re
from typing import TYPE_CHECKING

from overheard_minigames.vgdl.description import Description
from overheard_minigames.vgdl.syntax import lines_of

if TYPE_CHECKING:
    from overheard_minigames.vgdl.state import State

_TIME_UP = "Time ran out."
_LONGEST_COMMENT = 200


def why_lost(state: "State", rules: str) -> str:
    """The comment beside the termination that ended it, or else what that termination counts."""
    game, ending = state.level.description, state.ending
    if ending is None:
        return _TIME_UP
    present = {name: len(places) for name, places in state.positions().items()}
    count = sum(present.get(each, 0) for name in ending.counted for each in _members(game, name))
    comment = lines_of(rules, game.origin)[ending.line - 1].partition("#")[2]
    return comment.strip("# \t")[:_LONGEST_COMMENT] or _described(state, ending.counted, count)


def _members(game: Description, name: str) -> list[str]:
    return [name, *game.types[name].descendants]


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
