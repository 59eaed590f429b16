"""A VGDL level behind the interface of every minigame, for stations and their clients."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Self

from overheard_minigames.game import GameError, IllegalMove
from overheard_minigames.settings import BadKey, only_keys, shown, whole
from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.description import describe
from overheard_minigames.vgdl.engine import loading
from overheard_minigames.vgdl.layout import lay_out
from overheard_minigames.vgdl.losses import why_lost

if TYPE_CHECKING:
    from overheard_minigames.vgdl.state import Level, State

CAP = 600
# Everybody in the room is sent the texts and the scenery once, and the other sprites at each tick.
MOST_CHARACTERS, MOST_PLACED, MOST_MOVING = 32_768, 4_096, 1_024
# The keys of a state that no move changes.
FIXED = ("rules", "level", "cap", "stage")
_LOOKS = ("img", "color", "hidden", "invisible", "shrinkfactor")


class LoadedLevel:
    """One level. It is checked at once, and NumPy is loaded only to play it."""

    def __init__(self, rules: str, level: str, cap: int) -> None:
        self.texts = {"rules": rules, "level": level, "cap": cap}
        self._game = describe(rules, "rules")
        self._layout = lay_out(self._game, level, "level")
        classes = (self._game.types[name].behaves for name, _ in self._layout.placed)
        self.first_actions = next(v.AVATAR_ACTIONS[c] for c in classes if c in v.AVATAR_ACTIONS)
        self._cap = cap

    def check_size(self) -> None:
        rules, level = (str(self.texts[key]) for key in ("rules", "level"))
        if (size := len(rules) + len(level)) > MOST_CHARACTERS:
            raise BadKey(
                "rules", f"with the level, {size:,} characters; an arcade takes {MOST_CHARACTERS:,}"
            )
        if (size := len(self._layout.placed)) > MOST_PLACED:
            raise BadKey("level", f"places {size:,} sprites; an arcade takes {MOST_PLACED:,}")

    @cached_property
    def level(self) -> "Level":
        from overheard_minigames.vgdl.state import Level

        return Level(self._game, self._layout, self._cap)

    @cached_property
    def stage(self) -> dict[str, Any]:
        """What a page needs, beside a snapshot, to draw the game."""
        level = self.level
        return {
            "block": level.block,
            "columns": level.columns,
            "rows": level.rows,
            "types": [
                {"name": name, "class": (kind.behaves or v.Class.Immovable).name}
                | {key: kind.parameters[key] for key in _LOOKS if key in kind.parameters}
                for name, kind in self._game.types.items()
            ],
            "resources": list(self._game.resources),
            "scenery": level.tables.scenery[:, :2].tolist(),
        }


_cabinet = lru_cache(maxsize=256)(LoadedLevel)


@dataclass
class Arcade:
    """A move is a tick. Its `state()` leaves out the seed, so that nobody can foresee chance."""

    loaded: LoadedLevel
    seed: int = 0
    playing: "State | None" = None
    # Whether a step may wait for the compiled engine. If not, it is played without, or is TooHeavy.
    may_wait: bool = True

    @classmethod
    def from_puzzle(cls, table: Mapping[str, Any]) -> Self:
        only_keys(table, "rules", "level", "cap")
        for key in ("rules", "level"):
            if not isinstance(table.get(key), str):
                raise BadKey(key, 'give the text of the file, between """ and """')
        cap = whole(table, "cap", CAP, 1, v.LONGEST_GAME)
        loaded = _cabinet(table["rules"], table["level"], cap)
        loaded.check_size()
        return cls(loaded)

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self:
        """A `seed` may be added to the state."""
        loaded, seed = _cabinet(state["rules"], state["level"], state["cap"]), state.get("seed", 0)
        now = state["now"]
        return cls(loaded, seed, loaded.level.restore(now, seed) if now else None)

    def switch_on(self) -> "State":
        """The engine's state. It needs no Numba until it is advanced."""
        if self.playing is None:
            self.playing = self.loaded.level.start(self.seed)
        return self.playing

    def check_crowd(self) -> None:
        """The engine can play far more sprites than a room can be sent."""
        from overheard_minigames.vgdl.snapshots import places

        if len(places(self.switch_on().saved.tobytes())) > MOST_MOVING:
            raise GameError(f"it has over {MOST_MOVING:,} sprites that can move or change")

    @property
    def score(self) -> int:
        return self.playing.score if self.playing else 0

    @property
    def won(self) -> bool:
        return self.playing is not None and self.playing.result == "win"

    def why_lost(self) -> str | None:
        if self.playing is None or not self.playing.over or self.won:
            return None
        return why_lost(self.playing, str(self.loaded.texts["rules"]))

    def state(self) -> dict[str, Any]:
        return {
            "game": "vgdl",
            **self.loaded.texts,
            "stage": self.playing and self.loaded.stage,
            "now": self.playing and self.playing.snapshot(),
            "score": self.score,
        }

    def legal_moves(self) -> list[str]:
        if self.playing is None:
            return [*self.loaded.first_actions, "NIL"]
        return [] if self.playing.over else [*self.playing.actions, "NIL"]

    def step(self, move: str) -> None:
        if move not in (legal := self.legal_moves()):
            raise IllegalMove(f"{shown(move)} is not one of: {', '.join(legal) or 'none'}.")
        if self.may_wait or loading.loaded:
            self.switch_on().advance(move)
        else:
            self.switch_on().advance_uncompiled(move)

    def copy(self) -> Self:
        return replace(self, playing=self.playing and self.playing.copy(same_luck=True))
