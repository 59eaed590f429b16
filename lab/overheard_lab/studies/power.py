"""How many worlds the report's test needs to find an effect.

`effect` is a standardised difference, `icc` the correlation between people who shared a world,
`comparisons` the size of the family, and `retention` the share of seats that yield an answer.
"""

from bisect import bisect_left
from math import floor, sqrt

import numpy as np
from scipy.stats import binom, nct, t

from overheard_lab.studies.inference import ALPHA

MOST_WORLDS = 100_000
# What a plan assumes. A rehearsal's mishaps leave about 80% of seats, and exclusions take more.
MIDDLING_EFFECT, ICC, RETENTION = 0.5, 0.1, 0.75


def power(
    worlds: int,
    effect: float,
    group_size: int,
    icc: float,
    comparisons: int,
    retention: float = 1.0,
) -> float:
    """The chance that one comparison is significant after correction, with `worlds` a condition.

    It takes the other comparisons to have no effect, which is the hardest case for Holm's method.
    """
    if not (0 <= icc <= 1 and 0 < retention <= 1 and group_size >= 1 and comparisons >= 1):
        raise ValueError(
            "icc is from 0 to 1, retention above 0 and at most 1, "
            "and group_size and comparisons at least 1."
        )
    empty = (1 - retention) ** group_size
    blocks = round(worlds * (1 - empty))
    if blocks < 2:
        return 0.0
    # A permutation's p comes in steps, which are coarse when the blocks are few.
    steps = 2 ** min(blocks - 1, 40)
    level = floor(ALPHA / comparisons * steps) / steps
    if not level:
        return 0.0
    shift = abs(effect) / sqrt(_variance(group_size, icc, retention) / worlds)
    # With few blocks the test is weaker than a paired t test, by about two degrees of freedom.
    df = blocks - 3
    return min(1.0, float(np.sum(nct.sf(t.isf(level / 2, df), df, [shift, -shift]))))


def _variance(group_size: int, icc: float, retention: float) -> float:
    """Of the difference that one block gives, over all the ways in which its seats can empty."""
    sizes = np.arange(1, group_size + 1)
    chances = binom.pmf(sizes, group_size, retention)
    weights = np.outer(sizes, sizes) / np.add.outer(sizes, sizes)
    # Either world of a block may be left alone, and is then compared with other such worlds.
    alone = 2 * (1 - retention) ** group_size
    weight = chances @ weights @ chances + alone * chances @ sizes / 4
    shared = 2 * chances @ weights**2 @ chances + alone * chances @ sizes**2 / 4
    return float((icc * shared + (1 - icc) * weight) / weight**2)


# `worlds_needed` has a parameter of the same name.
_power = power


def worlds_needed(
    effect: float,
    group_size: int,
    icc: float,
    comparisons: int,
    power: float = 0.8,
    retention: float = 1.0,
) -> int:
    """The fewest worlds in each condition that give this power."""

    def enough(worlds: int) -> bool:
        return _power(worlds, effect, group_size, icc, comparisons, retention) >= power

    if not 0 < power < 1:
        raise ValueError("power is between 0 and 1.")
    if not enough(MOST_WORLDS):
        raise ValueError(f"An effect of {effect:g} needs over {MOST_WORLDS:,} worlds a condition.")
    return bisect_left(range(MOST_WORLDS), True, key=enough)
