"""One learner's environment as Gymnasium's, which most stock libraries take."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from overheard_lab.env.base import MaskedEnv, Observation

Values = NDArray[np.float32]


class SingleAgentEnv(gymnasium.Env[Values, int]):
    """An observation is the numbers alone. The mask is in `info`, and given by `action_masks`."""

    def __init__(self, env: MaskedEnv) -> None:
        if len(env.possible_agents) != 1:
            raise ValueError("make the environment with agents=1")
        self.env, self._agent = env, env.possible_agents[0]
        self.observation_space = env.observation_space(self._agent)["observation"]
        self.action_space = env.action_space(self._agent)
        self._last: Observation = {}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Values, dict[str, Any]]:
        super().reset(seed=seed)
        self._last = self.env.reset(seed, options)[0][self._agent]
        return self._last["observation"], {"action_mask": self._last["action_mask"]}

    def step(self, action: int) -> tuple[Values, float, bool, bool, dict[str, Any]]:
        results = self.env.step({self._agent: action})
        self._last, reward, terminated, truncated, info = (it[self._agent] for it in results)
        info["action_mask"] = self._last["action_mask"]
        return self._last["observation"], reward, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        return self._last["action_mask"].astype(bool)

    def close(self) -> None:
        self.env.close()
