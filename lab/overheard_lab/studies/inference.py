"""Differences between conditions, where whole worlds were assigned to them in blocks.

A block has one world of each condition, played at about the same time. Two conditions are compared
within blocks, so that a drift in who takes part cancels out. The test assigns the worlds again as
the study could have, and asks how often the difference is as large. That is exact with any number
of worlds. An interval is the shifts that the test accepts.

A block may have answers from only one of the two worlds. Chance gave that world its condition too,
so all such worlds make one more stratum, and are dealt out among themselves.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from math import comb, floor, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

ALPHA = 0.05
DRAWS = 9_999
# Likert answers tie, and rounding must not break the ties.
_TIE = 1e-9

Floats = NDArray[np.float64]
Interval = tuple[float, float]


class Sample:
    """One condition's answers to one question: a value for each person, and their world's block."""

    def __init__(self, values: ArrayLike, blocks: ArrayLike) -> None:
        answers = np.asarray(values, dtype=float)
        self.blocks, index = np.unique(np.asarray(blocks), return_inverse=True)
        self.sizes: Floats = np.bincount(index).astype(float)
        self.totals: Floats = np.bincount(index, answers).astype(float)
        self.people, self.worlds = len(answers), len(self.sizes)
        self.mean = float(answers.mean()) if self.people else float("nan")
        varied = self.people and answers.min() < answers.max()
        self.squares = float(((answers - self.mean) ** 2).sum()) if varied else 0.0

    @property
    def deviation(self) -> float | None:
        return sqrt(self.squares / (self.people - 1)) if self.people > 1 else None


class Layout(NamedTuple):
    """How many blocks have answers from both conditions, and how many from only one."""

    both: int
    first_only: int = 0
    second_only: int = 0

    @property
    def assignments(self) -> int:
        return comb(self.first_only + self.second_only, self.first_only) << self.both


@dataclass(frozen=True, slots=True)
class Effect:
    """The first condition less the second, within blocks. `standardised` is in standard deviations.

    `least_p` is the smallest p that so many worlds could give. Above the level there is no
    interval, since no difference can be ruled out.
    """

    difference: float
    interval: Interval | None
    standardised: float | None
    standardised_interval: Interval | None
    p: float
    least_p: float
    layout: Layout


def compare(
    first: Sample, second: Sample, seed: int = 0, draws: int = DRAWS, alpha: float = ALPHA
) -> Effect:
    """The difference is that of least squares over people, with a term for each stratum.

    Each sample needs at least one answer.
    """
    deviation = pooled_deviation(first, second)
    unit = deviation or abs(first.mean - second.mean) or 1.0
    layout, terms = _centred(first, second)
    deals = _deals(layout, seed, draws)
    dealt = np.hstack([terms @ deals[at : at + 2048].T for at in range(0, len(deals), 2048)])
    # If the first condition adds a shift, a deal's statistic is its sum less shift * its weight.
    sums, weights = dealt[0] / unit, dealt[1]
    sums[abs(sums) < _TIE] = 0
    p = float(np.mean(abs(sums) >= abs(sums[0]) * (1 - _TIE)))
    difference = float(unit * sums[0] / weights[0])
    ends = _accepted(sums, weights, alpha) if deviation else None
    return Effect(
        difference,
        (ends[0] * deviation, ends[1] * deviation) if ends else None,
        difference / deviation if deviation else None,
        ends,
        p,
        least_p(layout, draws),
        layout,
    )


def _centred(first: Sample, second: Sample) -> tuple[Layout, Floats]:
    """Each world's total, and its people in the first condition, less its share of its stratum's.

    The worlds go: the first's in whole blocks, the second's in the same, and then those left alone.
    """
    a, b = np.isin(first.blocks, second.blocks), np.isin(second.blocks, first.blocks)
    layout = Layout(int(a.sum()), int((~a).sum()), int((~b).sum()))

    def ordered(of_first: Floats, of_second: Floats) -> Floats:
        return np.concatenate([of_first[a], of_second[b], of_first[~a], of_second[~b]])

    sizes = ordered(first.sizes, second.sizes)
    blocks = np.arange(layout.both)
    strata = np.concatenate([blocks, blocks, np.full(len(sizes) - 2 * layout.both, layout.both)])
    shares = sizes / np.bincount(strata, sizes)[strata]
    totals = ordered(first.totals, second.totals) - sizes * second.mean
    columns = totals, ordered(first.sizes, 0 * second.sizes)
    return layout, np.array([c - shares * np.bincount(strata, c)[strata] for c in columns])


@lru_cache(maxsize=8)
def _deals(layout: Layout, seed: int, draws: int) -> NDArray[np.bool_]:
    """A row for each assignment marks the first condition's worlds. The real one leads."""
    lone = np.arange(layout.first_only + layout.second_only)
    if layout.assignments <= draws + 1:
        ways = [np.isin(lone, way) for way in combinations(lone, layout.first_only)]
        numbers = np.arange(layout.assignments)
        swapped = (numbers[:, None] >> np.arange(layout.both)) % 2 == 1
        dealt = np.array(ways)[numbers >> layout.both]
    else:
        random = np.random.default_rng(seed)
        swapped = random.integers(2, size=(draws + 1, layout.both), dtype=np.bool_)
        dealt = np.tile(lone < layout.first_only, (draws + 1, 1))
        random.permuted(dealt[1:], axis=1, out=dealt[1:])
        swapped[0] = False
    return np.hstack([~swapped, swapped, dealt])


def _accepted(sums: Floats, weights: Floats, alpha: float) -> Interval | None:
    """Each deal is as extreme as the real one over one range of shifts, around the estimate."""
    # The real deal and its mirror image are so at every shift.
    others = abs(weights) < weights[0] * (1 - _TIE)
    wanted = floor(alpha * len(sums)) + 1 - int((~others).sum())
    if wanted <= 0:
        return None
    ends = np.array(
        [(sums[0] + s * sums[others]) / (weights[0] + s * weights[others]) for s in (-1, 1)]
    )
    ends[abs(ends) < _TIE] = 0
    return float(np.sort(ends.min(axis=0))[wanted - 1]), float(np.sort(ends.max(axis=0))[-wanted])


def pooled_deviation(first: Sample, second: Sample) -> float:
    """Between people of one condition, whether or not they shared a world."""
    return sqrt((first.squares + second.squares) / max(1, first.people + second.people - 2))


def least_p(layout: Layout, draws: int = DRAWS) -> float:
    """The smallest p that these numbers of worlds can give, whatever the answers."""
    # Where an assignment has a mirror image, that is always as extreme as itself.
    mirrored = layout.first_only == layout.second_only or not min(layout[1:])
    return min(1.0, max((2 if mirrored else 1) / layout.assignments, 1 / (draws + 1)))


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
