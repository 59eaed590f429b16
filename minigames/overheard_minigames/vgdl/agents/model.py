"""The forward model as Python sees it, for a controller or a heuristic of a user's."""

from collections.abc import Iterable
from math import isfinite
from numbers import Real
from random import Random
from time import perf_counter
from typing import Protocol

from overheard_minigames.game import GameError
from overheard_minigames.settings import shown
from overheard_minigames.vgdl.agents.compiled.entries import JUDGE
from overheard_minigames.vgdl.agents.compiled_agent import CompiledAgent
from overheard_minigames.vgdl.snapshots import head_of
from overheard_minigames.vgdl.state import State


class Controller(Protocol):
    def choose(self, model: "Model") -> str:
        """The action to play in the real game."""


class Heuristic(Protocol):
    """It may also have `notice(state)`, which is called with each real state."""

    def value(self, before: State, after: State, real: State) -> float:
        """The reward for one simulated step. It must leave the states as they are."""


class Model:
    """One decision's view of the game. `random` follows from the agent's seed."""

    def __init__(
        self,
        compiled: CompiledAgent,
        own: list[tuple[float, Heuristic]],
        real: State,
        random: Random,
        deadline: float,
    ) -> None:
        self._compiled, self._own, self._real, self._deadline = compiled, own, real, deadline
        self.actions, self.random = real.actions, random

    @property
    def state(self) -> State:
        """A copy of the real state, without its luck."""
        return self._compiled.copy_with_own_luck(self._real)

    def affords(self, calls: int = 1) -> bool:
        """Whether the budget has this many calls left, or any time."""
        return calls <= self._calls_left() and perf_counter() < self._deadline

    def start(self) -> "Simulation":
        return Simulation(self, self.state, 0.0)

    def evaluate(self, plan: Iterable[str]) -> float:
        """The sum of the rewards along a plan, which stops at game over."""
        simulation = self.start()
        for action in plan:
            simulation.step(action)
        return simulation.total

    def _calls_left(self) -> int:
        return int(self._compiled.planner["budget"] - self._compiled.planner["calls"])

    def _step(self, state: State, action: str) -> float:
        if self._calls_left() < 1:
            raise GameError("The controller has run out of calls. Ask model.affords(n) first.")
        before, avatar = state.copy(same_luck=True), int(head_of(state.saved)["avatar_type"])
        state.advance(action)
        reward = self._compiled.do(JUDGE, state.saved, avatar, before.score)
        for weight, heuristic in self._own:
            value = heuristic.value(before, state, self._real)
            if not (isinstance(value, Real) and isfinite(value)):
                name = type(heuristic).__name__
                raise GameError(f"{name}.value must return a finite number, not {shown(value)}.")
            reward += weight * float(value)
        return reward


class Simulation:
    """An imagined game. `total` is the sum of its rewards so far."""

    def __init__(self, model: Model, state: State, total: float) -> None:
        self._model, self.state, self.total = model, state, total

    def step(self, action: str) -> float:
        """Spends one call and returns the reward. After game over it is free, and worth 0."""
        reward = 0.0 if self.state.over else self._model._step(self.state, action)
        self.total += reward
        return reward

    def copy(self) -> "Simulation":
        """With fresh luck."""
        return Simulation(
            self._model, self._model._compiled.copy_with_own_luck(self.state), self.total
        )
