"""Tetris and Bobble, laid out for their kernels."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from overheard_minigames import bobble, hexes, tetris
from overheard_minigames.game import Game
from overheard_minigames.player_model import BOUNCE_ERROR, HASTIEST_ERROR, STRAIGHT_ERROR
from overheard_minigames.search.kernels import BOUNCES, STARTS_LANE, Array, drop_pieces, fire_balls
from overheard_minigames.search.space import Expansion, Space


def space_of(game: Game) -> Space:
    # A subclass may have other rules, so it gets no kernel.
    if type(game) is tetris.Tetris:
        return TetrisSpace(game)
    if type(game) is bobble.Bobble:
        return BobbleSpace(game)
    return Space(game)


@cache
def _drops(width: int) -> tuple[Array, Array]:
    placements = [tetris.placements(piece, width).values() for piece in tetris.PIECES]
    counts = np.array([len(moves) for moves in placements], np.int64)
    drops = np.zeros((len(counts), counts.max(), 16), np.int64)
    for piece, moves in enumerate(placements):
        for move, (shape, left) in enumerate(moves):
            drop = [left, len(shape[0]), len(shape), 0 if left else STARTS_LANE]
            for column in zip(*reversed(shape), strict=True):
                rows = [row for row, mark in enumerate(column) if mark != "."]
                drop += [sum(1 << row for row in rows), rows[0], rows[-1] + 1]
            drops[piece, move, : len(drop)] = drop
    return drops, counts


class TetrisSpace(Space):
    limit = 4_000_000
    batch = 1024
    beam = 1500

    def __init__(self, game: tetris.Tetris) -> None:
        self.game = game.copy()
        self.largest_dexterity_error = HASTIEST_ERROR
        columns = [
            sum(1 << row for row, mark in enumerate(column) if mark != ".")
            for column in zip(*reversed(game.board), strict=True)
        ]
        self.root = np.array([[*columns, 0]], np.int64)
        queue = np.array([tetris.PIECES.index(piece) for piece in game.queue], np.int64)
        scoring = np.array([0, *game.scoring], float)
        self.rules = (queue, *_drops(game.width), scoring, game.height)

    def left(self, states: Array) -> int:
        return len(self.game.queue) - int(states[:, -1].min())

    def moves(self, state: Array) -> Sequence[str]:
        piece = self.game.queue[state[-1] : state[-1] + 1]
        return list(tetris.placements(piece, self.game.width)) if piece else []

    def guess_remaining(self, states: Array) -> list[Array]:
        # Blocks in a tidy stack are points to come, at the best rate that a row can earn.
        rate = max(points / rows for rows, points in enumerate(self.game.scoring, 1))
        heights = np.frexp(states[:, :-1])[1]
        blocks = np.bitwise_count(states[:, :-1]).sum(axis=1, dtype=np.int64)
        mess = heights.sum(axis=1) - blocks + 0.1 * np.abs(np.diff(heights)).sum(axis=1)
        rows = blocks / self.game.width
        return [
            rate * (hope * rows - fear * mess) for hope, fear in ((0, 0.05), (0.5, 0.3), (0.8, 1))
        ]

    def largest_strategy_error(self, depth: int | None, best: float) -> float:
        return super().largest_strategy_error(depth, best) if depth is None else 5.0

    def expand(self, states: Array, depth: int | None, keep: bool = True) -> Expansion:
        width = self.game.width
        weights = [1.0, 0, 0, 0, 0, 0]
        if depth is not None:
            board = (tetris.HEIGHT, tetris.HOLES, tetris.BUMPINESS) if depth == 1 else (0, 0, 0)
            weights = [0, tetris.LINES, *board, tetris.OVERFLOW * width * self.game.height]
        out = Expansion.allocate(len(states), self.rules[1].shape[1], width + 1)
        drop_pieces(states, self.rules, np.array(weights), keep, tuple(out))
        return out.trimmed()


@lru_cache(maxsize=32)
def _rays_and_neighbours(width: int, height: int) -> tuple[Array, Array]:
    cells = hexes.cells(width, height)
    numbers = {cell: number for number, cell in enumerate(cells)}
    off = len(cells)
    rays = []
    for angle in range(hexes.ANGLES):
        path = hexes.flight(width, height, angle)
        stops = [(leg, point, numbers[cell]) for leg, point, cell in hexes.contacts(path, cells)]
        rays.append(
            [
                (
                    touched,
                    numbers.get(hexes.nearest_cell(point, width), off),
                    (BOUNCES if leg else 0) | (0 if angle else STARTS_LANE),
                )
                for leg, point, touched in (*stops, (len(path) - 2, path[-1], -1))
            ]
        )
    longest = max(map(len, rays))
    near = [[numbers.get(other, off) for other in hexes.neighbours(cell)] for cell in cells]
    padded = [ray + ray[-1:] * (longest - len(ray)) for ray in rays]
    return np.array(padded, np.int16), np.array(near, np.int64)


class BobbleSpace(Space):
    limit = 1_500_000
    batch = 256
    beam = 600
    units = (1 / hexes.ANGLE_STEP, BOUNCE_ERROR / STRAIGHT_ERROR / hexes.ANGLE_STEP)

    def __init__(self, game: bobble.Bobble) -> None:
        self.game = game.copy()
        self.largest_dexterity_error = 4 * STRAIGHT_ERROR
        balls = [("." + bobble.COLOURS).index(mark) for mark in "".join(game.board)]
        queue = [*(bobble.COLOURS.index(colour) + 1 for colour in game.queue), 0]
        self.cells = len(balls)
        state = [*balls, 0, queue[0], 0]
        self.root = np.array([state + [0] * (-len(state) % 8)], np.uint8)
        scoring = [0] * bobble.MATCH + [*game.scoring] + [game.scoring[-1]] * self.cells
        rays, self.near = _rays_and_neighbours(game.width, game.height)
        self.rules = (np.array(queue), rays, self.near, np.array(scoring, float), game.width)

    def left(self, states: Array) -> int:
        return len(self.game.queue) - int(states[:, self.cells + 2].min())

    def moves(self, state: Array) -> Sequence[str]:
        return bobble.MOVES[: hexes.ANGLES * self.left(state[None])]

    def guess_remaining(self, states: Array) -> list[Array]:
        # Neighbours of one colour are the makings of a group.
        balls = states[:, : self.cells]
        pairs = sum(((balls == states[:, side]) & (balls > 0)).sum(1) for side in self.near.T[1::2])
        rate = max(points / size for size, points in enumerate(self.game.scoring[:6], bobble.MATCH))
        return [hope * rate * np.asarray(pairs) for hope in (0.01, 0.5)]

    def largest_strategy_error(self, depth: int | None, best: float) -> float:
        return super().largest_strategy_error(depth, max(best, self.game.scoring[0]))

    def expand(self, states: Array, depth: int | None, keep: bool = True) -> Expansion:
        out = Expansion.allocate(len(states), len(bobble.MOVES), states.shape[1] // 8)
        balls = out.children.view(np.uint8)
        fire_balls(states, self.rules, balls, keep, tuple(out))
        return out._replace(children=balls).trimmed()
