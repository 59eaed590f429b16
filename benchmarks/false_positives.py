"""The study report's test on simulated studies: false positives, coverage and power.

python benchmarks/false_positives.py [--studies 1000] [--icc 0.2] [--seed 1]
"""

import argparse
from itertools import combinations

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq
from scipy.stats import norm, t

from overheard_lab.studies.inference import (
    ALPHA,
    Sample,
    compare,
    holm,
    intraclass_correlation,
    shift_test,
)
from overheard_lab.studies.power import power, worlds_needed

# A five-point scale that leans to agreement, as cuts of a standard normal.
CUTS = norm.ppf([0.07, 0.22, 0.45, 0.8])
QUESTIONS = 3
DRAWS = 1_999
# The worlds in each of three conditions, and the first condition's spread against the others'.
DESIGNS = [((k, k, k), 1.0) for k in (4, 5, 6, 8, 12, 30)] + [((5, 8, 12), 1.0)]
UNEVEN = [((8, 8, 8), 2.0), ((5, 12, 12), 2.0)]


def answers(
    rng: np.random.Generator, sizes: NDArray[np.int64], icc: float, lift: float, spread: float = 1
) -> list[Sample]:
    """One condition's answers to each question. The questions are correlated by a half."""

    def noise(count: int) -> NDArray[np.float64]:
        return (rng.normal(size=count) + rng.normal(size=(QUESTIONS, count))) / 2**0.5

    worlds = np.repeat(np.arange(len(sizes)), sizes)
    felt = icc**0.5 * noise(len(sizes))[:, worlds] + (1 - icc) ** 0.5 * noise(len(worlds))
    return [Sample(1 + np.searchsorted(CUTS, lift + spread * row), worlds) for row in felt]


def moments(lift: float, spread: float = 1) -> tuple[float, float]:
    """The true mean and variance of the answers."""
    shares = np.diff([0, *norm.cdf((CUTS - lift) / spread), 1])
    mean = shares @ np.arange(1, 6)
    return float(mean), float(shares @ (np.arange(1, 6) - mean) ** 2)


def naive_t(a: Sample, b: Sample) -> tuple[float, int]:
    """Student's t over people, as if no two had shared a world, and its degrees of freedom."""
    df = a.people + b.people - 2
    variance = (a.squares + b.squares) / df * (1 / a.people + 1 / b.people)
    return abs(a.mean - b.mean) / max(variance, 1e-12) ** 0.5, df


def no_effect(
    rng: np.random.Generator, worlds: tuple[int, ...], spread: float, icc: float, studies: int
) -> list[float]:
    # A wider spread must leave the mean where it was.
    lift = brentq(lambda lift: moments(lift, spread)[0] - moments(0)[0], -3, 3)
    ours, naive = [], []
    for study in range(studies):
        first = answers(rng, rng.integers(1, 7, worlds[0]), icc, lift, spread)
        rest = [answers(rng, rng.integers(1, 7, count), icc, 0) for count in worlds[1:]]
        pairs = [p for a, b in combinations([first, *rest], 2) for p in zip(a, b, strict=True)]
        ours.append([shift_test(a, b, study // 100, DRAWS)(0) for a, b in pairs])
        naive.append([naive_t(a, b) for a, b in pairs])
    ts = np.array(naive)
    rates = []
    for ps in (np.array(ours), 2 * t.sf(ts[..., 0], ts[..., 1])):
        rates += [np.mean(ps <= ALPHA), np.mean([min(holm(row)) <= ALPHA for row in ps])]
    return rates


def coverage(
    rng: np.random.Generator, worlds: tuple[int, ...], spread: float, icc: float, studies: int
) -> list[float]:
    """With a true effect, how often each kind of interval holds it."""
    (high, wide), (low, narrow) = moments(0.5, spread), moments(0)
    deviation = ((worlds[0] * wide + worlds[1] * narrow) / (worlds[0] + worlds[1])) ** 0.5
    held = []
    for study in range(studies):
        a = answers(rng, rng.integers(1, 7, worlds[0]), icc, 0.5, spread)[0]
        b = answers(rng, rng.integers(1, 7, worlds[1]), icc, 0)[0]
        found = compare(a, b, study // 100, 999)
        truths = (
            (found.interval, high - low),
            (found.standardised_interval, (high - low) / deviation),
        )
        held.append([not span or span[0] <= truth <= span[1] for span, truth in truths])
    return list(np.mean(held, axis=0))


def planned(rng: np.random.Generator, lift: float, family: int, icc: float, studies: int) -> str:
    """Groups of four, of whom 85% answer. The formula is given the answers' own effect and ICC."""
    (high, wide), (low, narrow) = moments(lift), moments(0)
    effect = (high - low) / ((wide + narrow) / 2) ** 0.5
    many = [answers(rng, np.full(20_000, 4), icc, each)[0] for each in (lift, 0)]
    seen = intraclass_correlation(many) or 0
    worlds = worlds_needed(effect, 4, seen, family, retention=0.85)
    found = 0
    for study in range(studies):
        a, b = (answers(rng, rng.binomial(4, 0.85, worlds), icc, each)[0] for each in (lift, 0))
        found += shift_test(a, b, study // 100, 3_599)(0) <= ALPHA / family
    said = power(worlds, effect, 4, seen, family, 0.85)
    return f"| {effect:.2f} | {family} | {worlds} | {said:.0%} | {found / studies:.0%} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=1_000)
    parser.add_argument("--icc", type=float, default=0.2)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = np.random.default_rng(options.seed)
    print("| Worlds | Each test | Any of 9 | Ignoring worlds: each | Any of 9 | Coverage | Of d |")
    print("|---" * 7 + "|")
    for worlds, spread in DESIGNS + UNEVEN:
        design = rng, worlds, spread, options.icc, options.studies
        cells = " | ".join(f"{rate:.1%}" for rate in no_effect(*design) + coverage(*design))
        name = ", ".join(map(str, worlds)) + (", first spread doubled" if spread != 1 else "")
        print(f"| {name} | {cells} |", flush=True)
    print("\n| d | Comparisons | Worlds needed | Power by formula | Simulated |")
    print("|---" * 5 + "|")
    for lift, family in ((0.55, 1), (0.55, 18), (0.9, 1), (0.9, 18), (1.8, 1), (1.8, 18)):
        print(planned(rng, lift, family, options.icc, options.studies // 2), flush=True)


if __name__ == "__main__":
    main()
