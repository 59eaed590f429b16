"""Many copies of a VGDL environment, stepped in compiled code. It plays as SyncVectorEnv would."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Space
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from overheard_minigames.cores import usable_cores
from overheard_minigames.game import GameError, IllegalMove
from overheard_minigames.gym.base import Info, Observation
from overheard_minigames.gym.vgdl import VGDLEnv
from overheard_minigames.settings import shown, whole
from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.batch import Batch
from overheard_minigames.vgdl.engine.batches import LOOK
from overheard_minigames.vgdl.engine.records import Array
from overheard_minigames.vgdl.state import State

MOST_ENVS, MOST_THREADS = 65_536, 256
# Waking a thread costs about as much as stepping this many simple games.
GAMES_A_THREAD = 128
_RESULTS = np.array(v.RESULTS, object)
# The mask of each set of actions, by its bits.
_MASKS = (np.arange(1 << len(v.Action))[:, None] >> np.arange(len(v.Action)) & 1).astype(np.int8)


def _is_seed(value: object) -> bool:
    return isinstance(value, int | np.integer) and int(value) >= 0


class VGDLVectorEnv(VectorEnv[Observation, Any, Array]):
    """It takes the arguments of VGDLEnv. A game that has ended starts anew at the next step."""

    metadata = {**VGDLEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, threads: int | None = None, **arguments: Any) -> None:
        self.num_envs = count = whole({"num_envs": num_envs}, "num_envs", 1, 1, MOST_ENVS)
        if threads is None:
            threads = max(min(usable_cores(), count // GAMES_A_THREAD, MOST_THREADS), 1)
        threads = min(whole({"threads": threads}, "threads", 1, 1, MOST_THREADS), count)
        self._single = single = VGDLEnv(**arguments)
        self.moves, self.types, self.resources = single.moves, single.types, single.resources
        self.render_mode = single.render_mode
        self.single_action_space = single.action_space
        self.single_observation_space = single.observation_space
        self.action_space = batch_space(single.action_space, count)
        self._batch = Batch(single.level, count, single.types, threads)
        self._outcomes = np.array([single.outcomes[result] for result in v.RESULTS], float)
        self._dice: dict[int, np.random.Generator] = {}
        self._earned, self._ended = np.zeros(count), np.zeros(count, bool)

    @cached_property
    def observation_space(self) -> Space[Any]:  # type: ignore[override]
        """Made on demand, since it takes four times the memory of an observation."""
        return batch_space(self.single_observation_space, self.num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, Info]:
        """One seed stands for a row of seeds that starts there."""
        seeds, chosen = self._seeds(seed), np.ones(self.num_envs, bool)
        if options and "reset_mask" in options and self._dice:
            chosen = np.array(options["reset_mask"], bool)
            if chosen.shape != (self.num_envs,):
                raise GameError(f"reset_mask must be a list of {self.num_envs} truth values.")
        for number in np.flatnonzero(chosen).tolist():
            if seeds[number] is not None or number not in self._dice:
                self._dice[number] = np_random(seeds[number])[0]
        observation, info = self._play(LOOK, chosen)
        self._ended &= ~chosen
        return observation, info

    def _seeds(self, given: Any) -> Sequence[int | None]:
        count = self.num_envs
        if given is None:
            return [None] * count
        seeds = range(int(given), int(given) + count) if _is_seed(given) else given
        fits = isinstance(seeds, Sequence | np.ndarray) and np.shape(seeds) == (count,)
        if not (fits and all(each is None or _is_seed(each) for each in seeds)):
            raise GameError(f"seed must be a whole number from 0 up, or a list of {count}.")
        return [None if each is None else int(each) for each in seeds]

    def step(self, actions: Any) -> tuple[Observation, Array, Array, Array, Info]:
        if not self._dice:
            raise ResetNeeded("Call reset before the first step.")
        actions, games, playing = self._checked(actions), self._batch.games, ~self._ended
        illegal = playing & ((games["actions"] | 1 << v.Action.NIL) >> actions & 1 == 0)
        before = self._earned
        observation, info = self._play(actions, self._ended)
        terminated = games["result"] != v.PLAYING
        self._ended = terminated | (games["tick"] >= self._single.cap)
        rewards = np.where(playing, self._earned - before, 0)
        info |= {"illegal": illegal, "_illegal": playing}
        return observation, rewards, terminated, self._ended & ~terminated, info

    def _checked(self, given: Any) -> Array:
        try:
            actions = np.asarray(given)
        except ValueError:
            actions = np.zeros(0)
        fits = actions.shape == (self.num_envs,) and actions.dtype.kind in "iu"
        if not (fits and actions.min() >= 0 and actions.max() < len(self.moves)):
            last = len(self.moves) - 1
            raise IllegalMove(f"{shown(given)} is not {self.num_envs} actions from 0 to {last}.")
        return actions.astype(np.int64, copy=False)

    def _play(self, orders: Array | int, restarting: Array) -> tuple[Observation, Info]:
        games, numbers = self._batch.games, np.flatnonzero(restarting)
        games["order"] = orders
        if len(numbers):
            seeds = [int(self._dice[number].integers(2**48)) for number in numbers.tolist()]
            self._batch.restart(numbers, seeds)
        grids, avatars = self._batch.play()
        scores, results = games["score"].copy(), games["result"]
        self._earned = scores + self._outcomes[results]
        info = {"action_mask": self.action_masks(), "score": scores, "result": _RESULTS[results]}
        flags = {f"_{key}": np.ones(self.num_envs, bool) for key in info}
        return {"avatar": avatars, "grid": grids}, info | flags

    def action_masks(self) -> Array:
        games = self._batch.games
        bits = (games["actions"] | 1 << v.Action.NIL) * (games["result"] == v.PLAYING)
        masks: Array = _MASKS[bits]
        return masks

    def game(self, number: int) -> State:
        """A copy of one environment's position, for a planner."""
        if not self._dice:
            raise ResetNeeded("Call reset first.")
        return self._batch.state(number)

    def render(self) -> tuple[Any, ...]:
        frames = []
        for number in range(self.num_envs):
            self._single.game = self.game(number)
            frames.append(self._single.render())
        return tuple(frames)

    def close_extras(self, **_: Any) -> None:
        self._batch.close()
