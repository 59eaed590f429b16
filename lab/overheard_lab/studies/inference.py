"""Differences between conditions, where whole worlds and not people were assigned to them.

The test deals the worlds out to the two conditions again, in every way or in many, and asks how
often the difference is as large for its standard error. That is exact with any number of worlds,
where a bootstrap or a t distribution needs many. An interval is the shifts that the test accepts.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from math import comb, sqrt

import numpy as np
from numpy.typing import ArrayLike, NDArray

ALPHA = 0.05
DRAWS = 9_999
# A condition's variance between worlds needs two of them.
LEAST_WORLDS = 2

Floats = NDArray[np.float64]
Interval = tuple[float, float]


class Sample:
    """One condition's answers to one question: a value for each person, and their world."""

    def __init__(self, values: ArrayLike, worlds: ArrayLike) -> None:
        answers = np.asarray(values, dtype=float)
        index = np.unique(np.asarray(worlds), return_inverse=True)[1]
        self.sizes: Floats = np.bincount(index).astype(float)
        self.totals: Floats = np.bincount(index, answers).astype(float)
        self.people, self.worlds = len(answers), len(self.sizes)
        self.mean = float(answers.mean()) if self.people else float("nan")
        varied = self.people and answers.min() < answers.max()
        self.squares = float(((answers - self.mean) ** 2).sum()) if varied else 0.0


@dataclass(frozen=True, slots=True)
class Effect:
    """The first sample's mean less the second's. `standardised` is in pooled standard deviations.

    `least_p` is the smallest p that so many worlds could give. Above the level there is no
    interval, since no difference can be ruled out.
    """

    difference: float
    interval: Interval | None
    standardised: float | None
    standardised_interval: Interval | None
    p: float | None
    least_p: float


def compare(
    first: Sample, second: Sample, seed: int = 0, draws: int = DRAWS, alpha: float = ALPHA
) -> Effect:
    """Each sample needs at least one answer."""
    difference, spread = first.mean - second.mean, pooled_deviation(first, second)
    floor = least_p(first.worlds, second.worlds, draws)
    p = interval = None
    if min(first.worlds, second.worlds) >= LEAST_WORLDS:
        test = shift_test(first, second, seed, draws)
        p = test(0.0)
        if floor <= alpha and spread:
            low, high = (
                _edge(lambda shift: test(shift) > alpha, difference, step)
                for step in (-spread, spread)
            )
            interval = None if low is None or high is None else (low, high)
    return Effect(
        difference,
        interval,
        difference / spread if spread else None,
        (interval[0] / spread, interval[1] / spread) if interval else None,
        p,
        floor,
    )


def pooled_deviation(first: Sample, second: Sample) -> float:
    """Between people of one condition, whether or not they shared a world."""
    return sqrt((first.squares + second.squares) / max(1, first.people + second.people - 2))


def least_p(first: int, second: int, draws: int = DRAWS) -> float:
    """The smallest p that these numbers of worlds can give, whatever the answers."""
    if min(first, second) < LEAST_WORLDS:
        return 1.0
    # With equal numbers, a deal's mirror image is always as extreme as itself.
    return max((1 + (first == second)) / comb(first + second, first), 1 / (draws + 1))


def holm(ps: Sequence[float]) -> list[float]:
    """Corrected so that the chance of any false positive among them all is at most the level."""
    order = np.argsort(ps)
    corrected = np.empty(len(ps))
    corrected[order] = np.maximum.accumulate(np.sort(ps) * np.arange(len(ps), 0, -1))
    return [min(1.0, float(p)) for p in corrected]


def intraclass_correlation(samples: Iterable[Sample]) -> float | None:
    """The share of the variance within conditions that lies between worlds, by one-way ANOVA."""
    filled = [sample for sample in samples if sample.people]
    between_df = sum(s.worlds - 1 for s in filled)
    within_df = sum(s.people - s.worlds for s in filled)
    squares = sum(s.squares for s in filled)
    if not (between_df and within_df and squares):
        return None
    between = sum(float((s.sizes * (s.totals / s.sizes - s.mean) ** 2).sum()) for s in filled)
    size = sum(s.people - float(s.sizes @ s.sizes) / s.people for s in filled) / between_df
    within = (squares - between) / within_df
    shared = max(0.0, (between / between_df - within) / size)
    return min(1.0, shared / (shared + within))


def shift_test(
    first: Sample, second: Sample, seed: int = 0, draws: int = DRAWS
) -> Callable[[float], float]:
    """Gives the two-sided p for each hypothesis "the first condition adds this much"."""
    unit = pooled_deviation(first, second) or abs(first.mean - second.mean) or 1.0
    n = np.concatenate([first.sizes, second.sizes])
    total = (np.concatenate([first.totals, second.totals]) - n * second.mean) / unit
    moved = n * (np.arange(len(n)) < first.worlds)
    # A shift takes shift * moved from each world's total, so these sums serve for every shift.
    terms = np.array([n, total, moved, n * n, total * n, moved * n, total**2, total * moved])
    deals = _deals(first.worlds, second.worlds, seed, draws)
    dealt = np.hstack([terms @ deals[at : at + 2048].T for at in range(0, len(deals), 2048)])
    sums = np.stack([dealt, terms.sum(axis=1, keepdims=True) - dealt], axis=1)
    people, t, m, nn, tn, mn, tt, tm = sums
    worlds = np.array([[first.worlds], [second.worlds]])
    scale = worlds / (worlds - 1) / people**2

    def p(shift: float) -> float:
        s = shift / unit
        means = (t - s * m) / people
        residuals = tt - 2 * s * tm + s * s * mn - means * (2 * (tn - s * mn) - means * nn)
        # Likert answers tie, and worlds may not vary at all: rounding must not break the ties.
        variance = np.maximum((scale * residuals).sum(axis=0), 1e-9)
        extremity = (means[0] - means[1]) ** 2 / variance
        return int(np.count_nonzero(extremity >= extremity[0] * (1 - 1e-7) - 1e-12)) / len(deals)

    return p


@lru_cache(maxsize=8)
def _deals(first: int, second: int, seed: int, draws: int) -> NDArray[np.bool_]:
    """A row for each deal marks the first condition's worlds. The real deal leads."""
    worlds = first + second
    if comb(worlds, first) <= draws + 1:
        chosen = np.array(list(combinations(range(worlds), first)))
        deals = np.zeros((len(chosen), worlds), dtype=bool)
        np.put_along_axis(deals, chosen, True, axis=1)
    else:
        deals = np.tile(np.arange(worlds) < first, (draws + 1, 1))
        np.random.default_rng(seed).permuted(deals[1:], axis=1, out=deals[1:])
    return deals


def _edge(accepts: Callable[[float], bool], estimate: float, step: float) -> float | None:
    """Where the accepted shifts end, going from the estimate in the direction of `step`."""
    inside, outside = estimate, None
    # Zero is tried first, so that the interval leaves it out exactly when the test does.
    if estimate * step < 0:
        inside, outside = (0.0, None) if accepts(0.0) else (estimate, 0.0)
    for _ in range(12):
        if outside is not None:
            break
        if accepts(inside + step):
            inside, step = inside + step, step * 2
        else:
            outside = inside + step
    if outside is None:
        return None
    for _ in range(14):
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if accepts(middle) else (inside, middle)
    return inside
