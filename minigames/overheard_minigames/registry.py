"""Finding a game's class by its name."""

import pkgutil
import sys
from collections.abc import Mapping
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from overheard_minigames.game import Game, GameError
from overheard_minigames.settings import BadKey, shown

GROUP = "overheard.minigames"

_known: dict[str, Any] = {
    "tetris": "overheard_minigames.tetris:Tetris",
    "bobble": "overheard_minigames.bobble:Bobble",
    "race": "overheard_minigames.race:Race",
    "vgdl": "overheard_minigames.vgdl.arcade:Arcade",
}


def register(name: str, kind: type[Game]) -> None:
    """Lets `from_state` and puzzle files in this process name a game. The first claim stands."""
    _known.setdefault(name, kind)


def game_class(name: str) -> Any:
    if name not in _known:
        installed = {entry.name: entry.value for entry in entry_points(group=GROUP)}
        if name not in installed:
            names = ", ".join(sorted({*_known, *installed}))
            raise BadKey("game", f"{shown(name)} is not one of {names}")
        _known[name] = installed[name]
    return imported(_known[name]) if isinstance(_known[name], str) else _known[name]


def is_registered(name: str) -> bool:
    """Whether the class that "module:Class" names has a plain name here. Imports nothing."""
    module, _, kind = name.partition(":")
    return getattr(sys.modules.get(module), kind, None) in _known.values()


def imported(name: str, folder: Path | None = None) -> Any:
    """The class that "module:Class" names, from Python's path or else from `folder`."""
    if folder and str(folder) not in sys.path:
        sys.path.append(str(folder))
    try:
        return pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise BadKey("game", f"cannot import {shown(name)}: {error}") from error


def from_state(state: Mapping[str, Any]) -> Game:
    """The position whose `state()` this is. A state cannot name a module to import."""
    kind = game_class(str(state.get("game")))
    try:
        game: Game = kind.from_state(state)
    except (KeyError, TypeError) as error:
        raise GameError(f"This is not a whole state of {state['game']}: {error}") from error
    return game
