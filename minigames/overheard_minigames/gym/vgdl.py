"""A VGDL level. A step is a tick, and every game has the same six actions."""

from pathlib import Path
from string import ascii_letters, digits

import numpy as np
from gymnasium.spaces import Box, Dict

from overheard_minigames import vgdl
from overheard_minigames.game import GameError
from overheard_minigames.gym import drawing
from overheard_minigames.gym.base import Info, MinigameEnv, Observation
from overheard_minigames.gym.drawing import COLOURS, DUSK, STONE, WHITE, Picture, stamp
from overheard_minigames.settings import whole
from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.folders import find_games, find_level

_LARGEST = float(np.finfo(np.float32).max)


class VGDLEnv(MinigameEnv):
    """`types` names the grid's planes, and `resources` the last of the avatar's numbers."""

    metadata = {**MinigameEnv.metadata, "render_fps": 25}

    def __init__(
        self,
        game: str | Path | None = None,
        level: int | str | Path = 0,
        cap: int = vgdl.CAP,
        outcome_reward: float = 0,
        render_mode: str | None = None,
    ) -> None:
        super().__init__([action.name for action in v.Action], render_mode)
        if not np.isfinite(outcome_reward):
            raise GameError(f"outcome_reward must be a finite number, not {outcome_reward}.")
        self.cap = whole({"cap": cap}, "cap", 0, 1, v.LONGEST_GAME)
        self.outcomes = {"none": 0, "win": outcome_reward, "loss": -outcome_reward}
        # The engine would call the cap a loss, and here it only truncates.
        self.level = vgdl.load(
            *find_level(game or find_games()[0].rules, level), cap=v.LONGEST_GAME
        )
        kinds = self.level.description.types.values()
        self._kinds = {
            kind.name: kind
            for kind in sorted(kinds, key=lambda kind: kind.behaves in v.AVATAR_ACTIONS)
            if kind.behaves is not None and not kind.parameters.get("hidden")
        }
        self.types, self.resources = tuple(self._kinds), tuple(self.level.description.resources)
        self._marks = self._choose_marks()
        self._shape = len(self.types), self.level.rows, self.level.columns
        self.observation_space = Dict(
            grid=Box(0, 1, self._shape, np.uint8),
            avatar=Box(-_LARGEST, _LARGEST, (6 + len(self.resources),), np.float32),
        )

    def _choose_marks(self) -> dict[str, str]:
        """A type's character in level files, or else a free letter of its name."""
        marks = {names[-1]: mark for mark, names in self.level.description.mapping.items() if names}
        for name in self.types:
            free = (c for c in f"{name}{ascii_letters}{digits}" if c not in marks.values())
            marks.setdefault(name, next(free, "?"))
        return {name: mark if mark.isprintable() else "?" for name, mark in marks.items()}

    def _begin(self, seed: int) -> None:
        self.game = self.level.start(seed)

    def _legal(self) -> list[str]:
        return [] if self.game.over else [*self.game.actions, "NIL"]

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        """As in the engine, an action that the avatar lacks is NIL, and time passes."""
        lacking = action in self.action_space and self.moves[action] not in self._legal()
        result = super().step(v.Action.NIL.value if lacking else action)
        result[4]["illegal"] = lacking
        return result

    def _play(self, move: str) -> None:
        self.game.advance(move)

    def _earned(self) -> float:
        return self.game.score + self.outcomes[self.game.result]

    def _out_of_time(self) -> bool:
        return self.game.tick >= self.cap

    def _info(self) -> Info:
        return super()._info() | {"score": self.game.score, "result": self.game.result}

    def _observe(self) -> Observation:
        grid, block = np.zeros(self._shape, np.uint8), self.level.block
        positions = self.game.positions()
        for plane, name in enumerate(self.types):
            if name in positions:
                x, y = (np.array(positions[name]).T + block // 2) // block
                inside = (x >= 0) & (x < self.level.columns) & (y >= 0) & (y < self.level.rows)
                grid[plane, y[inside], x[inside]] = 1
        avatar = self.game.avatar
        numbers = [*np.divide(avatar.position, block), *avatar.orientation, avatar.health]
        numbers += [self.game.tick, *(avatar.resources.get(name, 0) for name in self.resources)]
        return {"grid": grid, "avatar": np.array(numbers, np.float32)}

    def _text(self) -> list[str]:
        cells = np.full(self._shape[1:], " ")
        for name, plane in zip(self.types, self._observe()["grid"], strict=True):
            cells[plane > 0] = self._marks[name]
        return ["".join(row) for row in cells]

    def _picture(self) -> Picture:
        level, positions = self.level, self.game.positions()
        picture = drawing.blank(level.columns, level.rows)
        for number, (name, kind) in enumerate(self._kinds.items()):
            colour = WHITE if kind.behaves in v.AVATAR_ACTIONS else COLOURS[number % len(COLOURS)]
            colour = {"wall": STONE, "floor": DUSK}.get(name, colour)
            disc = kind.behaves not in (*v.STANDING, v.Class.Passive)
            for x, y in () if kind.parameters.get("invisible") else positions.get(name, ()):
                stamp(picture, x / level.block, y / level.block, colour, disc=disc)
        return picture
