"""The test by world: against SciPy, against its own intervals, and on studies with no effect."""

from itertools import pairwise

import numpy as np
import pytest
from scipy.stats import permutation_test

from benchmarks.false_positives import coverage, no_effect
from overheard_lab.studies.inference import (
    Sample,
    compare,
    holm,
    intraclass_correlation,
    least_p,
    shift_test,
)
from overheard_lab.studies.power import power, worlds_needed


def people(rng, worlds, lift=0.0, icc=0.2, sizes=(1, 7)):
    where = np.repeat(np.arange(worlds), rng.integers(*sizes, worlds))
    shared, own = rng.normal(size=worlds)[where], rng.normal(size=len(where))
    return lift + icc**0.5 * shared + (1 - icc) ** 0.5 * own, where


@pytest.mark.parametrize(("seed", "counts"), [(0, (4, 4)), (1, (3, 5)), (2, (2, 2)), (3, (5, 4))])
def test_p_is_scipys_for_the_statistic_written_plainly(seed, counts):
    rng = np.random.default_rng(seed)
    both = [(np.round(v + 3), w) for v, w in (people(rng, k, seed / 3) for k in counts)]
    worlds = [values[where == world] for values, where in both for world in np.unique(where)]

    def statistic(*sides):
        means, variance = [], 0
        for side in sides:
            own = [worlds[int(number)] for number in side]
            everyone = np.concatenate(own)
            means.append(everyone.mean())
            squares = sum((world - everyone.mean()).sum() ** 2 for world in own)
            variance += squares / len(everyone) ** 2 * len(own) / (len(own) - 1)
        return round(abs(means[0] - means[1]) / variance**0.5, 9)

    sides = np.split(np.arange(len(worlds)), [counts[0]])
    expected = permutation_test(sides, statistic, vectorized=False, alternative="greater").pvalue
    assert compare(Sample(*both[0]), Sample(*both[1])).p == pytest.approx(expected)


def test_an_interval_is_the_shifts_that_the_test_accepts():
    rng, significant = np.random.default_rng(1), 0
    for _ in range(40):
        (a, in_a), (b, in_b) = people(rng, rng.integers(4, 12), 0.7), people(rng, 6)
        found = compare(Sample(a, in_a), Sample(b, in_b), draws=499)
        low, high = found.interval
        assert low < found.difference < high
        assert (found.p <= 0.05) == (not low <= 0 <= high)
        significant += found.p <= 0.05
        for shift, accepted in (
            (low - 0.01, False),
            (low, True),
            (high, True),
            (high + 0.01, False),
        ):
            p = shift_test(Sample(a - shift, in_a), Sample(b, in_b), draws=499)(0)
            assert (p > 0.05) == accepted
    assert 10 < significant < 35


def test_the_seed_alone_decides_the_draws_and_units_do_not_matter():
    rng = np.random.default_rng(2)
    (a, in_a), (b, in_b) = people(rng, 12, 0.3), people(rng, 12)
    found = compare(Sample(a, in_a), Sample(b, in_b), seed=5)
    again = compare(Sample(1e9 + 1e6 * a[::-1], in_a[::-1]), Sample(1e9 + 1e6 * b, in_b), seed=5)
    assert again.p == found.p != compare(Sample(a, in_a), Sample(b, in_b), seed=6).p
    assert again.standardised_interval == pytest.approx(found.standardised_interval, abs=1e-3)


@pytest.mark.parametrize(("worlds", "p"), [(1, None), (2, 1 / 3), (3, 0.1)])
def test_a_crowd_in_a_few_worlds_proves_nothing(worlds, p):
    rng = np.random.default_rng(3)
    found = compare(*(Sample(*people(rng, worlds, lift, sizes=(40, 41))) for lift in (9, 0)))
    assert (found.p, found.interval) == (p, None)
    assert found.least_p == least_p(worlds, worlds) == (p or 1)


def test_answers_that_never_vary():
    threes, fives = (Sample([value] * 10, np.arange(10) // 2) for value in (3.1, 5))
    assert (compare(threes, threes).p, compare(threes, threes).standardised) == (1, None)
    assert compare(fives, threes).p == 2 / 252
    assert intraclass_correlation([threes, fives]) is None


def test_holm():
    assert holm([0.04, 0.01, 0.03, 0.6, 0.005]) == pytest.approx([0.09, 0.04, 0.09, 0.6, 0.025])
    assert holm([0.9, 0.8]) == [1, 1] and holm([]) == []


def test_the_correlation_within_worlds_is_recovered_whatever_the_conditions_add():
    rng = np.random.default_rng(4)
    samples = [Sample(*people(rng, 2_000, lift, 0.3)) for lift in (0, 5)]
    assert intraclass_correlation(samples) == pytest.approx(0.3, abs=0.03)


def test_false_positives_are_near_nominal_and_ignoring_worlds_is_caught():
    rng = np.random.default_rng(5)
    each, family, naive_each, naive_family = no_effect(rng, (6, 6, 6), 1, 0.3, 300)
    assert 0.03 < each < 0.07 and 0.01 < family < 0.08
    assert naive_each > 0.12 and naive_family > 0.18
    assert all(0.9 < held < 0.99 for held in coverage(rng, (5, 5), 1, 0.3, 400))


def test_the_worlds_needed_give_the_power_promised():
    rng, worlds = np.random.default_rng(6), worlds_needed(0.9, 4, 0.2, 3)
    assert power(worlds - 1, 0.9, 4, 0.2, 3) < 0.8 <= power(worlds, 0.9, 4, 0.2, 3)
    studies = (
        [Sample(*people(rng, worlds, d, sizes=(4, 5))) for d in (0.9, 0)] for _ in range(400)
    )
    found = np.mean([shift_test(*study, draws=1_199)(0) <= 0.05 / 3 for study in studies])
    assert found == pytest.approx(power(worlds, 0.9, 4, 0.2, 3), abs=0.06)
    assert worlds_needed(0.9, 4, 0.2, 3, retention=0.5) > worlds
    assert (worlds_needed(50, 4, 0.2, 1), power(3, 50, 4, 0.2, 1)) == (4, 0)
    with pytest.raises(ValueError, match="needs over"):
        worlds_needed(0, 4, 0.2, 1)


def test_the_manuals_example_and_its_fewest_worlds(repository):
    manual = (repository / "docs/study-report.md").read_text("utf-8")
    exec(manual.partition("```python")[2].partition("```")[0])
    most = [int(0.05 / least_p(worlds, worlds)) for worlds in (4, 5, 6, 7)]
    ranges = " | ".join(f"{low + 1} to {high}" for low, high in pairwise(most))
    assert f"| Comparisons | {most[0]} | {ranges} |" in manual
