"""The collecting race. A step is the learner's move and the opponent's reply."""

import numpy as np
from gymnasium.spaces import Box, Dict

from overheard_minigames.game import GameError
from overheard_minigames.gym import drawing
from overheard_minigames.gym.base import Info, MinigameEnv, Observation
from overheard_minigames.gym.drawing import DUSK, RED, SKY, YELLOW, Picture, stamp
from overheard_minigames.race.opponents import Cuckoo, Nearest, Opponent, Random
from overheard_minigames.race.rules import DIRECTIONS, Race
from overheard_minigames.settings import shown

_OPPONENTS: dict[str, Opponent] = {"nearest": Nearest(), "random": Random(), "cuckoo": Cuckoo()}


class RaceEnv(MinigameEnv):
    def __init__(
        self,
        opponent: str | Opponent = "nearest",
        width: int = 20,
        height: int = 20,
        targets: int = 15,
        step_limit: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(list(DIRECTIONS), render_mode)
        if isinstance(opponent, str):
            if opponent.lower() not in _OPPONENTS:
                raise GameError(f"{shown(opponent)} is not one of {', '.join(_OPPONENTS)}.")
            opponent = _OPPONENTS[opponent.lower()]
        self._opponent, self._board = opponent, (width, height, targets)
        self.game = Race.scatter(*self._board, step_limit=step_limit)
        self.observation_space = Dict(
            grid=Box(0, 1, (3, self.game.height, self.game.width), np.uint8),
            taken=Box(0, targets, (2,), np.int16),
        )

    def _begin(self, seed: int) -> None:
        self._seed = seed
        self.game = Race.scatter(*self._board, seed, step_limit=self.game.step_limit)

    def _legal(self) -> list[str]:
        return self.game.legal_moves()

    def _play(self, move: str) -> None:
        self.game.step(move)
        if self.game.winner is None:
            self.game.step(self._opponent.move(self.game, self._seed))

    def _earned(self) -> float:
        return self.game.score

    def _terminated(self) -> bool:
        return not 0 < len(self.game.targets) >= abs(self.game.score)

    def _out_of_time(self) -> bool:
        return self.game.steps >= self.game.step_limit

    def _info(self) -> Info:
        results = {None: "none", 0: "win", 1: "loss", "draw": "draw"}
        return super()._info() | {"result": results[self.game.winner]}

    def _observe(self) -> Observation:
        race = self.game
        grid = np.zeros((3, race.height, race.width), np.uint8)
        for plane, cells in enumerate((race.players[:1], race.players[1:], race.targets)):
            for x, y in cells:
                grid[plane, y, x] = 1
        return {"grid": grid, "taken": np.array(race.taken, np.int16)}

    def _text(self) -> list[str]:
        race = self.game
        marks = dict.fromkeys(race.targets, "*") | {race.players[1]: "O", race.players[0]: "A"}
        return [
            " ".join(marks.get((x, y), ".") for x in range(race.width)) for y in range(race.height)
        ]

    def _picture(self) -> Picture:
        race = self.game
        picture = drawing.blank(race.width, race.height)
        for x, y in np.ndindex(race.width, race.height):
            stamp(picture, x, y, DUSK)
        for x, y in race.targets:
            stamp(picture, x, y, YELLOW, disc=True, size=0.5)
        stamp(picture, *race.players[1], RED)
        stamp(picture, *race.players[0], SKY, disc=True)
        return picture
