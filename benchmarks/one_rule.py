"""Twin worlds that differ only in whether a teller lied must send its hearers the same bytes.

python -m benchmarks.one_rule [--actions 1000000] [--first 1000]

Each action is taken in both worlds of a pair, and counts once. It stops at the first difference.
"""

import argparse
import time
from collections import Counter
from itertools import count

from tests.world.lie_plots import compare

ACTIONS_PER_PAIR = 600


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=1_000_000)
    parser.add_argument("--first", type=int, default=1000, help="the first pair's seed")
    asked = parser.parse_args()
    counts: Counter[str] = Counter()
    for seed in count(asked.first):
        try:
            compare(seed, ACTIONS_PER_PAIR, counts)
        except AssertionError as difference:
            raise SystemExit(f"Seed {seed}: {difference}") from None
        if counts["actions"] >= asked.actions:
            break
        if counts["pairs"] % 100 == 0:
            print(f"{counts['actions']:,} actions in {time.process_time():.0f} s", flush=True)
    for what, number in sorted(counts.items()):
        print(f"{number:>14,}  {what}")
    print(f"No difference, in {time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main()
