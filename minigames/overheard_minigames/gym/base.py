"""What the environments share: numbered moves, masks, and the two ways to end."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from overheard_minigames.game import GameError, IllegalMove
from overheard_minigames.gym.drawing import Picture
from overheard_minigames.settings import shown

Observation = dict[str, Any]
Info = dict[str, Any]
# An illegal action changes nothing, so a policy that ignores the mask could repeat it for ever.
PATIENCE = 100


class MinigameEnv(gymnasium.Env[Observation, Any], ABC):
    """`moves` names the actions."""

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}

    def __init__(self, moves: Sequence[str], render_mode: str | None) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise GameError(f"render_mode must be ansi or rgb_array, not {shown(render_mode)}.")
        self.moves, self.render_mode = tuple(moves), render_mode
        self.action_space = Discrete(len(moves))
        self._refusals = 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._refusals = 0
        self._begin(int(self.np_random.integers(2**48)))
        return self._observe(), self._info()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        if action not in self.action_space:
            raise IllegalMove(f"{shown(action)} is not an action from 0 to {len(self.moves) - 1}.")
        move, before = self.moves[int(action)], self._earned()
        if legal := move in self._legal():
            self._play(move)
        self._refusals = 0 if legal else self._refusals + 1
        terminated = self._terminated()
        truncated = not terminated and (self._out_of_time() or self._refusals >= PATIENCE)
        info = self._info() | {"illegal": not legal}
        return self._observe(), float(self._earned() - before), terminated, truncated, info

    def action_masks(self) -> NDArray[np.int8]:
        """Under the name that maskable learners ask for."""
        legal = set(self._legal())
        return np.array([move in legal for move in self.moves], np.int8)

    def render(self) -> Any:
        if self.render_mode == "ansi":
            return "\n".join([*self._text(), f"Score {self._info()['score']}", ""])
        return self._picture() if self.render_mode else None

    def _info(self) -> Info:
        return {"action_mask": self.action_masks(), "score": self._earned()}

    def _terminated(self) -> bool:
        return not self._legal()

    def _out_of_time(self) -> bool:
        return False

    @abstractmethod
    def _begin(self, seed: int) -> None: ...

    @abstractmethod
    def _legal(self) -> Collection[str]: ...

    @abstractmethod
    def _play(self, move: str) -> None: ...

    @abstractmethod
    def _earned(self) -> float:
        """The sum of the episode's rewards."""

    @abstractmethod
    def _observe(self) -> Observation: ...

    @abstractmethod
    def _text(self) -> list[str]: ...

    @abstractmethod
    def _picture(self) -> Picture: ...
