"""What the two environments share."""

from operator import index
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

Observation = dict[str, NDArray[Any]]
Infos = dict[str, dict[str, Any]]
StepResult = tuple[
    dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos
]


class MaskedEnv(ParallelEnv[str, Observation, int]):  # type: ignore[misc]
    """`features` names each number of an observation, and `actions` each action."""

    def __init__(
        self, agents: list[str], features: list[str], actions: list[str], render_mode: str | None
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError('render_mode is "ansi" or None')
        self.possible_agents, self.agents = agents, list[str]()
        self.features, self.actions, self.render_mode = features, actions, render_mode
        self.action_spaces = {it: spaces.Discrete(len(actions)) for it in agents}
        self.observation_spaces = {
            it: spaces.Dict(
                observation=spaces.Box(0, 1, (len(features),), np.float32),
                action_mask=spaces.Box(0, 1, (len(actions),), np.int8),
            )
            for it in agents
        }
        self._seeds, self._steps = Random(), 0
        self._masks: dict[str, list[bool]] = {}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def _begin_episode(self, seed: int | None) -> int:
        """Its seed. With none given, that follows from the last one that was."""
        self.agents, self._steps = self.possible_agents.copy(), 0
        if seed is None:
            return self._seeds.getrandbits(62)
        self._seeds = Random(index(seed))
        return index(seed)

    def _legal(self, agent: str, action: Any) -> int | None:
        """By the mask that it was last given. Anything at all may be passed."""
        try:
            number = index(action.item() if isinstance(action, np.ndarray) else action)
        except (TypeError, ValueError):
            return None
        mask = self._masks[agent]
        return number if 0 <= number < len(mask) and mask[number] else None

    def _observed(self, agent: str, values: NDArray[np.float32], mask: list[bool]) -> Observation:
        self._masks[agent] = mask
        return {"observation": values, "action_mask": np.frombuffer(bytearray(mask), np.int8)}
