"""Does `fit` recover simulated players? Its bias and coverage over a grid of them, in both games.

python benchmarks/fitting.py [--players 20] [--plays 40] [--games tetris bobble] [--jobs 1]
"""

import argparse
import time
from itertools import product
from statistics import median

from overheard_lab.workers import Workers
from overheard_minigames import parse_puzzle
from overheard_minigames.fitting import Estimate, Fit, Play, fit
from overheard_minigames.players import Player
from overheard_minigames.tree import Tree

PUZZLES = {
    "tetris": 'game = "tetris"\nqueue = "JJI"\nboard = ["#.....##", "#..#####", "#..#####"]',
    "bobble": 'game = "bobble"\nqueue = "RY"\n'
    'board = ["YYYYYYYY", "YYRBYYY", "Y.RR.Y.Y", "YY.B.YY"]',
}
GRIDS = {
    "tetris": [*product((30, 100), (0.3, 1.0, 2.0), [None]), (0.5, 0.5, 1), (2, 0, 1)],
    "bobble": [*product((15, 60), (0.014, 0.0274, 0.08), [None]), (30, 0.0274, 1), (30, 0, None)],
}


def recover(job: tuple[str, Player, int, int]) -> tuple[Fit, float]:
    game, player, plays, seed = job
    start = parse_puzzle(PUZZLES[game]).start()
    played = [Play(start, moves) for moves in Tree(start).plays(player, plays, seed)]
    began = time.process_time()
    return fit(played, depth=player.depth, seed=seed + 1), time.process_time() - began


def cells(truth: float, estimates: list[Estimate]) -> str:
    """An estimate or a bound that the plays do not set counts as infinite."""
    middle = median(float("inf") if one.value is None else one.value for one in estimates)
    low = median(one.low for one in estimates)
    high = median(float("inf") if one.high is None else one.high for one in estimates)
    bias = f" ({middle / truth - 1:+.0%})" if truth else ""
    covered = sum(truth in one for one in estimates) / len(estimates)
    return f"{truth:g} | {middle:.3g}{bias} | {low:.3g} to {high:.3g} | {covered:.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=20)
    parser.add_argument("--plays", type=int, default=40)
    parser.add_argument("--games", nargs="+", choices=PUZZLES, default=list(PUZZLES))
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    measures = "Estimate (bias) | Interval | Covered"
    print(f"| Game | Depth | Strategy error | {measures} | Dexterity error | {measures} |")
    print("|---" * 10 + "|")
    covered, seconds = [], []
    for game in options.games:
        for row, (strategy, dexterity, depth) in enumerate(GRIDS[game]):
            player = Player(strategy, dexterity, depth=depth)
            jobs = [(game, player, options.plays, row * 10**6 + n) for n in range(options.players)]
            fits, spent = zip(*Workers(options.jobs).map(recover, jobs), strict=True)
            first = cells(strategy, [one.strategy_error for one in fits])
            second = cells(dexterity, [one.dexterity_error for one in fits])
            print(f"| {game.title()} | {depth or 'full'} | {first} | {second} |", flush=True)
            covered += [
                (strategy in f.strategy_error, dexterity in f.dexterity_error) for f in fits
            ]
            seconds += spent
    first, second = (f"{sum(hits) / len(hits):.1%}" for hits in zip(*covered, strict=True))
    print(f"\nOf {len(covered)} intervals each, {first} cover strategy and {second} dexterity.")
    print(f"The median fit takes {median(seconds):.2f} s of CPU.")


if __name__ == "__main__":
    main()
