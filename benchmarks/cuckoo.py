"""The time of a cuckoo's move against the plain reference's, and the first mover's advantage.

python -m benchmarks.cuckoo [--boards 1000]
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from statistics import median

from overheard_lab.games.races import play
from overheard_minigames.race import Race
from overheard_minigames.race.opponents import Nearest
from overheard_minigames.race.search import best_nest
from tests.minigames.test_race_search import plain_best_nest

BOARDS = ((9, 9, 7), (12, 9, 9), (12, 12, 15), (20, 20, 15), (10, 10, 10))


def milliseconds(work: Callable[[], object]) -> float:
    began = time.thread_time()
    work()
    return 1000 * (time.thread_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=1000)
    boards = parser.parse_args().boards
    for size in ((20, 20, 15), (100, 100, 100)):
        # Each board is new, so that every search also pays for its table of fitness.
        searches = [(Race.scatter(*size, seed), 100, 1000, 0.25, seed) for seed in range(51)]
        fast = median(milliseconds(partial(best_nest, *search)) for search in searches)
        plain = median(milliseconds(partial(plain_best_nest, *search)) for search in searches[:3])
        print(f"{size}: {fast:.1f} ms a search, {plain / fast:.0f} times the reference's speed")
    print("\n| Board | Targets | First mover wins | Draws | Second wins |\n|---|---|---|---|---|")
    for width, height, targets in BOARDS:
        winners: Counter[object] = Counter()
        for seed in range(boards):
            race = Race.scatter(width, height, targets, seed)
            play(race, (Nearest(), Nearest()), seed)
            winners[race.winner] += 1
        shares = " | ".join(f"{winners[who] / boards:.0%}" for who in (0, "draw", 1))
        print(f"| {width} by {height} | {targets} | {shares} |")


if __name__ == "__main__":
    main()
