"""Tetris and Bobble. An episode is one puzzle, drawn from those given."""

from collections.abc import Sequence
from pathlib import Path
from typing import Generic, TypeVar

import numpy as np
from gymnasium.spaces import Box, Dict

from overheard_minigames import bobble, hexes, shipped, tetris
from overheard_minigames.game import GameError
from overheard_minigames.gym import drawing
from overheard_minigames.gym.base import Info, MinigameEnv, Observation
from overheard_minigames.gym.drawing import COLOURS, DUSK, STONE, Picture, stamp
from overheard_minigames.puzzle import Puzzle, load_puzzle

Choice = Puzzle | str | Path
Board = TypeVar("Board", tetris.Tetris, bobble.Bobble)
OFF_BOARD = -1


def _puzzles(game: str, choices: Choice | Sequence[Choice] | None) -> list[Puzzle]:
    """A choice is a puzzle, a file, or a shipped name such as "easy" or "easy-01"."""
    if choices is None:
        return shipped.shipped_puzzles(game)
    stock, found = shipped.shipped_puzzles(game), list[Puzzle]()
    for choice in [choices] if isinstance(choices, Choice) else choices:
        if isinstance(choice, Puzzle):
            found.append(choice)
        else:
            named = [one for one in stock if choice in (one.name, one.name.partition("-")[0])]
            found += named or [load_puzzle(choice)]
    if not found or any(puzzle.game != game for puzzle in found):
        raise GameError(f"Give one or more puzzles, all of {game}.")
    return found


class _PuzzleEnv(MinigameEnv, Generic[Board]):
    """`letters` are those of the queue, which are numbered from 1."""

    game: Board

    def _stock(self, kind: type[Board], puzzles: list[Puzzle], letters: str, most: int) -> None:
        self._starts: list[Board] = [kind.from_puzzle(puzzle.table) for puzzle in puzzles]
        self._names, self._letters, self._most = [p.name for p in puzzles], letters, most
        self._size = max(g.height for g in self._starts), max(g.width for g in self._starts)
        self._longest = max(len(game.queue) for game in self._starts)
        self.observation_space = Dict(
            board=Box(OFF_BOARD, most, self._size, np.int8),
            queue=Box(0, len(letters), (self._longest,), np.int8),
        )

    def _begin(self, seed: int) -> None:
        self._drawn = seed % len(self._starts)
        self.game = self._starts[self._drawn].copy()

    def _legal(self) -> list[str]:
        return self.game.legal_moves()

    def _play(self, move: str) -> None:
        self.game.step(move)

    def _earned(self) -> float:
        return self.game.score

    def _info(self) -> Info:
        return super()._info() | {"puzzle": self._names[self._drawn]}

    def _observe(self) -> Observation:
        board, queue = np.full(self._size, OFF_BOARD, np.int8), np.zeros(self._longest, np.int8)
        codes = f".{self._letters}#"
        for y, row in enumerate(self.game.board):
            board[y, : len(row)] = [min(codes.index(mark), self._most) for mark in row]
        queue[: len(self.game.queue)] = [codes.index(letter) for letter in self.game.queue]
        return {"board": board, "queue": queue}

    def _colour(self, mark: str) -> drawing.Colour:
        return {".": DUSK, "#": STONE}.get(mark) or COLOURS[self._letters.index(mark)]


class TetrisEnv(_PuzzleEnv[tetris.Tetris]):
    def __init__(
        self, puzzles: Choice | Sequence[Choice] | None = None, render_mode: str | None = None
    ) -> None:
        self._stock(tetris.Tetris, _puzzles("tetris", puzzles), tetris.PIECES, 1)
        moves = [f"{turns} {column}" for turns in range(4) for column in range(self._size[1])]
        super().__init__(moves, render_mode)

    def _text(self) -> list[str]:
        return [*self.game.board, f"Next {self.game.queue}"]

    def _picture(self) -> Picture:
        height, width = self._size
        picture = drawing.blank(width + 6, height)
        for y, row in enumerate(self.game.board):
            for x, mark in enumerate(row):
                stamp(picture, x, y, self._colour(mark))
        for place, piece in enumerate(self.game.queue):
            for y, row in enumerate(tetris.SHAPES[piece][0]):
                for x in (x for x, mark in enumerate(row) if mark != "."):
                    stamp(picture, width + 1 + x, 1 + 3 * place + y, self._colour(piece))
        return picture


class BobbleEnv(_PuzzleEnv[bobble.Bobble]):
    def __init__(
        self, puzzles: Choice | Sequence[Choice] | None = None, render_mode: str | None = None
    ) -> None:
        letters = bobble.COLOURS
        self._stock(bobble.Bobble, _puzzles("bobble", puzzles), letters, len(letters))
        super().__init__(bobble.MOVES, render_mode)

    def _text(self) -> list[str]:
        rows = [" " * (y % 2) + " ".join(row) for y, row in enumerate(self.game.board)]
        return [*rows, f"Next {self.game.queue}"]

    def _picture(self) -> Picture:
        game, (height, width) = self.game, self._size
        picture = drawing.blank(width, hexes.cannon(width, height)[1] + 0.75)
        for y, row in enumerate(game.board):
            for x, mark in enumerate(row):
                across, down = hexes.centre((x, y))
                stamp(picture, across - 0.5, down - 0.5, self._colour(mark), disc=True)
        across, down = hexes.cannon(game.width, game.height)
        for place, ball in enumerate(game.queue):
            left, size = (across - 0.25 + 0.6 * place, 0.5) if place else (across - 0.5, 1)
            stamp(picture, left, down - 0.5, self._colour(ball), disc=True, size=size)
        return picture
