"""The puzzle kernels against the plain reference, in CPU time on one core.

python -m benchmarks.puzzles
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from itertools import product

import numpy as np

from overheard_minigames import Puzzle
from overheard_minigames.players import Player, choose, warm_up
from overheard_minigames.tree import Tree
from tests.minigames.reference import Reference

PUZZLES = {
    "Tetris, 8 wide": Puzzle("tetris", {"board": ["#...#..#", "##.###.#"] * 2, "queue": "TLJT"}),
    "Tetris, 10 wide": Puzzle(
        "tetris", {"board": ["##...##..#", "###.####.#"] * 2, "queue": "TLJT"}
    ),
    "Bobble, 8 wide": Puzzle(
        "bobble", {"board": ["RRGGBBYY", "RGGRBYY", "BBYRRGGB", "Y.YB.RB"], "queue": "RGBY"}
    ),
}


def timed(work: Callable[[], object]) -> tuple[float, object]:
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def heat_map(puzzle: Puzzle) -> None:
    tree = Tree(puzzle)
    axes = [np.linspace(0, most, 11) for most in tree.ranges()]
    for seed, errors in enumerate(product(*axes)):
        tree.scores(Player(*errors), 1000, seed)


def report(name: str, puzzle: Puzzle, pieces: int) -> None:
    short = Puzzle(puzzle.game, {**puzzle.table, "queue": puzzle.table["queue"][:pieces]})
    plain, expected = timed(lambda: Reference().max_score(short.start()))
    fast, found = min(timed(lambda: Tree(short).solve().max_score) for _ in range(3))
    assert found == expected, (found, expected)
    print(name)
    print(
        f"  full search of {pieces}: {fast * 1000:.1f} ms, plain {plain:.1f} s: {plain / fast:.0f}x"
    )
    print(f"  11 x 11 heat map, 1,000 plays each: {timed(lambda: heat_map(puzzle))[0]:.1f} s")
    for depth in 1, 2:
        move = partial(choose, puzzle.start(), Player(1, 0.03, depth=depth))
        seconds = np.median([timed(partial(move, seed))[0] for seed in range(200)])
        print(f"  a move at depth {depth}: {seconds * 1000:.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pieces", type=int, choices=(2, 3, 4), default=3, help="in full search")
    pieces = parser.parse_args().pieces
    print(f"Compiling or loading the kernels: {timed(warm_up)[0]:.1f} s")
    for name, puzzle in PUZZLES.items():
        report(name, puzzle, pieces)


if __name__ == "__main__":
    main()
