"""Reading a list of seeds, such as 1-20 or 3,7."""

import re

from overheard_cli.errors import Mistake

MOST_SEEDS = 10_000


def read_seeds(text: str) -> list[int]:
    seeds: list[int] = []
    for word in re.sub(r"\s*(-|\u2013|\.\.)\s*", "-", text).replace(",", " ").split() or [text]:
        found = re.fullmatch(r"(\d{1,18})(?:-(\d{1,18}))?", word)
        span = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
        if not span:
            raise Mistake(
                f"--seeds: cannot read {word[:40]!r}. Give whole numbers from 0 up, and rising "
                "ranges, such as 1-20 or 3,7,10-12."
            )
        if len(seeds) + len(span) > MOST_SEEDS:
            raise Mistake(f"--seeds can name at most {MOST_SEEDS:,}.")
        seeds += span
    return seeds
