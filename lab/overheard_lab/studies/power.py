"""How many worlds the report's test needs to find an effect.

`effect` is a standardised difference, `icc` the correlation between people who shared a world,
`comparisons` the size of the family, and `retention` the share of seats that yield an answer.
"""

from bisect import bisect_left
from math import comb, floor, sqrt

from scipy.stats import nct, t

from overheard_lab.studies.inference import ALPHA, LEAST_WORLDS

MOST_WORLDS = 100_000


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
    answering = round(worlds * (1 - (1 - retention) ** group_size))
    if answering < LEAST_WORLDS:
        return 0.0
    # A permutation's p comes in steps, which are coarse when the worlds are few.
    steps = comb(2 * min(answering, 20), min(answering, 20)) // 2
    level = floor(ALPHA / comparisons * steps) / steps
    if not level:
        return 0.0
    size = group_size * retention
    # Drop-outs make the worlds unequal, and the larger ones then weigh more.
    variance = (icc * (size + 1 - retention) + 1 - icc) / size
    shift, df = abs(effect) / sqrt(2 * variance / worlds), 2 * answering - 2
    critical = t.isf(level / 2, df)
    return min(1.0, float(nct.sf(critical, df, shift) + nct.sf(critical, df, -shift)))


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
